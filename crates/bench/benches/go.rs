//! Random playouts that fill no eye of their own, in moves a second, against go_game_board.

use board_core::go::{Board, Color, Size};
use common::{Rng, Seed};
use go_game_board::{Board as PeerBoard, Vertex};
use parlor_bench::race;

fn main() {
    for lines in [9, 19] {
        let empty = Board::new(Size::square(lines).expect("a usual size"));
        let (mut board, mut rng) = (empty.clone(), Seed::new(1).chance());
        let mut ours = || {
            board.clone_from(&empty);
            board.play_out(Color::Black, &mut rng) as u64
        };

        let empty = PeerBoard::with_size(lines, lines);
        let (mut board, mut rng) = (PeerBoard::with_size(lines, lines), Seed::new(1).chance());
        let mut theirs = || {
            board.load(&empty);
            peer_playout(&mut board, 3 * lines * lines + 20, &mut rng)
        };

        // Moves a second compare only if the two play games of the same kind.
        let lengths = (mean(&mut ours), mean(&mut theirs));
        assert!((lengths.0 / lengths.1 - 1.0).abs() < 0.05, "mean lengths differ: {lengths:?}");
        let what = format!("Go {lines}×{lines} playouts of {:.0} moves", lengths.0);
        race(ours, theirs).print_speedup(&what, "go_game_board");
    }
}

fn mean(playout: &mut impl FnMut() -> u64) -> f64 {
    (0..1000).map(|_| playout()).sum::<u64>() as f64 / 1000.0
}

/// The peer scans from a random empty point, as libego does. That is not quite uniform, but it is
/// faster than the peer's own sampler.
fn peer_playout(board: &mut PeerBoard, limit: usize, rng: &mut Rng) -> u64 {
    while !board.both_player_pass() && board.move_count() < limit {
        let (player, empties) = (board.act_player(), board.empty_vertex_count());
        let start = rng.below(empties as u32) as usize;
        let vertex = (start..empties).chain(0..start).map(|index| board.empty_vertex(index)).find(
            |&vertex| {
                let shape = board.hash3x3_at(vertex);
                !shape.is_eyelike(player) && board.is_legal(player, vertex)
            },
        );
        board.play_legal(player, vertex.unwrap_or(Vertex::pass()));
    }
    board.move_count() as u64
}
