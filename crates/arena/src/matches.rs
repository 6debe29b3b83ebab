use std::{collections::BTreeMap, fmt, sync::Arc, time::Duration};

use common::{Game, Outcome, Refusal, RefusalKind, Rng, Seat, Seed, Turn};

use crate::{
    adjudication::Ruling,
    checkpoints::Checkpoints,
    forfeit::{Forfeit, ForfeitCause},
    timing::Timing,
};

const BROKEN: &str = "a game must replay from its config, its seed and its actions";

/// A game with its config, seed and history: all that it takes to undo, save and replay it.
#[derive(Clone)]
pub struct Match<G: Game> {
    config: G::Config,
    seed: Seed,
    game: G,
    history: Vec<Ply<G::Action>>,
    race: Race,
    stop: Option<Stop>,
    notes: BTreeMap<String, Arc<str>>,
    undos: usize,
    /// Copies of earlier states that undos leave, so that the next undo need not replay it all.
    checkpoints: Checkpoints<(G, Race)>,
    pub(crate) timing: Option<Box<Timing>>,
}

/// What ended a match before its rules did.
#[derive(Clone, Debug)]
enum Stop {
    Forfeit(Seat, Forfeit),
    Ruling(Ruling),
}

/// An action and who took it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply<A> {
    /// Who acted.
    pub seat: Seat,
    /// What they did.
    pub action: A,
}

/// The latest race, and the ply at which it began.
#[derive(Clone, Copy, Default)]
struct Race {
    number: Option<u64>,
    start: usize,
}

/// Why a [`Match`] refused an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError<E> {
    /// The game's rules refused it.
    #[error(transparent)]
    Refused(E),
    /// A forfeit or an adjudication has ended the match.
    #[error("the game was forfeited or adjudicated")]
    Forfeited,
    /// The action took longer than its clock allowed.
    #[error("the time had run out")]
    OutOfTime,
}

impl<E: Refusal> Refusal for MatchError<E> {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Refused(error) => error.kind(),
            Self::Forfeited | Self::OutOfTime => RefusalKind::GameOver,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Refused(error) => error.reason(),
            Self::Forfeited => "game_over",
            Self::OutOfTime => "out_of_time",
        }
    }
}

impl<G: Game> Match<G> {
    /// Starts a match.
    pub fn new(config: G::Config, seed: Seed) -> Result<Self, G::ConfigError> {
        let game = G::new(&config, seed)?;
        let mut played = Self {
            config,
            seed,
            game,
            history: Vec::new(),
            race: Race::default(),
            stop: None,
            notes: BTreeMap::new(),
            undos: 0,
            checkpoints: Checkpoints::default(),
            timing: None,
        };
        played.note_race();
        Ok(played)
    }

    /// The rules and the setup.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed of the dice, the shuffles and the bots.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The game as it stands. It knows nothing of a forfeit.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The actions so far, less those undone.
    pub fn history(&self) -> &[Ply<G::Action>] {
        &self.history
    }

    /// Who is to act.
    #[inline]
    pub fn turn(&self) -> Turn {
        if self.stop.is_some() { Turn::Over } else { self.game.turn() }
    }

    /// Whether `seat` may act now.
    pub fn may_act(&self, seat: Seat) -> bool {
        self.stop.is_none() && self.game.may_act(seat)
    }

