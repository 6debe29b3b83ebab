use common::{Game, Seat};

/// What the game at the end of a playout is worth to each seat, from 0 to 1.
///
/// Any `Fn(&G, Seat) -> f64` implements this trait.
pub trait LeafValue<G: Game> {
    /// Fills in `values`, which has a place for each seat. The game is over unless playouts have
    /// a [limit](crate::Mcts::with_playout_limit).
    fn fill(&self, game: &G, values: &mut [f64]);
}

/// Each seat's [share](common::Outcome::share) of the win, and an equal one if the game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinShare;

impl<G: Game> LeafValue<G> for WinShare {
    fn fill(&self, game: &G, values: &mut [f64]) {
        let (outcome, seats) = (game.outcome(), values.len());
        for (seat, value) in Seat::all(seats).zip(values) {
            *value = outcome.as_ref().map_or(1.0 / seats as f64, |end| end.share(seat, seats));
        }
    }
}

impl<G: Game, F: Fn(&G, Seat) -> f64> LeafValue<G> for F {
    fn fill(&self, game: &G, values: &mut [f64]) {
        for (seat, value) in Seat::all(values.len()).zip(values) {
            *value = self(game, seat);
        }
    }
}
