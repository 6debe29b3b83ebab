use crate::{Game, Rng, View};

/// A player whose choice depends only on its view and on the random numbers that it is given.
///
/// A bot keeps nothing between decisions that could change a later one, so a resumed game goes on
/// exactly as the uninterrupted one would. `&mut self` is there for scratch space.
pub trait Bot<G: Game> {
    /// Chooses an action, or `None` if the view's seat may not act.
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action>;

    /// Like [`choose`](Self::choose), for play on a clock: a bot that searches calls `stop` often,
    /// and answers as soon as it returns true.
    fn choose_until(
        &mut self,
        view: G::View<'_>,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<G::Action> {
        let _ = stop;
        self.choose(view, rng)
    }
}

/// Picks uniformly among the legal actions of any game. A seed gives the same picks in any release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    #[inline]
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action> {
        view.random_action(rng)
    }
}
