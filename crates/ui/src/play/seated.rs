use std::time::Duration;

use arena::{Entrant, Lineup, Match, MatchError, Record};
use common::{Game, Level, Seat};

use super::{MatchContext, Step, game_clock::Stopwatch, wording};
use crate::{
    files::records::{COACH, RESEATED},
    setup::{BotKind, Effort, GameSetup, PlayerSpec, Seating, SetupError},
    text::Prefs,
};

/// A match in play, with its players.
pub struct SeatedMatch<G: Game> {
    prefs: Prefs,
    played: Match<G>,
    seating: Seating,
    entrants: Vec<Option<Entrant<G>>>,
    lineup: Lineup<G>,
    stopwatch: Stopwatch,
}

/// What a bot or an outside program did on its turn.
pub enum Acted<G: Game> {
    Step(Step<G>),
    Forfeit,
}

impl<G: Game> SeatedMatch<G> {
    /// There is an entrant for each seat of `seating` that is not a person's.
    pub fn new(
        prefs: &Prefs,
        played: Match<G>,
        seating: Seating,
        entrants: Vec<Option<Entrant<G>>>,
    ) -> Self {
        let lineup = Lineup::new(entrants.iter().map(Option::as_ref));
        let (prefs, stopwatch) = (prefs.clone(), Stopwatch::start(Duration::default));
        Self { prefs, played, seating, entrants, lineup, stopwatch }
    }

    /// A match that a person takes over in `seat`, with the game's usual opponent in the others.
    pub fn against_bots(prefs: &Prefs, played: Match<G>, seat: Seat, level: Option<Level>) -> Self
    where
        G: GameSetup,
    {
        let kind = match (G::BOTS.opponent(), level) {
            (BotKind::Search(_), Some(level)) => BotKind::Search(Effort::Level(level)),
            (kind, _) => kind,
        };
        let take = |other| match other == seat {
            true => (PlayerSpec::Person(None), None),
            false => (PlayerSpec::Bot(kind), G::BOTS.entrant(kind)),
        };
        let (players, entrants) = Seat::all(played.game().seats()).map(take).unzip();
        let mut seated = Self::new(prefs, played, Seating::new(prefs, players), entrants);
        seated.set_note(RESEATED, "");
        seated
    }

    /// Starts the clock of a timed match. `now` tells the time since any fixed moment.
    pub fn start_clock(&mut self, now: fn() -> Duration) {
        self.stopwatch = Stopwatch::start(now);
    }

    /// How long the seat to act has been thinking.
    pub(crate) fn waited(&self) -> Duration {
        self.stopwatch.elapsed()
    }

    /// Does work, such as the coach's, that should not cost a player any time.
    pub(crate) fn off_the_clock<T>(&mut self, work: impl FnOnce(MatchContext<'_, G>) -> T) -> T {
        let (before, result) = (self.waited(), work(self.context()));
        self.stopwatch.allow(self.waited().saturating_sub(before));
        result
    }

    /// Ends the match if the seat to act has run out of time, and tells whether it has.
    pub(crate) fn check_flag(&mut self) -> bool {
        let has_fallen = self.played.check_flag(self.waited());
        if has_fallen {
            self.end_turn();
        }
        has_fallen
    }

    pub fn context(&self) -> MatchContext<'_, G> {
        MatchContext::new(&self.prefs, &self.played, &self.seating)
    }

    pub fn set_note(&mut self, name: &str, text: &str) {
        self.played.set_note(name, text);
    }

    pub fn has_coach(&self) -> bool {
        self.played.note(COACH) == Some("on")
    }

    /// Starts and sets up the outside programs. A failure here is an error, not a forfeit.
    pub fn prepare(&mut self) -> Result<(), SetupError> {
        if self.context().is_over() {
            return Ok(());
        }
        self.lineup.prepare(&self.played).map_err(|(seat, failure)| {
            let player = &self.seating.players()[seat.index()];
            SetupError::Start(wording::cannot_seat(&self.prefs, &player.to_string(), &failure))
        })
    }

    /// Whether the present players played the whole match, with no undo.
    pub fn is_played_straight(&self) -> bool {
        self.played.note(RESEATED).is_none() && self.played.undos() == 0
    }

    /// The whole record so far.
    pub fn record(&self) -> String {
        Record::text_of(&self.played, &self.seating.written())
    }

    /// Carries out a person's action, or refuses it and changes nothing.
    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<Step<G>, MatchError<G::Error>> {
        let step = Step::take_timed(&mut self.played, seat, action, self.stopwatch.elapsed())?;
        self.end_turn();
        Ok(step)
    }

    /// Lets a bot or an outside program act, if it is its turn or its race answer is due by `now`.
    pub fn play_seated(&mut self, now: Duration) -> Option<Acted<G>> {
        let (stopwatch, allowance) = (self.stopwatch, self.played.allowance());
        let is_spent = || allowance.is_some_and(|allowance| stopwatch.elapsed() >= allowance);
        let decision =
            self.lineup.decide_until(&self.played, is_spent).filter(|it| it.due() <= now)?;
        let (seat, before) = (decision.seat(), self.played.game().clone());
        let events = decision.carry_out_timed(&mut self.played, stopwatch.elapsed());
        self.end_turn();
        Some(match events.zip(self.played.history().last()) {
            Some((events, ply)) => {
                let (action, events) = (ply.action.clone(), events.into_iter().collect());
                Acted::Step(Step { before, seat, action, events })
            }
            None => Acted::Forfeit,
        })
    }

    /// When the next answer of a racing bot is due.
    pub(crate) fn next_due(&mut self) -> Option<Duration> {
        self.lineup.decide(&self.played).map(|decision| decision.due())
    }

    /// Turns the board round.
    pub(crate) fn flip(&mut self) {
        self.prefs.is_flipped ^= true;
    }

    /// Takes back the last `plies` actions.
    pub fn undo(&mut self, plies: usize) {
        self.played.undo(plies);
        self.stopwatch.restart();
    }

    /// Puts other players in the seats.
    pub fn reseat(&mut self, seating: Seating, entrants: Vec<Option<Entrant<G>>>) {
        self.lineup = Lineup::new(entrants.iter().map(Option::as_ref));
        (self.seating, self.entrants) = (seating, entrants);
        if !self.played.history().is_empty() {
            self.set_note(RESEATED, "");
        }
    }

    pub fn entrants(&self) -> &[Option<Entrant<G>>] {
        &self.entrants
    }

    /// Goes on to another match with the same players.
    pub fn start(&mut self, played: Match<G>) {
        self.played = played;
        self.stopwatch.restart();
    }

    fn end_turn(&mut self) {
        self.stopwatch.restart();
        if self.context().is_over() {
            self.lineup.finish(&self.played);
        }
    }
}
