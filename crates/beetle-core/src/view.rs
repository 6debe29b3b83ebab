use alloc::vec::Vec;
use core::fmt;

use common::{Die, Rng, Seat};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{
    action::Action,
    config::Dice,
    game::BeetleGame,
    odds::Odds,
    rules::{Beetle, Part},
};

/// What a seat may know: everything but the rolls to come.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a BeetleGame,
    pub(crate) seat: Seat,
}

impl<'a> View<'a> {
    /// Whose view this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Each seat's beetle.
    pub fn beetles(&self) -> &'a [Beetle] {
        self.game.beetles()
    }

    /// The exact odds from here.
    pub fn odds(&self) -> Odds {
        self.game.odds()
    }

    /// Whether the seat has the die.
    #[inline]
    pub fn may_act(&self) -> bool {
        self.game.has_the_die(self.seat)
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        Some(match self.game.config().dice() {
            _ if !self.may_act() => Vec::new(),
            Dice::Seeded => [Action::Roll].into(),
            Dice::Own => Die::ALL.map(Action::Report).into(),
        })
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        self.may_act().then(|| match self.game.config().dice() {
            Dice::Seeded => Action::Roll,
            Dice::Own => Action::Report(Die::roll(rng)),
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut view = serializer.serialize_struct("View", 1)?;
        view.serialize_field("beetles", self.beetles())?;
        view.end()
    }
}

// By hand, to keep the state of the die out of sight.
impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View").field("seat", &self.seat).field("beetles", &self.beetles()).finish()
    }
}

/// A row for each seat with the counts of its parts, and `*` where the die is.
///
/// ```
/// use beetle_core::common::{Game, Seat, Seed};
/// use beetle_core::{BeetleGame, Config, Dice};
///
/// let mut game = BeetleGame::new(&Config::default().with_dice(Dice::Own), Seed::new(7))?;
/// game.apply(Seat::FIRST, "roll 1".parse()?)?;
/// assert_eq!(game.view(Seat::FIRST).to_string(), "\
/// seat body head legs eyes feelers tail
///    0    1    0    0    0       0    0 *
///    1    0    0    0    0       0    0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HEADINGS: [&str; 6] = ["body", "head", "legs", "eyes", "feelers", "tail"];
        write!(f, "seat {}", HEADINGS.join(" "))?;
        for (seat, beetle) in Seat::all(self.beetles().len()).zip(self.beetles()) {
            write!(f, "\n{seat:>4}")?;
            for (part, heading) in Part::ALL.into_iter().zip(HEADINGS) {
                write!(f, " {:>1$}", beetle.count(part), heading.len())?;
            }
            if self.game.has_the_die(seat) {
                f.write_str(" *")?;
            }
        }
        Ok(())
    }
}
