use crate::{
    game::{Game, View},
    rng::Rng,
    seat::Seat,
};

/// A game that can make a plausible copy of itself from one seat's view, so that a bot can search.
///
/// A sample keeps these promises:
///
/// 1. It shows the viewer the same view, with the same legal actions, and the same seat is to act.
/// 2. What it hides agrees with all that the viewer has seen.
/// 3. It depends on the view and the random numbers alone: not on the real hidden cards, nor on the
///    real rolls and deals to come.
///
/// A sample is for looking ahead. No seed gives it, so it has no record.
pub trait Sample: Game {
    /// A game that the viewer cannot tell from the real one, with the hidden cards dealt afresh and
    /// new rolls and deals to come. Any seat may ask, at any point of the game.
    fn sample(view: &Self::View<'_>, rng: &mut Rng) -> Self;

    /// Whether the next action reports a chance event, such as a real die's face, and is not
    /// chosen. A search draws such an action with [`random_action`](View::random_action).
    fn awaits_chance(&self) -> bool {
        false
    }

    /// Applies the [`random_action`](View::random_action) of `seat`, and says whether it had one.
    ///
    /// A game may override this to skip checking an action that it has just picked. The result, and
    /// the random numbers used, must stay the same.
    #[inline]
    fn apply_random(&mut self, seat: Seat, rng: &mut Rng) -> bool {
        let action = self.view(seat).random_action(rng);
        action.is_some_and(|action| self.apply(seat, action).is_ok())
    }
}
