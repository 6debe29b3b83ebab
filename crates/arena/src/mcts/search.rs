use std::slice;

use common::{ActionValues, Bot, Evaluator, Game, RandomBot, Rng, Sample, Seat, Turn, View};

use super::{
    leaf::{LeafValue, WinShare},
    tree::{ROOT, Step, Tree},
};

/// A [`Bot`] and an [`Evaluator`] for any game that has [`Sample`]: information-set Monte Carlo
/// tree search.
///
/// Each iteration takes a fresh sample, goes down one tree that all samples share, plays on to the
/// end, and credits every action on the way with the result of the seat that took it. So it sees
/// only the view, and suits any number of seats, chance and shared wins.
///
/// It searches only turns at which the actions are listed. In a race, and where an action [reports
/// chance](Sample::awaits_chance), it acts at random and values nothing. The same view, random
/// numbers and budget give the same answer, though it may change between releases.
///
/// ```
/// use parlor_arena::{Mcts, common::Seat};
/// # use beetle_core::BeetleGame;
///
/// let plain = Mcts::new(1000);
/// // Looks twenty actions ahead, and counts the parts of the beetle there.
/// let parts = |game: &BeetleGame, seat: Seat| f64::from(game.beetles()[seat.index()].parts()) / 13.0;
/// let short = Mcts::new(1000).with_playout_limit(20).with_leaf_value(parts);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mcts<P = RandomBot, V = WinShare> {
    iterations: u32,
    exploration: f64,
    playout_limit: usize,
    /// `None` for random playouts, which a game may play faster than a bot could.
    policy: Option<P>,
    leaf: V,
}

impl Mcts {
    /// A search of `iterations` iterations for each decision, with random playouts to the end.
    pub const fn new(iterations: u32) -> Self {
        let (policy, leaf) = (None, WinShare);
        Self { iterations, exploration: 0.7, playout_limit: usize::MAX, policy, leaf }
    }
}

impl Default for Mcts {
    /// A thousand iterations.
    fn default() -> Self {
        Self::new(1000)
    }
}

impl<P, V> Mcts<P, V> {
    /// The iterations for each decision.
    pub const fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Sets the bot that plays every seat of the playouts.
    #[must_use]
    pub fn with_playout_policy<Q>(self, policy: Q) -> Mcts<Q, V> {
        let Self { iterations, exploration, playout_limit, leaf, .. } = self;
        Mcts { iterations, exploration, playout_limit, policy: Some(policy), leaf }
    }

    /// Sets the [`LeafValue`] to use in place of the share of the win.
    #[must_use]
    pub fn with_leaf_value<W>(self, leaf: W) -> Mcts<P, W> {
        let Self { iterations, exploration, playout_limit, policy, .. } = self;
        Mcts { iterations, exploration, playout_limit, policy, leaf }
    }

    /// Stops each playout after this many actions.
    #[must_use]
    pub fn with_playout_limit(self, playout_limit: usize) -> Self {
        Self { playout_limit, ..self }
    }

    /// Sets the exploration constant of UCB1, which is 0.7 by default. It is scaled by the range of
    /// the values seen, so a leaf value may use any part of 0 to 1.
    #[must_use]
    pub fn with_exploration(self, exploration: f64) -> Self {
        Self { exploration, ..self }
    }
}

impl<G: Sample, P: Bot<G>, V: LeafValue<G>> Bot<G> for Mcts<P, V> {
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action> {
        self.choose_until(view, rng, &mut || false)
    }

    fn choose_until(
        &mut self,
        view: G::View<'_>,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<G::Action> {
        const BATCH: u32 = 16;
        let Some(mut search) = Search::new(self, &view, rng) else {
            return view.random_action(rng);
        };
        if search.legal.len() == 1 {
            return search.legal.pop();
        }
        let iterations = search.settings.iterations.max(1);
        for done in (0..iterations).step_by(BATCH as usize).take_while(|&it| it == 0 || !stop()) {
            search.run(BATCH.min(iterations - done), None, rng);
        }
        search.tree.ranking().first().map(|&best| search.tree.action(best).clone())
    }
}

impl<G: Sample, P: Bot<G>, V: LeafValue<G>> Evaluator<G> for Mcts<P, V> {
    fn evaluate(&mut self, view: G::View<'_>, rng: &mut Rng) -> ActionValues<G::Action> {
        let Some(mut search) = Search::new(self, &view, rng) else {
            return ActionValues::default();
        };
        let ranking = search.rank_all(rng);
        search.values(ranking)
    }

