use crate::{game::Game, rng::Rng};

/// A game that can be imagined from what one seat knows, so that a bot can look ahead.
///
/// A sample keeps these promises:
///
/// 1. It shows the viewer the same view, with the same legal actions, and the same seat is to act.
/// 2. What it hides agrees with all that the viewer has seen.
/// 3. It depends on the view and the stream alone: not on the real hidden cards, nor on the real
///    rolls and deals to come.
///
/// A sample is for looking ahead. No seed gives it, so it has no record.
pub trait Sample: Game {
    /// A game that the viewer cannot tell from the real one: hidden cards dealt afresh, and fresh
    /// chance. Any seat may ask, at any point of the game.
    fn sample(view: &Self::View<'_>, rng: &mut Rng) -> Self;

    /// Whether the next action reports chance, such as the face of a real die, and is no choice.
    /// A search draws such an action with [`random_action`](crate::View::random_action).
    fn awaits_chance(&self) -> bool {
        false
    }
}
