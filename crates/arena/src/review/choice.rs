use std::fmt;

use common::{ActionValue, Evaluator, Game, GameTree, Node, Rng, Seat, Seed};

use super::judgement::Judgement;
use crate::matches::Match;

/// An action, who took it, and the game just before.
#[derive(Clone)]
pub struct Choice<G: Game> {
    game: G,
    index: usize,
    seat: Seat,
    action: G::Action,
}

impl<G: Game> Choice<G> {
    /// The `action` of `seat` in `game`. `index` is the number of earlier actions.
    pub const fn new(game: G, index: usize, seat: Seat, action: G::Action) -> Self {
        Self { game, index, seat, action }
    }

    /// Every action of a match, in order.
    pub fn all_of(played: &Match<G>) -> impl Iterator<Item = Self> {
        let mut game = played.at(0).game().clone();
        played.history().iter().enumerate().map_while(move |(index, ply)| {
            let choice = Self::new(game.clone(), index, ply.seat, ply.action.clone());
            game.apply(ply.seat, ply.action.clone()).ok().map(|_| choice)
        })
    }

    /// Every action of a tree's main line, in order, even one that the rules refuse.
    pub fn all_in(tree: &GameTree<G>) -> impl Iterator<Item = Self> {
        let choices = Self::along(tree.root(), tree.mainline());
        choices.enumerate().map(|(index, (_, choice))| Self { index, ..choice })
    }

    /// The actions of a `line` of nodes that goes on from `start`, each with its node. The index of
    /// each counts the nodes before it.
    pub fn along<'t>(
        start: Node<'t, G>,
        line: impl Iterator<Item = Node<'t, G>>,
    ) -> impl Iterator<Item = (Node<'t, G>, Self)> {
        let mut game = start.game();
        let steps = line.zip(start.path().len()..).map_while(move |(node, index)| {
            let (before, after) = node.play(game.take()?)?;
            game = Some(after);
            let choice =
                |(seat, action): (_, &G::Action)| Self::new(before, index, seat, action.clone());
            Some(node.action().map(|action| (node, choice(action))))
        });
        steps.flatten()
    }

    /// The game before the action. It holds every hidden card.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// What the mover knew.
    pub fn view(&self) -> G::View<'_> {
        self.game.view(self.seat)
    }

    /// How many actions came before.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Who acted.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// What they did.
    pub const fn action(&self) -> &G::Action {
        &self.action
    }

    /// The game after the action, and what happened, unless the rules refuse it.
    pub fn carried_out(&self) -> Option<(G, G::Events)> {
        let mut game = self.game.clone();
        let events = game.apply(self.seat, self.action.clone()).ok()?;
        Some((game, events))
    }

    /// Weighs the action against the best one, or gives `None` if the evaluator values nothing here.
    ///
    /// The evaluator's random numbers come from the seat and the index alone, so the judgement is
    /// the same every time, whatever the game's seed and hidden cards were. An action that it does
    /// not value, such as a resignation or a move against ko, loses nothing.
    pub fn judge(&self, evaluator: &mut impl Evaluator<G>) -> Option<Judgement<G::Action>> {
        self.weigh(evaluator)
    }

    pub(super) fn weigh(&self, evaluator: &mut dyn Evaluator<G>) -> Option<Judgement<G::Action>> {
        let values = evaluator.evaluate_played(self.view(), &self.action, &mut self.rng());
        let best = values.best()?;
        let unvalued = || ActionValue::new(self.action.clone(), best.value());
        let played = values.of(&self.action).cloned().unwrap_or_else(unvalued);
        let best = if played.value() > best.value() { &played } else { best }.clone();
        Some(Judgement::of_values(self, played, best))
    }

    /// The random numbers with which the position before the action is searched.
    pub(super) fn rng(&self) -> Rng {
        Seed::default().bot(self.seat, self.index as u64)
    }
}

// Not derived, so that the output leaves out the game and its hidden cards.
impl<G: Game> fmt::Debug for Choice<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Choice")
            .field("index", &self.index)
            .field("seat", &self.seat)
            .field("action", &self.action)
            .finish_non_exhaustive()
    }
}
