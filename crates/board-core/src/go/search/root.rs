//! One search from start to verdict: which moves to try, and when to pass or resign.

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use common::Rng;

use super::{
    analysis::{Analysis, Candidate},
    endgame::Prospect,
    estimate::{self, Estimate},
    life,
    network::{Guess, Network, planes::History},
    owners::Owners,
    priors,
    survey::Survey,
    tree::{Branch, Goal, Tree},
};
use crate::go::{Move, Position, point_set::PointSet};

/// How the game is expected to end, which says when to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The players will agree on the dead stones.
    Agreed,
    /// Dead stones must be captured first.
    Captured,
    /// Play has gone on only to prove these stones dead or alive, and the score does not matter.
    Proved(PointSet),
}

/// What a search needs to know besides the position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub ending: Ending,
    /// Whether a pass would end play.
    pub has_passed: bool,
    /// The playouts that judge whether the game is settled.
    pub survey_games: u32,
    /// At 0 the network's choice stands. See [`priors::blur`].
    pub temperature: f32,
}

impl Plan {
    pub fn new(position: &Position) -> Self {
        let last = position.moves().next_back();
        let has_passed = last == Some((position.turn().opponent(), Move::Pass));
        Self { ending: Ending::Agreed, has_passed, survey_games: 400, temperature: 0.0 }
    }
}

/// A search that goes on for as long as its owner likes, and can be read at any time.
///
/// ```
/// use board_core::{common::Seed, go::{Position, RuleSet, Search, Size}};
///
/// let position = Position::new(Size::square(9)?, RuleSet::Chinese);
/// let mut rng = Seed::new(1).chance();
/// let mut search = Search::new(&position, &mut rng);
/// search.run(200, &mut rng);
/// let playouts: u32 = search.analysis().candidates().iter().map(|it| it.playouts()).sum();
/// assert_eq!(playouts, 200);
/// # Ok::<(), board_core::go::SizeError>(())
/// ```
pub struct Search<'a> {
    position: &'a Position,
    plan: Plan,
    guess: Guess,
    tree: Tree<'a>,
    /// Whether nothing is left to play for, and whether a pass would end a game that is won.
    is_settled: bool,
    is_won: bool,
}

impl<'a> Search<'a> {
    /// The most playouts that a search makes. Its sums would lose count beyond that.
    pub const MAX_PLAYOUTS: u64 = 1 << 24;

    /// A search for the player whose turn it is, with no playouts yet.
    pub fn new(position: &'a Position, rng: &mut Rng) -> Self {
        Self::with_plan(position, Plan::new(position), rng)
    }

    pub(super) fn with_plan(position: &'a Position, plan: Plan, rng: &mut Rng) -> Self {
        let (board, mover) = (position.board(), position.turn());
        let mut network = Network::new(board);
        let views = if plan.temperature > 0.0 { 1 } else { 8 };
        let guess = network.guess(board, mover, History::of(position), views);

        let is_late = 4 * board.grid().empty_count() <= 3 * board.size().area();
        let survey = (plan.has_passed || is_late || plan.ending != Ending::Agreed)
            .then(|| Survey::new(board, plan.survey_games, rng));
        let prospect = survey.as_ref().map(|survey| {
            let agrees =
                plan.ending == Ending::Agreed && position.rules().set().removes_dead_stones();
            let dead = agrees.then(|| {
                let mut owners = Owners::new(board, survey, |at| guess.black_share(at));
                if plan.has_passed {
                    life::read_out(board, &mut owners);
                }
                life::dead(board, &owners)
            });
            Prospect::new(position, survey, dead)
        });
        let idle = prospect.as_ref().map(Prospect::idle).unwrap_or_default();
        let goal = match plan.ending {
            Ending::Proved(stones) => Goal::Points(stones),
            _ => Goal::Area(estimate::area_komi(position)),
        };

        // Only the root knows of superko, so the move that is chosen always obeys it.
        let mut stones =
            priors::stones(board, mover, &guess, |at| position.check(at.into()).is_ok());
        priors::discourage(&mut stones, |point| idle.contains(point));
        if plan.temperature > 0.0 {
            priors::blur(&mut stones, plan.temperature, rng);
        }
        let mut tree = Tree::new(position, network, &stones, goal);
        tree.discourage(|point| idle.contains(point));

        let may_end = plan.has_passed && matches!(goal, Goal::Area(_));
        let is_won = may_end && prospect.as_ref().is_some_and(Prospect::is_won);
        let is_settled = prospect.as_ref().is_some_and(Prospect::is_settled);
        Self { position, plan, guess, tree, is_settled, is_won }
    }

