//! The generic tree search on an empty 9×9 Go board, in simulations a second, against board-game.
//!
//! Both play uniformly random moves, the pass among them, until two passes end the game.

use std::{fmt, hint::black_box};

use arena::Mcts;
use board_core::go::{Config, GoGame, RuleSet, Size};
use board_game::{
    ai::mcts::mcts_build_tree,
    board::{Alternating, Board, BoardDone, BoardMoves, Outcome, PlayError, Player},
    games::go::{GoBoard, Komi, Move, Rules},
};
use common::{Bot, Game, Seat, Seed};
use parlor_bench::race;
use rand::{Rng, SeedableRng, rngs::SmallRng};

const SIMULATIONS: u32 = 1000;

fn main() {
    let size = Size::square(9).expect("a usual size");
    let config = Config::default().with_size(size).with_rules(RuleSet::TrompTaylor);
    let game = GoGame::new(&config, Seed::new(1)).expect("a usual game");
    let mut rng = Seed::new(1).chance();
    let ours = || {
        let view = game.view(Seat::FIRST);
        black_box(Bot::<GoGame>::choose(&mut Mcts::new(SIMULATIONS), view, &mut rng));
        SIMULATIONS.into()
    };

    let board = PeerBoard(GoBoard::new(9, Komi::new(15), Rules::tromp_taylor()));
    let mut rng = SmallRng::seed_from_u64(1);
    let theirs = || {
        black_box(mcts_build_tree(&board, SIMULATIONS.into(), 2.0, &mut rng));
        SIMULATIONS.into()
    };
    race(ours, theirs).print_speedup("Generic search, 9×9 Go simulations", "board-game");
}

/// The peer's search takes only boards that are marked [`Alternating`], and its Go board is not.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PeerBoard(GoBoard);

impl Alternating for PeerBoard {}

board_game::impl_unit_symmetry_board!(PeerBoard);

impl Board for PeerBoard {
    type Move = Move;

    fn next_player(&self) -> Player {
        self.0.next_player()
    }

    fn is_available_move(&self, mv: Move) -> Result<bool, BoardDone> {
        self.0.is_available_move(mv)
    }

    /// The peer's quick way, and not its default, which lists every move twice. That way samples
    /// only stones, so the pass is given its share here.
    fn random_available_move(&self, rng: &mut impl Rng) -> Result<Move, BoardDone> {
        Ok(match rng.gen_range(0..=self.0.empty_count()) {
            0 => Move::Pass,
            _ => self.0.random_available_place_move(rng)?.unwrap_or(Move::Pass),
        })
    }

    fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.0.play(mv)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn can_lose_after_move() -> bool {
        GoBoard::can_lose_after_move()
    }
}

impl<'a> BoardMoves<'a, Self> for PeerBoard {
    type AllMovesIterator = <GoBoard as BoardMoves<'a, GoBoard>>::AllMovesIterator;
    type AvailableMovesIterator = <GoBoard as BoardMoves<'a, GoBoard>>::AvailableMovesIterator;

    fn all_possible_moves() -> Self::AllMovesIterator {
        GoBoard::all_possible_moves()
    }

    fn available_moves(&'a self) -> Result<Self::AvailableMovesIterator, BoardDone> {
        self.0.available_moves()
    }
}

impl fmt::Display for PeerBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}
