use crate::{Game, Rng, View};

/// A player that is a pure function of its view and its stream.
///
/// A bot keeps nothing between decisions that could change a later one, so a resumed game goes on
/// exactly as the uninterrupted one would. `&mut self` is there for scratch space.
pub trait Bot<G: Game> {
    /// Chooses an action, or `None` if the view's seat may not act.
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action>;

    /// The same on a clock: a bot that searches asks `stop` often, and answers once it says so.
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

/// Picks uniformly among the legal actions of any game. Its choices are frozen with the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    #[inline]
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action> {
        view.random_action(rng)
    }
}
