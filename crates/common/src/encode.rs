//! A game as numbers, for learning agents.
//!
//! **Stability:** the meaning of an action number or of a byte never changes under the same
//! [version](Layout::version) of a layout.

use crate::{
    game::Game,
    layout::{BufferError, Layout},
    outcome::Outcome,
    seat::Seat,
};

/// A game whose actions have fixed numbers, and whose views can be written as arrays of bytes.
///
/// Every encoding keeps these promises:
///
/// 1. A listed action either has a number, which leads back to it, or is
///    [automatic](Self::automatic).
/// 2. The mask holds the numbers of the listed actions and no others.
/// 3. The mask and the observation depend on the view alone, and overwrite all of their buffers.
/// 4. The layout depends on the config alone.
pub trait Encode: Game {
    /// Whether the game has no chance and no secret, so that the same actions always lead to the
    /// same mask. A search is then faster.
    const HIDES_NOTHING: bool = false;

    /// The [payoff](Self::payoffs) that a value of 1 stands for in a search.
    const PAYOFF_UNIT: f64 = 1.0;

    /// Adapts a config for agents. If the [automatic](Self::automatic) actions change the rules, as
    /// in Go, the config states the change, so that the agents' opponents know of it.
    fn for_agents(config: Self::Config) -> Self::Config {
        config
    }

    /// How many action numbers there are, and the shape of an observation.
    fn layout(&self) -> Layout;

    /// The action that `number` stands for here, legal or not, if it stands for one.
    fn action(view: &Self::View<'_>, number: usize) -> Option<Self::Action>;

    /// The number of a legal action, unless it has none.
    fn number(view: &Self::View<'_>, action: &Self::Action) -> Option<usize>;

    /// Whether the [mask](Self::mask) holds `number`.
    fn allows(view: &Self::View<'_>, number: usize) -> bool;

    /// Writes for each action number whether the seat may take it now.
    fn mask(view: &Self::View<'_>, mask: &mut [bool]) -> Result<(), BufferError>;

    /// Writes what the seat sees, in the [layout's shape](Layout::shape) with the last axis fastest.
    fn observe(view: &Self::View<'_>, observation: &mut [u8]) -> Result<(), BufferError>;

    /// Writes the [position planes](Layout::with_position_planes) as they were one move ago, then
    /// two, and so on, for as many as fit in `planes`, which is all 0 to begin with.
    fn observe_earlier(view: &Self::View<'_>, planes: &mut [u8]) {
        let _ = (view, planes);
    }

    /// An action with no number that is taken for the seat at once, such as claiming a draw.
    fn automatic(view: &Self::View<'_>) -> Option<Self::Action> {
        let _ = view;
        None
    }

    /// Writes each seat's total reward so far. The reward of a step is the change in that total.
    ///
    /// By default it is 0 until the end, and then the seat's [share](Outcome::share) of the win,
    /// scaled so that a sole winner has 1 and the payoffs of two or more seats add up to 0.
    fn payoffs(&self, payoffs: &mut [f64]) {
        payoffs.fill(0.0);
        let Some(outcome) = self.outcome() else { return };
        let seats = self.seats() as f64;
        for (seat, payoff) in Seat::all(self.seats()).zip(payoffs) {
            let share = outcome.share(seat, self.seats());
            *payoff = if seats > 1.0 { (share * seats - 1.0) / (seats - 1.0) } else { share };
        }
    }

    /// Whether it was a limit in the config that ended the game, and not its rules.
    fn is_cut_off(outcome: &Outcome) -> bool {
        let _ = outcome;
        false
    }
}
