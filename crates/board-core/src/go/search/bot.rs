use alloc::vec::Vec;

use common::{Bot, Level, Rng};

use super::{
    endgame::Prospect,
    marking,
    survey::Survey,
    tree::{Candidate, Tree},
};
use crate::go::{Action, GoGame, Move, Position, View};

/// The playouts for a move at each level.
const PLAYOUTS: [u64; 8] = [10, 60, 250, 1_000, 3_000, 10_000, 30_000, 100_000];

/// An opponent: Monte Carlo tree search with RAVE, priors and playouts that know basic tactics.
///
/// It obeys the ko rule in force, passes when the game is settled and resigns when it is lost.
/// Its moves are fixed by its budget and its stream, but may improve between releases.
///
/// ```
/// use board_core::{common::Seed, go::{Position, RuleSet, SearchBot, Size}};
///
/// let position = Position::new(Size::square(5)?, RuleSet::Chinese);
/// let analysis = SearchBot::with_nodes(3000).analyse(&position, &mut Seed::new(1).chance());
/// assert_eq!(analysis.best_move().to_string(), "C3");
/// # Ok::<(), board_core::go::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchBot {
    pub(super) playouts: u64,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    best: Move,
    line: Vec<Move>,
    win_rate: f64,
    is_hopeless: bool,
}

impl Analysis {
    /// The move to make.
    pub fn best_move(&self) -> Move {
        self.best
    }

    /// The play that is expected, starting with the best move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The mover's chance of winning after the best move, from 0 to 1, as the search sees it.
    pub fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// Whether it is time to resign.
    pub fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }
}

impl SearchBot {
    /// A bot that makes this many playouts for a move.
    pub fn with_nodes(playouts: u64) -> Self {
        Self { playouts: playouts.clamp(1, u32::MAX.into()) }
    }

    /// A bot that makes from 10 playouts a move at level 1 to 100,000 at level 8.
    pub fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(PLAYOUTS))
    }

    /// Finds a move for the player whose turn it is.
    pub fn analyse(&self, position: &Position, rng: &mut Rng) -> Analysis {
        self.analyse_until(position, rng, || false)
    }

    /// The same, but ends early once `stop` says so. It is asked between playouts.
    pub fn analyse_until(
        &self,
        position: &Position,
        rng: &mut Rng,
        stop: impl FnMut() -> bool,
    ) -> Analysis {
        let has_passed =
            position.moves().next_back() == Some((position.turn().opponent(), Move::Pass));
        self.search(position, Opponent { has_passed, is_trusted: true }, rng, stop)
    }

    /// The same, but it captures the opponent's dead stones before it passes.
    pub fn clean_up_until(
        &self,
        position: &Position,
        rng: &mut Rng,
        stop: impl FnMut() -> bool,
    ) -> Analysis {
        self.search(position, Opponent { has_passed: false, is_trusted: false }, rng, stop)
    }

    fn search(
        &self,
        position: &Position,
        opponent: Opponent,
        rng: &mut Rng,
        mut stop: impl FnMut() -> bool,
    ) -> Analysis {
        let board = position.board();
        let (area, stones) =
            (board.size().area(), board.size().area() - board.grid().empty_count());

        // The survey comes out of the budget, but even the lowest level must know when to pass.
        let (mut budget, mut prospect) = (self.playouts, None);
        if opponent.has_passed || 4 * stones >= area {
            let games = (budget / 32).min(400);
            let survey = Survey::new(board, games.max(64) as u32, rng);
            (budget, prospect) =
                (budget - games, Some(Prospect::new(position, &survey, opponent.is_trusted)));
        }
        if opponent.has_passed && prospect.as_ref().is_some_and(Prospect::is_won) {
            let best = Move::Pass;
            return Analysis { best, line: [best].into(), win_rate: 1.0, is_hopeless: false };
        }

        let is_settled = prospect.as_ref().is_some_and(Prospect::is_settled);
        let mut tree = Tree::new(position, prospect.map(|it| it.idle()).unwrap_or_default());
        let mut played = 0;
        while played == 0 || played < budget && !stop() {
            // On a settled board every other game asks what a pass would risk.
            tree.play_one((is_settled && played % 2 == 0).then(|| tree.pass()), rng);
            played += 1;
        }

        let pass = tree.pass();
        let beats_pass = |stone: &Candidate| match is_settled {
            true => stone.win_rate > pass.win_rate + 0.04 + 1.0 / libm::sqrt(played as f64),
            // An open board is left only when every stone would do harm, as in a seki.
            false => pass.games < 20 || stone.win_rate > pass.win_rate - 0.3,
        };
        let best = tree.best_stone().filter(beats_pass).unwrap_or(pass);
        let is_hopeless =
            best.win_rate < 0.04 && played >= 200 && 3 * stones >= area && !is_settled;
        Analysis { best: best.played, line: tree.line(best), win_rate: best.win_rate, is_hopeless }
    }
}

/// What the opponent's conduct says about ending the game.
#[derive(Clone, Copy)]
struct Opponent {
    has_passed: bool,
    /// False once dead stones have been disputed.
    is_trusted: bool,
}

/// Level 6: 10,000 playouts a move.
impl Default for SearchBot {
    fn default() -> Self {
        Self::with_nodes(PLAYOUTS[5])
    }
}

impl Bot<GoGame> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        let color = view.acting()?;
        if let Some(marked) = view.count() {
            return Some(marking::answer(view, color, &marked));
        }
        let opponent = Opponent { has_passed: view.has_passed(), is_trusted: !view.was_resumed() };
        let analysis = self.search(view.position(), opponent, rng, || false);
        Some(if analysis.is_hopeless { Action::Resign } else { analysis.best.into() })
    }
}
