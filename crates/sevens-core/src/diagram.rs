//! A view as plain text.

use core::fmt;

use common::{Card, CardSet, Rank, Seat, Suit};

use crate::view::View;

/// The table, the other seats' counts and the viewer's cards. `_` marks a card that can be played.
///
/// ```
/// use sevens_core::common::{Game, Seat, Seed};
/// use sevens_core::{Config, SevensGame};
///
/// let game = SevensGame::new(&Config::default(), Seed::new(7))?;
/// assert!(game.view(Seat::FIRST).to_string().starts_with("S . . . . . . _ . . . . . .\n"));
/// # Ok::<(), sevens_core::ConfigError>(())
/// ```
impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for suit in Suit::ALL {
            write!(f, "{}", suit.letter())?;
            for card in Rank::all().map(|rank| Card::new(suit, rank)) {
                let mark = match self.table() {
                    table if table.cards().contains(card) => card.rank().letter(),
                    table if table.open().contains(card) => '_',
                    _ => '.',
                };
                write!(f, " {mark}")?;
            }
            writeln!(f)?;
        }
        write!(f, "deal {} of {}", self.deal(), self.deals())?;
        for seat in Seat::all(self.seats()) {
            let (held, covered) = (self.hand_size(seat), self.covered_count(seat));
            write!(f, "\nseat {seat}: {held} held, {covered} covered, total {}", self.total(seat))?;
        }
        for (verb, cards) in [("holds", self.hand()), ("covered", self.covered())] {
            if cards != CardSet::EMPTY {
                write!(f, "\nseat {} {verb} {cards}", self.seat())?;
            }
        }
        Ok(())
    }
}