    /// After the search, spends half as many iterations again on `played`, unless it is the best.
    fn evaluate_played(
        &mut self,
        view: G::View<'_>,
        played: &G::Action,
        rng: &mut Rng,
    ) -> ActionValues<G::Action> {
        let Some(mut search) = Search::new(self, &view, rng) else {
            return ActionValues::default();
        };
        let ranking = search.rank_all(rng);
        if search.tree.action(ranking[0]) != played && search.legal.contains(played) {
            search.run(search.settings.iterations / 2, Some(played), rng);
        }
        search.values(ranking)
    }
}

/// The work on one decision.
struct Search<'a, 'v, G: Game, P, V> {
    settings: &'a mut Mcts<P, V>,
    view: &'a G::View<'v>,
    seat: Seat,
    seats: usize,
    /// The legal actions at the root. The list is never empty.
    legal: Vec<G::Action>,
    tree: Tree<G::Action>,
}

impl<'a, 'v, G: Sample, P: Bot<G>, V: LeafValue<G>> Search<'a, 'v, G, P, V> {
    /// `None` if the viewer has no listed choice to make.
    fn new(settings: &'a mut Mcts<P, V>, view: &'a G::View<'v>, rng: &mut Rng) -> Option<Self> {
        let legal = view.legal_actions().filter(|legal| !legal.is_empty())?;
        let game = G::sample(view, rng);
        let Turn::Seat(seat) = game.turn() else { return None };
        let (seats, tree) = (game.seats(), Tree::new(settings.exploration));
        (!game.awaits_chance()).then_some(Self { settings, view, seat, seats, legal, tree })
    }

    /// Searches until every action has been tried, at the least.
    fn rank_all(&mut self, rng: &mut Rng) -> Vec<Step> {
        self.run(self.settings.iterations.max(self.legal.len() as u32), None, rng);
        self.tree.ranking()
    }

    fn values(&self, ranking: Vec<Step>) -> ActionValues<G::Action> {
        ActionValues::ranked(ranking.into_iter().map(|step| self.tree.value(step)))
    }

    /// Runs iterations that start with the action `only`, or with any.
    fn run(&mut self, iterations: u32, only: Option<&G::Action>, rng: &mut Rng) {
        let (mut path, mut values) = (Vec::new(), vec![0.0; self.seats]);
        for _ in 0..iterations {
            let mut game = G::sample(self.view, rng);
            let first = only.map_or(&self.legal[..], slice::from_ref);
            let mut next = self.tree.select(ROOT, self.seat, first, rng).zip(Some(self.seat));
            path.clear();
            while let Some((step, seat)) = next {
                path.push(step);
                next = match game.apply(seat, self.tree.action(step).clone()) {
                    Ok(_) => self.step_after(step, &game, rng),
                    Err(_) => None,
                };
            }
            self.play_out(&mut game, rng);
            self.settings.leaf.fill(&game, &mut values);
            self.tree.back_up(&path, &values);
        }
    }

    fn step_after(&mut self, step: Step, game: &G, rng: &mut Rng) -> Option<(Step, Seat)> {
        let seat = next_seat(game, rng)?;
        let node = self.tree.descend(step)?;
        let view = game.view(seat);
        let listed = if game.awaits_chance() { None } else { view.legal_actions() };
        let legal = listed.unwrap_or_else(|| Vec::from_iter(view.random_action(rng)));
        Some((self.tree.select(node, seat, &legal, rng)?, seat))
    }

    fn play_out(&mut self, game: &mut G, rng: &mut Rng) {
        for _ in 0..self.settings.playout_limit {
            let Some(seat) = next_seat(game, rng) else { return };
            let has_acted = match &mut self.settings.policy {
                Some(policy) if !game.awaits_chance() => {
                    let action = policy.choose(game.view(seat), rng);
                    action.is_some_and(|action| game.apply(seat, action).is_ok())
                }
                _ => game.apply_random(seat, rng),
            };
            if !has_acted {
                return;
            }
        }
    }
}

/// The seat to act. In a race, any of those that may.
#[inline]
fn next_seat<G: Game>(game: &G, rng: &mut Rng) -> Option<Seat> {
    match game.turn() {
        Turn::Seat(seat) => Some(seat),
        Turn::Race(_) => {
            let racers: Vec<_> = Seat::all(game.seats()).filter(|&s| game.may_act(s)).collect();
            rng.pick(&racers).copied()
        }
        Turn::Over => None,
    }
}
