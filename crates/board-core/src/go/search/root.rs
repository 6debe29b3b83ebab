//! One search from start to verdict: which moves to try, and when to pass or resign.

use alloc::vec::Vec;
use core::{cmp::Reverse, fmt};

use common::Rng;

use super::{
    analysis::{Analysis, Candidate},
    endgame::Prospect,
    estimate::Estimate,
    life,
    network::{Guess, Network, SYMMETRIES, planes::History},
    owners::Owners,
    priors,
    survey::Survey,
    tree::{Branch, Tree},
    value::Goal,
};
use crate::go::{Color, Move, Position, point_set::PointSet};

/// The game may be over once the network is this sure, on average, of each point's owner.
const NEARLY_SETTLED: f32 = 0.8;
/// While there is something to play for, the pass has no higher a prior than this.
const EARLY_PASS_PRIOR: f32 = 0.02;
/// A bot resigns only after so many playouts, and only below this chance of winning.
const PLAYOUTS_TO_RESIGN: u64 = 40;
const HOPELESS: f32 = 0.02;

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
    /// The random games that help to judge whether the game is settled.
    pub survey_games: u32,
    /// At 0 the network's choice stands. See [`priors::blur`].
    pub temperature: f32,
}

impl Plan {
    pub fn new(position: &Position) -> Self {
        let last = position.moves().next_back();
        let has_passed = last == Some((position.turn().opponent(), Move::Pass));
        Self { ending: Ending::Agreed, has_passed, survey_games: 64, temperature: 0.0 }
    }
}

/// A search that goes on for as long as its owner likes, and can be read at any time.
///
/// A playout follows the most promising moves to a new position, and has the network value that.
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
    tree: Tree<'a>,
    /// Whether nothing is left to play for, and whether a pass would end a game that is won.
    is_settled: bool,
    is_won: bool,
}

impl<'a> Search<'a> {
    /// The most playouts that a search makes. Its tree then takes about 100 MB.
    pub const MAX_PLAYOUTS: u64 = 1 << 18;

    /// A search for the player whose turn it is, with no playouts yet.
    pub fn new(position: &'a Position, rng: &mut Rng) -> Self {
        Self::with_plan(position, Plan::new(position), rng)
    }

    pub(super) fn with_plan(position: &'a Position, plan: Plan, rng: &mut Rng) -> Self {
        let mut network = Network::new(position.board());
        let symmetries = if plan.temperature > 0.0 { 0..1 } else { SYMMETRIES };
        let guess =
            network.guess(position.board(), position.turn(), History::of(position), symmetries);
        let prospect = prospect(position, plan, &guess, rng);
        let goal = match plan.ending {
            Ending::Proved(stones) => Goal::Points(stones),
            _ => Goal::Game,
        };
        let may_end = plan.has_passed && matches!(goal, Goal::Game);
        let is_won = may_end && prospect.as_ref().is_some_and(Prospect::is_won);
        let is_settled = prospect.as_ref().is_some_and(Prospect::is_settled);
        let moves = root_moves(position, plan, &guess, prospect.as_ref(), rng);
        let tree = Tree::new(position, goal, network, &guess, &moves);
        Self { position, plan, tree, is_settled, is_won }
    }

    /// Keeps `color` from making this move among the first `plies` moves of any line. It is meant
    /// to be called before [`run`](Self::run). If no move at all is left, the best move is a pass.
    pub fn avoid(&mut self, color: Color, played: Move, plies: usize) {
        self.tree.forbid(color, played, plies);
    }

    /// Makes so many more playouts, up to [`MAX_PLAYOUTS`](Self::MAX_PLAYOUTS) in all.
    pub fn run(&mut self, playouts: u64, rng: &mut Rng) {
        for _ in 0..playouts.min(Self::MAX_PLAYOUTS.saturating_sub(self.playouts())) {
            // On a settled board every other playout asks what a pass would risk.
            let tries_pass = (self.is_settled || self.is_won) && self.playouts().is_multiple_of(2);
            self.tree.visit(tries_pass.then(|| self.pass()).flatten(), rng);
        }
    }

    /// How many playouts it has made.
    pub fn playouts(&self) -> u64 {
        self.tree.visits().into()
    }

    /// What it has found so far.
    pub fn analysis(&self) -> Analysis {
        let best = self.best();
        let black_lead = self.position.turn().sign() as f32 * best.value.lead;
        let size = self.position.board().size();
        let estimate = Estimate::new(size, |point| self.tree.ownership(point), black_lead);
        let candidates = self.candidates(best.played);
        Analysis { candidates, estimate, is_hopeless: self.is_hopeless(best) }
    }

    /// The legal move that is taken for the `best`, and then the others that were tried.
    pub(super) fn candidates(&self, best: Move) -> Vec<Candidate> {
        let mut best = self.tree.find(best).expect("the move is legal");
        if self.is_won && best.played == Move::Pass {
            best.value.chance = 1.0;
        }
        let mut others: Vec<_> =
            self.tree.branches().filter(|it| it.visits > 0 && it.played != best.played).collect();
        others.sort_by_key(|branch| Reverse(branch.visits));
        // A move that was searched less than the best one, and seems better, has only been lucky.
        let candidate = |branch: Branch| Candidate {
            line: self.tree.line(branch),
            playouts: branch.visits,
            prior: branch.prior.into(),
            win_rate: branch.value.chance.min(best.value.chance).into(),
            error: branch.error.into(),
            lead: branch.value.lead.min(best.value.lead).into(),
        };
        [best].into_iter().chain(others).map(candidate).collect()
    }