    /// How the match ended, once it has. After a forfeit the other seats share the win, there are
    /// no scores, and the reason is `forfeit`, unless the game has
    /// [its own rule](Game::outcome_on_time) for a player who is late.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let (loser, forfeit) = match &self.stop {
            None => return self.game.outcome(),
            Some(Stop::Ruling(ruling)) => return Some(ruling.outcome()),
            Some(Stop::Forfeit(loser, forfeit)) => (*loser, forfeit),
        };
        if forfeit.cause() == ForfeitCause::Late
            && let Some(outcome) = self.game.outcome_on_time(loser)
        {
            return Some(outcome);
        }
        let others = Seat::all(self.game.seats()).filter(|&seat| seat != loser);
        Some(Outcome::new(others, [], "forfeit"))
    }

    /// Who forfeited, and why.
    pub fn forfeited(&self) -> Option<(Seat, &Forfeit)> {
        if let Some(Stop::Forfeit(seat, why)) = &self.stop { Some((*seat, why)) } else { None }
    }

    /// How the match was [adjudicated](crate::Adjudication), if it was.
    pub fn ruling(&self) -> Option<Ruling> {
        if let Some(Stop::Ruling(ruling)) = self.stop { Some(ruling) } else { None }
    }

    /// The text that was [set](Self::set_note) under this name.
    pub fn note(&self, name: &str) -> Option<&str> {
        self.notes.get(name).map(|text| &**text)
    }

    /// Keeps some text with the match and in its record, such as the PGN that it continues from. A
    /// note has no effect on play, and a match made by [`at`](Self::at) has no notes.
    pub fn set_note(&mut self, name: &str, text: &str) {
        self.notes.insert(name.to_owned(), text.into());
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.notes.iter().map(|(name, text)| (&**name, &**text))
    }

    /// How many times actions were taken back.
    pub fn undos(&self) -> usize {
        self.undos
    }

    /// Carries out an action, or refuses it and changes nothing.
    #[inline(always)]
    pub fn apply(
        &mut self,
        seat: Seat,
        action: G::Action,
    ) -> Result<G::Events, MatchError<G::Error>> {
        if self.stop.is_some() {
            return Err(MatchError::Forfeited);
        }
        let events = self.game.apply(seat, action.clone()).map_err(MatchError::Refused)?;
        self.history.push(Ply { seat, action });
        self.note_race();
        Ok(events)
    }

    /// Carries out what a player chose. If it failed or the action is refused, the seat forfeits.
    #[inline(always)]
    pub(crate) fn apply_or_forfeit(
        &mut self,
        seat: Seat,
        choice: Result<G::Action, Forfeit>,
    ) -> Option<G::Events> {
        let forfeit = match choice {
            Ok(action) => match self.apply(seat, action.clone()) {
                Ok(events) => return Some(events),
                Err(error) => refused(action, error),
            },
            Err(forfeit) => forfeit,
        };
        self.forfeit(seat, forfeit);
        None
    }

    /// Ends the match against `seat`, unless it has ended already or has no such seat.
    #[cold]
    pub fn forfeit(&mut self, seat: Seat, forfeit: Forfeit) {
        if self.turn() != Turn::Over && seat.index() < self.game.seats() {
            self.stop = Some(Stop::Forfeit(seat, forfeit));
        }
    }

    /// Ends the match by a ruling if it is in play and has two seats, and returns whether it did.
    pub(crate) fn adjudicate(&mut self, ruling: Ruling) -> bool {
        let has_winner = ruling.winner().is_none_or(|winner| winner.index() < 2);
        let applies = self.turn() != Turn::Over && self.game.seats() == 2 && has_winner;
        if applies {
            self.stop = Some(Stop::Ruling(ruling));
        }
        applies
    }

    /// Takes back a forfeit or a ruling, and the last `plies` actions, or as many as there are.
    pub fn undo(&mut self, plies: usize) {
        let kept = self.history.len().saturating_sub(plies);
        self.history.truncate(kept);
        self.checkpoints.go_back_to(kept);
        self.timing.iter_mut().for_each(|timing| timing.go_back_to(kept));
        let (start, state) = self.checkpoint_before(kept);
        (self.game, self.race) = state;
        for (ply, Ply { seat, action }) in (start..).zip(&self.history[start..]) {
            self.checkpoints.offer(ply, kept, || (self.game.clone(), self.race));
            self.game.apply(*seat, action.clone()).expect(BROKEN);
            self.race.note(self.game.turn(), ply + 1);
        }
        self.stop = None;
        self.undos += 1;
    }

    /// The match as it stood after its first `plies` actions.
    ///
    /// # Panics
    /// If the game is more than its config, seed and actions, which its contract forbids.
    pub fn at(&self, plies: usize) -> Self {
        let plies = plies.min(self.history.len());
        let (start, (game, race)) = self.checkpoint_before(plies);
        let mut earlier = Self {
            config: self.config.clone(),
            seed: self.seed,
            game,
            history: self.history[..start].to_vec(),
            race,
            stop: None,
            notes: BTreeMap::new(),
            undos: 0,
            checkpoints: Checkpoints::default(),
            timing: self.timing.clone(),
        };
        earlier.timing.iter_mut().for_each(|timing| timing.go_back_to(plies));
        for ply in &self.history[start..plies] {
            earlier.apply(ply.seat, ply.action.clone()).expect(BROKEN);
        }
        earlier
    }

    /// A match with no history around `game`, which is usually a [sample](common::Sample), so that
    /// players can play on from it. It cannot be undone or recorded.
    #[doc(hidden)]
    pub fn looking_ahead(&self, game: G, seed: Seed) -> Self {
        let mut ahead = self.at(0);
        (ahead.game, ahead.seed, ahead.race) = (game, seed, Race::default());
        ahead.note_race();
        ahead
    }

    /// The random numbers for the next decision of a bot in `seat`.
    #[inline(always)]
    pub fn stream(&self, seat: Seat) -> Rng {
        self.seed.bot(seat, self.decision_ply(seat) as u64)
    }

    /// How far the race under way has run, by its latest action.
    pub fn race_time(&self) -> Duration {
        let plies = &self.history[self.race.start..];
        plies.iter().map(|ply| G::elapsed(&ply.action)).max().unwrap_or_default()
    }

    /// The ply at which `seat` began to think. In a race the others' answers do not move it.
    #[inline]
    pub(crate) fn decision_ply(&self, seat: Seat) -> usize {
        let Turn::Race(_) = self.game.turn() else { return self.history.len() };
        let own = self.history[self.race.start..].iter().rposition(|ply| ply.seat == seat);
        self.race.start + own.map_or(0, |index| index + 1)
    }

    /// Starts another game under the same config, reusing the history's allocation.
    #[inline]
    pub(crate) fn restart(&mut self, seed: Seed) -> Result<(), G::ConfigError> {
        self.game = G::new(&self.config, seed)?;
        self.history.clear();
        self.checkpoints.clear();
        (self.seed, self.race, self.stop, self.undos) = (seed, Race::default(), None, 0);
        self.note_race();
        Ok(())
    }

    /// Changes the config for the next [`restart`](Self::restart).
    pub(crate) fn set_config(&mut self, config: &G::Config) {
        self.config.clone_from(config);
    }

    pub(crate) fn set_undos(&mut self, undos: usize) {
        self.undos = undos;
    }

    #[inline]
    fn note_race(&mut self) {
        self.race.note(self.game.turn(), self.history.len());
    }

    /// The latest state that is known after at most `plies` actions, and after how many.
    fn checkpoint_before(&self, plies: usize) -> (usize, (G, Race)) {
        self.checkpoints.latest(plies).unwrap_or_else(|| {
            let start = Self::new(self.config.clone(), self.seed).expect(BROKEN);
            (0, (start.game, start.race))
        })
    }
}

#[cold]
fn refused(action: impl fmt::Display, error: impl fmt::Display) -> Forfeit {
    Forfeit::new(ForfeitCause::Illegal, format!("{action}: {error}"))
}

impl Race {
    #[inline]
    fn note(&mut self, turn: Turn, plies: usize) {
        if let Turn::Race(number) = turn
            && self.number != Some(number)
        {
            *self = Self { number: Some(number), start: plies };
        }
    }
}

impl<G: Game> fmt::Debug for Match<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("game", &G::NAME)
            .field("seed", &self.seed)
            .field("history", &self.history)
            .field("stop", &self.stop)
            .finish_non_exhaustive()
    }
}
