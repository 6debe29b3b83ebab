use std::time::Duration;

use arena::{Lineup, Match, MatchError, Record};
use common::{Game, Seat};

use super::{
    context::{MatchContext, Step},
    seating::Seating,
};
use crate::text::prefs::Prefs;

/// A match in play, with its players.
pub struct SeatedMatch<G: Game> {
    prefs: Prefs,
    played: Match<G>,
    seating: Seating,
    lineup: Lineup<G>,
    /// The PGN or SGF that the match went on from.
    pub origin: Option<String>,
    /// Whether others have sat in these seats.
    pub is_reseated: bool,
}

/// What a bot or an outside program did on its turn.
pub enum Played<G: Game> {
    Step(Step<G>),
    Forfeit,
}

impl<G: Game> SeatedMatch<G> {
    /// `lineup` has a player for each seat of `seating` that is not a person's.
    pub fn new(prefs: &Prefs, played: Match<G>, seating: Seating, lineup: Lineup<G>) -> Self {
        Self { prefs: prefs.clone(), played, seating, lineup, origin: None, is_reseated: false }
    }

    pub fn context(&self) -> MatchContext<'_, G> {
        let Self { prefs, played, seating, origin, .. } = self;
        MatchContext { prefs, played, seating, origin: origin.as_deref() }
    }

    /// Whether the players now seated played it all, and took nothing back.
    pub fn is_played_straight(&self) -> bool {
        !self.is_reseated && self.played.undos() == 0
    }

    /// The whole record so far.
    pub fn record(&self) -> String {
        Record::text_of(&self.played, &self.seating.written())
    }

    /// Carries out a person's action, or refuses it and changes nothing.
    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<Step<G>, MatchError<G::Error>> {
        let step = Step::take(&mut self.played, seat, action)?;
        self.finish_if_over();
        Ok(step)
    }

    /// Lets a bot or an outside program act, if one is to. In a race its answer must be due by `now`.
    pub fn play_seated(&mut self, now: Duration) -> Option<Played<G>> {
        let decision = self.lineup.decide(&self.played).filter(|it| it.due() <= now)?;
        let (seat, before) = (decision.seat(), self.played.game().clone());
        let events = decision.carry_out(&mut self.played);
        self.finish_if_over();
        Some(match events.zip(self.played.history().last()) {
            Some((events, ply)) => {
                let (action, events) = (ply.action.clone(), events.into_iter().collect());
                Played::Step(Step { before, seat, action, events })
            }
            None => Played::Forfeit,
        })
    }

    /// When the next answer of a racing bot is due.
    pub(super) fn next_due(&mut self) -> Option<Duration> {
        self.lineup.decide(&self.played).map(|decision| decision.due())
    }

    /// Takes back the last `plies` actions.
    pub fn undo(&mut self, plies: usize) {
        self.played.undo(plies);
    }

    /// Goes on to another match with the same players.
    pub fn start(&mut self, played: Match<G>) {
        (self.played, self.is_reseated) = (played, false);
    }

    fn finish_if_over(&mut self) {
        if self.context().is_over() {
            self.lineup.finish(&self.played);
        }
    }
}
