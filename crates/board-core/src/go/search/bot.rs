use alloc::vec::Vec;

use common::{Bot, Level, Rng};

use super::{endgame::Prospect, life::dead_stones, survey::Survey, tree::Tree};
use crate::go::{Action, Color, GoGame, Move, Phase, Point, Position, View};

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
/// assert_eq!(analysis.best().to_string(), "C3");
/// # Ok::<(), board_core::go::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchBot {
    playouts: u64,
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
    pub fn best(&self) -> Move {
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

    /// The same, but ends early once `stop` says so. It is asked after every playout.
    pub fn analyse_until(
        &self,
        position: &Position,
        rng: &mut Rng,
        stop: impl FnMut() -> bool,
    ) -> Analysis {
        let has_passed =
            position.moves().next_back() == Some((position.to_move().opponent(), Move::Pass));
        self.search(position, Opponent { has_passed, is_trusted: true }, rng, stop)
    }

    /// What this bot does about the dead stones after two passes: it accepts marks that cost it
    /// nothing, corrects others once, and resumes play if the opponent insists.
    fn settle(view: View<'_>) -> Option<Action> {
        let (color, count) = (view.acting()?, view.count()?);
        let (marked, judged) = (count.dead(), dead_stones(view.position().board()));
        let (agreed, fair) = (count, view.position().count(&judged));
        let missing = |from: &[Point], among: &[Point]| -> Vec<Point> {
            from.iter().copied().filter(|point| !among.contains(point)).collect()
        };
        let (to_kill, to_revive) = (missing(&judged, &marked), missing(&marked, &judged));
        let margin =
            |count: &crate::go::Count| i64::from(color.sign()) * count.black_margin().halves();

        let is_harmless = margin(&agreed) >= margin(&fair) || agreed.winner() == fair.winner();
        Some(if view.is_disputed() {
            if is_harmless { Action::Accept } else { Action::Resume }
        } else if !view.awaits_marks() && margin(&agreed) >= margin(&fair) {
            Action::Accept
        } else if !to_kill.is_empty() {
            Action::Dead(to_kill.into())
        } else if !to_revive.is_empty() {
            Action::Alive(to_revive.into())
        } else {
            Action::Accept
        })
    }

    fn search(
        &self,
        position: &Position,
        opponent: Opponent,
        rng: &mut Rng,
        mut stop: impl FnMut() -> bool,
    ) -> Analysis {
        let (board, area) = (position.board(), position.board().size().area());
        let stones: usize = Color::ALL.iter().map(|&color| board.stones(color).count()).sum();
        let is_late = 4 * stones >= area;

        // The survey comes out of the budget, but even the lowest level must know when to pass.
        let surveyed =
            if is_late || opponent.has_passed { (self.playouts / 32).clamp(64, 400) } else { 0 };
        let prospect = (surveyed > 0).then(|| {
            Prospect::new(position, &Survey::new(board, surveyed as u32, rng), opponent.is_trusted)
        });
        let is_won = opponent.has_passed && prospect.as_ref().is_some_and(Prospect::is_won);
        let is_settled = prospect.as_ref().is_some_and(Prospect::is_settled);
        if is_won {
            return Analysis {
                best: Move::Pass,
                line: [Move::Pass].into(),
                win_rate: 1.0,
                is_hopeless: false,
            };
        }

        let mut tree = Tree::new(position, prospect.map(|it| it.idle()).unwrap_or_default());
        let mut played = 0;
        while played < self.playouts - surveyed.min(self.playouts / 32) {
            // On a settled board every other game asks what a pass would risk.
            tree.play_one((is_settled && played % 2 == 0).then(|| tree.pass()), rng);
            played += 1;
            if stop() {
                break;
            }
        }

        let pass = tree.pass();
        // An unsettled board is left only when every stone would do harm, as in a seki.
        let (edge, is_tried) = if is_settled { (-0.04, true) } else { (0.3, pass.games >= 20) };
        let noise = if is_settled { 1.0 / libm::sqrt(played as f64) } else { 0.0 };
        let best = tree
            .best_stone()
            .filter(|stone| !is_tried || pass.win_rate + noise < stone.win_rate + edge)
            .unwrap_or(pass);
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
        view.acting()?;
        if view.phase() == Phase::Counting {
            return Self::settle(view);
        }
        let opponent = Opponent { has_passed: view.has_passed(), is_trusted: !view.was_resumed() };
        let analysis = self.search(view.position(), opponent, rng, || false);
        Some(if analysis.is_hopeless { Action::Resign } else { analysis.best.into() })
    }
}