    /// Whether a pass wins, so that there is little need to search.
    pub(super) fn is_won(&self) -> bool {
        self.is_won
    }

    /// Makes playouts that all begin with `played`, if that is legal.
    pub(super) fn run_from(&mut self, played: Move, playouts: u64, rng: &mut Rng) {
        if let Some(branch) = self.tree.find(played) {
            (0..playouts).for_each(|_| self.tree.visit(Some(branch), rng));
        }
    }

    /// The pass, unless it is to be avoided.
    fn pass(&self) -> Option<Branch> {
        self.tree.branches().find(|branch| branch.played == Move::Pass)
    }

    fn best(&self) -> Branch {
        let pass = self.pass();
        let stones = self.tree.branches().filter(|it| it.played != Move::Pass);
        // Priors are not negative, so they sort as their bits do.
        let stone = stones
            .filter(|stone| stone.prior > 0.0 || pass.is_none())
            .max_by_key(|stone| (stone.visits, stone.prior.to_bits()));
        let beats = |stone: &Branch, pass: Branch| {
            let (gain, visits) =
                (stone.value.lead - pass.value.lead, stone.visits.min(pass.visits));
            match self.is_settled {
                true => visits > 0 && gain > 1.5 + 8.0 / libm::sqrtf(visits as f32),
                // An open board is left only when every stone would do harm, as in a seki.
                false => visits < 4 || gain > -3.0,
            }
        };
        let stone =
            stone.filter(|stone| pass.is_none_or(|pass| !self.is_won && beats(stone, pass)));
        stone.or(self.tree.find(Move::Pass)).expect("a pass is always legal")
    }

    /// A weaker opponent may still go wrong, so the deficit must be large beside what is undecided.
    fn is_hopeless(&self, best: Branch) -> bool {
        let board = self.position.board();
        let undecided: f32 =
            board.size().points().map(|at| 1.0 - self.tree.ownership(at).abs()).sum();
        let is_late = 3 * board.grid().empty_count() <= 2 * board.size().area();
        let is_open =
            !self.is_settled && !self.is_won && !matches!(self.plan.ending, Ending::Proved(_));
        let is_lost = best.value.chance < HOPELESS && -best.value.lead > 5.0 + 0.35 * undecided;
        is_lost && self.playouts() >= PLAYOUTS_TO_RESIGN && is_late && is_open
    }
}

/// How the count would go, once the game may be near its end.
fn prospect(position: &Position, plan: Plan, guess: &Guess, rng: &mut Rng) -> Option<Prospect> {
    let (board, area) = (position.board(), position.board().size().area());
    let settled: f32 = board.size().points().map(|point| guess.ownership(point).abs()).sum();
    let is_late =
        4 * board.grid().empty_count() <= 3 * area && settled >= NEARLY_SETTLED * area as f32;
    if !is_late && !plan.has_passed && plan.ending == Ending::Agreed {
        return None;
    }
    let survey = Survey::new(board, plan.survey_games, rng);
    let mut owners = Owners::new(board, &survey, |point| guess.black_share(point));
    let agrees = plan.ending == Ending::Agreed && position.rules().set().removes_dead_stones();
    if agrees && plan.has_passed {
        life::read_out(board, &mut owners);
    }
    Some(Prospect::new(position, &owners, agrees.then(|| life::dead(board, &owners))))
}

/// Every legal move with its prior. Only the root knows of superko, so the choice always obeys it.
fn root_moves(
    position: &Position,
    plan: Plan,
    guess: &Guess,
    prospect: Option<&Prospect>,
    rng: &mut Rng,
) -> Vec<(Move, f32)> {
    let is_legal = |point| position.check(Move::Play(point)).is_ok();
    let mut moves = priors::moves(position.board(), position.turn(), guess, is_legal);
    let (idle, captures) = prospect.map(|it| (it.idle(), it.captures())).unwrap_or_default();
    priors::reweigh(&mut moves, |played, prior| match played {
        Move::Pass => prior.min(EARLY_PASS_PRIOR),
        Move::Play(point) if captures.contains(point) => prior + 0.1 / captures.len() as f32,
        Move::Play(point) if idle.contains(point) => 0.01 * prior,
        Move::Play(_) => prior,
    });
    if plan.temperature > 0.0 {
        priors::blur(&mut moves, plan.temperature, rng);
    }
    let listed: PointSet = moves.iter().filter_map(|(played, _)| played.point()).collect();
    let others =
        position.board().grid().empty_points().filter(|&at| !listed.contains(at) && is_legal(at));
    moves.extend(others.map(|point| (Move::Play(point), 0.0)));
    moves
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("playouts", &self.playouts()).finish_non_exhaustive()
    }
}