    /// Makes so many more playouts, up to [`MAX_PLAYOUTS`](Self::MAX_PLAYOUTS) in all.
    pub fn run(&mut self, playouts: u64, rng: &mut Rng) {
        for _ in 0..playouts.min(Self::MAX_PLAYOUTS.saturating_sub(self.playouts())) {
            // On a settled board every other game asks what a pass would risk.
            let tries_pass = (self.is_settled || self.is_won) && self.playouts().is_multiple_of(2);
            self.tree.play_one(tries_pass.then(|| self.tree.pass()), rng);
        }
    }

    /// How many playouts it has made.
    pub fn playouts(&self) -> u64 {
        self.tree.survey().games().into()
    }

    /// What it has found so far.
    pub fn analysis(&self) -> Analysis {
        let (best, board) = (self.best(), self.position.board());
        let mut others: Vec<_> =
            self.tree.branches().filter(|it| it.games > 0 && it.played != best.played).collect();
        others.sort_by_key(|branch| Reverse(branch.games));

        // Leads are moved by as much as the network moves the estimate, so that the two agree.
        let estimate = Estimate::new(self.position, &self.guess, self.tree.survey());
        let by_playouts = self.tree.survey().black_area(board) - estimate::area_komi(self.position);
        let shift = f64::from(self.position.turn().sign())
            * (estimate.black_lead() - f64::from(by_playouts));
        let candidate = |branch: Branch| Candidate {
            line: self.tree.line(branch),
            playouts: branch.games,
            prior: branch.prior.into(),
            win_rate: if self.is_won && branch.played == Move::Pass {
                1.0
            } else {
                branch.win_rate
            },
            lead: branch.lead + shift,
        };
        let candidates = [best].into_iter().chain(others).map(candidate).collect();

        let is_late = 3 * board.grid().empty_count() <= 2 * board.size().area();
        let is_open =
            !self.is_settled && !self.is_won && !matches!(self.plan.ending, Ending::Proved(_));
        let is_hopeless = best.win_rate < 0.04 && self.playouts() >= 200 && is_late && is_open;
        Analysis { candidates, estimate, is_hopeless }
    }

    /// Whether a pass wins, so that there is little need to search.
    pub(super) fn is_won(&self) -> bool {
        self.is_won
    }

    /// Makes playouts that all begin with `played`, which must be legal.
    pub(super) fn run_from(&mut self, played: Move, playouts: u64, rng: &mut Rng) {
        let branch = self.tree.find(played);
        (0..playouts).for_each(|_| self.tree.play_one(Some(branch), rng));
    }

    fn best(&self) -> Branch {
        let (pass, doubt) = (self.tree.pass(), 1.0 / libm::sqrt(self.playouts().max(1) as f64));
        let beats_pass = |stone: &Branch| match self.is_settled {
            true => stone.win_rate > pass.win_rate + 0.04 + doubt,
            // An open board is left only when every stone would do harm, as in a seki.
            false => pass.games < 20 || stone.win_rate > pass.win_rate - 0.3,
        };
        self.tree.best_stone().filter(|stone| !self.is_won && beats_pass(stone)).unwrap_or(pass)
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("playouts", &self.playouts()).finish_non_exhaustive()
    }
}
