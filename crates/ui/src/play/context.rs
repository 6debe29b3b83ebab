use std::time::Duration;

use arena::Match;
use common::{Game, Seat, Turn};

use crate::{setup::Seating, text::Prefs};

/// A match with its players and the preferences: all that is needed to draw or describe it.
#[derive(Debug)]
pub struct MatchContext<'a, G: Game> {
    pub prefs: &'a Prefs,
    pub played: &'a Match<G>,
    pub seating: &'a Seating,
}

/// One action that was carried out.
#[derive(Debug)]
pub struct Step<G: Game> {
    /// The game before the action.
    pub before: G,
    /// Who acted.
    pub seat: Seat,
    /// What they did. It may be a secret from the other seats.
    pub action: G::Action,
    /// The events that the action caused.
    pub events: Vec<G::Event>,
}

impl<G: Game> Clone for MatchContext<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for MatchContext<'_, G> {}

impl<'a, G: Game> MatchContext<'a, G> {
    pub fn new(prefs: &'a Prefs, played: &'a Match<G>, seating: &'a Seating) -> Self {
        Self { prefs, played, seating }
    }

    /// The game as it stands.
    pub fn game(self) -> &'a G {
        self.played.game()
    }

    /// What the player in `seat` is called.
    pub fn name(self, seat: Seat) -> &'a str {
        self.seating.name(seat)
    }

    /// The seats in order.
    pub fn seats(self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        Seat::all(self.game().seats())
    }

    /// Whether the match has ended, by its rules or by a forfeit.
    pub fn is_over(self) -> bool {
        self.played.turn() == Turn::Over
    }

    /// The people who may act now.
    pub fn people_to_act(self) -> impl Iterator<Item = Seat> + Clone {
        self.seating.people().filter(move |&seat| self.played.may_act(seat))
    }

    /// Whose view belongs on the screen: a person who is to act, or else the first person.
    pub fn viewer(self) -> Seat {
        self.people_to_act().chain(self.seating.people()).next().unwrap_or(Seat::FIRST)
    }

    /// The seat whose view a replay shows. An unfinished match with hidden cards shows a hand only
    /// if exactly one person plays. Otherwise this is a seat that does not exist and has no cards.
    pub fn replay_viewer(self, has_secrets: bool) -> Seat {
        let is_hidden = has_secrets && !self.is_over() && self.seating.people().count() != 1;
        if is_hidden { Seat::new(self.seats().len() as u8) } else { self.viewer() }
    }
}

impl<G: Game> Step<G> {
    /// Carries out an action in `played`, or refuses it and changes nothing.
    pub fn take(
        played: &mut Match<G>,
        seat: Seat,
        action: G::Action,
    ) -> Result<Self, arena::MatchError<G::Error>> {
        Self::take_timed(played, seat, action, Duration::ZERO)
    }

    /// Like [`take`](Self::take), but also charges `time` to any clock that is running.
    pub fn take_timed(
        played: &mut Match<G>,
        seat: Seat,
        action: G::Action,
        time: Duration,
    ) -> Result<Self, arena::MatchError<G::Error>> {
        let before = played.game().clone();
        let events = played.apply_timed(seat, action.clone(), time)?.into_iter().collect();
        Ok(Self { before, seat, action, events })
    }
}
