use std::collections::HashSet;

use board_core::chess::{
    Board, ChessGame, Color, Config, Ending, Position, PositionBuilder, Role, Square,
};
use common::{Game, Rng, Seat, Seed};
use serde_json::json;

use crate::position;

#[test]
fn a_wall_that_nobody_can_pass_is_dead() {
    for fen in [
        "3k4/8/8/1p2p2p/1P2P2P/8/8/3K4 w - - 0 1",
        // Each bishop is of the colour that meets no enemy pawn.
        "2b1k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w - - 0 1",
        // A spare pawn move changes nothing.
        "3k4/8/8/1p2p2p/1P2P2P/8/7P/3K4 w - - 0 1",
    ] {
        assert_eq!(position(fen).ending(), Some(Ending::DeadPosition), "{fen}");
    }
}

#[test]
fn a_wall_with_a_way_through_is_not() {
    for (way, fen) in [
        ("a gap", "3k4/8/8/1p2p3/1P2P3/8/8/3K4 w - - 0 1"),
        ("a king behind the wall", "3k4/8/K7/1p2p2p/1P2P2P/8/8/8 w - - 0 1"),
        ("a knight", "3k4/8/8/1p2p2p/1P2P2P/8/8/3K2N1 w - - 0 1"),
        ("a bishop", "3k4/8/8/1p2p2p/1P2P2P/8/8/2BK4 w - - 0 1"),
        ("a pawn that can advance to a capture", "3k4/8/8/1p2p2p/1P2P2P/8/P7/3K4 w - - 0 1"),
        ("en passant", "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - b3 0 1"),
    ] {
        assert_eq!(position(fen).ending(), None, "{way}");
    }
}

#[test]
fn the_move_that_closes_the_wall_draws_but_not_in_an_older_record() {
    let start = "3k4/8/8/1p2p2p/1P2P3/7P/8/3K4 w - - 0 1";
    let older = serde_json::from_value(json!({"start": start, "revision": 2})).unwrap();
    let today = Config::default().with_start(position(start));
    for (config, reason) in [(today, Some("dead_position")), (older, None)] {
        let mut game = ChessGame::new(&config, Seed::new(0)).unwrap();
        game.apply(Seat::FIRST, "h3h4".parse().unwrap()).unwrap();
        assert_eq!(game.outcome().as_ref().map(|outcome| outcome.reason()), reason);
    }
}

/// Pairs of pawns head to head on most files, the kings, and up to two more men anywhere.
fn random_wall(rng: &mut Rng) -> Option<Position> {
    let mut builder = PositionBuilder::new(Board::EMPTY);
    let base = 1 + rng.below(4) as u8;
    for file in (0..8).filter(|_| rng.below(8) > 0).collect::<Vec<u8>>() {
        let rank = base + (file + u8::from(rng.below(12) == 0)) % 2;
        builder = builder
            .with_piece(Square::new(file, rank)?, Role::Pawn.of(Color::White))
            .with_piece(Square::new(file, rank + 1)?, Role::Pawn.of(Color::Black));
    }
    let squares: Vec<Square> = Square::all().collect();
    let extras = [Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight, Role::Rook];
    for color in Color::ALL {
        builder = builder.with_piece(*rng.pick(&squares)?, Role::King.of(color));
        if rng.below(3) > 0 {
            builder = builder.with_piece(*rng.pick(&squares)?, rng.pick(&extras)?.of(color));
        }
    }
    builder.with_turn(*rng.pick(&Color::ALL)?).build().ok()
}

#[test]
fn no_series_of_moves_leads_from_a_dead_position_to_mate() {
    let mut rng = Seed::new(1).chance();
    let walls = std::iter::repeat_with(|| random_wall(&mut rng)).flatten();
    for start in walls.filter(Position::is_blocked_for_good).take(150) {
        let (mut seen, mut to_visit) = (HashSet::new(), vec![start]);
        while let Some(now) = to_visit.pop() {
            assert!(!matches!(now.ending(), Some(Ending::Checkmate(_))), "{start} leads to {now}");
            assert_eq!(
                now.board().by_role(Role::Pawn).len(),
                start.board().by_role(Role::Pawn).len()
            );
            to_visit.extend(now.successors().map(|(_, it)| it).filter(|it| seen.insert(it.key())));
        }
    }
}
