//! Races, in which anyone may answer: which person typed a line, and how long the race has run.

use std::time::Duration;

use arena::Match;
use common::{Game, Seat, Turn, text::narrow};

use super::{GameText, MatchContext};
use crate::prompt::InputError;

/// How a game with races reads a line that is typed during one.
pub struct Race<G: Game> {
    /// The command that is meant when a line holds only a player's name.
    pub name_alone: &'static str,
    /// The action that every person takes, if the line speaks for all of them. The `bool` is true
    /// when the line has no player's name and several people are racing.
    pub for_everyone: fn(&str, bool) -> Option<G::Action>,
    pub admit: Admit<G>,
}

/// Checks an action that a person typed, and may change or refuse it. The `bool` is true when a
/// hint has given an answer away in this race.
type Admit<G> =
    fn(MatchContext<'_, G>, <G as Game>::Action, bool) -> Result<<G as Game>::Action, InputError>;

/// The person whose name or number begins the line, and the rest of the line.
pub(super) fn speaker<'t, G: GameText>(
    context: MatchContext<'_, G>,
    typed: &'t str,
) -> (Option<Seat>, &'t str) {
    let (Turn::Race(_), Some(race)) = (context.played.turn(), G::RACE) else {
        return (None, typed);
    };
    let person =
        |name: &str| context.seating.find(name).filter(|&seat| context.seating.is_person(seat));
    if let Some((name, rest)) = typed.split_once(|c| narrow(c) == ':')
        && let Some(seat) = person(name)
    {
        return (Some(seat), rest);
    }
    // A bare number names a seat only if several people play. From a lone person it is an answer.
    let is_shared = context.seating.people().count() > 1;
    let may_be_a_name = is_shared || !typed.trim().chars().all(char::is_numeric);
    if let Some(seat) = person(typed).filter(|_| context.seats().len() > 1 && may_be_a_name) {
        return (Some(seat), race.name_alone);
    }
    let line = typed.trim_start();
    let said = |seat: Seat| Some((Some(seat), after_name(line, context.seating.full_name(seat))?));
    let longest_name = context.seating.people().filter_map(said).min_by_key(|(_, rest)| rest.len());
    longest_name.unwrap_or((None, typed))
}

/// The rest of a line that begins with `name` and no colon. A name that could be read as a card or
/// a number is never taken without its colon.
fn after_name<'t>(line: &'t str, name: &str) -> Option<&'t str> {
    let (start, rest) = line.split_at_checked(name.len())?;
    let could_be_a_card = name.chars().all(|c| c.is_ascii_digit())
        || matches!(&*name.to_uppercase(), "A" | "T" | "J" | "Q" | "K");
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_longer_word = name.ends_with(is_letter) && rest.starts_with(is_letter)
        || name.ends_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    (start.to_lowercase() == name.to_lowercase() && !could_be_a_card && !is_longer_word)
        .then(|| rest.trim_start_matches([',', '，']))
}

/// The action of each person in turn, if the line is one that speaks for all of them.
pub(super) fn for_everyone<G: GameText>(
    context: MatchContext<'_, G>,
    speaker: Option<Seat>,
    line: &str,
    elapsed: Duration,
) -> Option<Vec<(Seat, G::Action)>> {
    let is_anonymous = speaker.is_none() && context.people_to_act().count() > 1;
    let action = (G::RACE?.for_everyone)(line, is_anonymous).filter(|_| !context.is_over())?;
    let action = G::with_elapsed(action, elapsed);
    let (mut copy, mut actions) = (context.game().clone(), Vec::new());
    while copy.turn() == context.played.turn()
        && let Some(seat) = context.seating.people().find(|&seat| copy.may_act(seat))
    {
        copy.apply(seat, action.clone()).ok()?;
        actions.push((seat, action.clone()));
    }
    Some(actions)
}

/// The time since a race began: what has really passed, and what `wait MS` has added.
#[derive(Default)]
pub(super) struct RaceClock {
    /// The race being timed, and the match's count of undos when the timing began.
    race: Option<(Turn, usize)>,
    /// The session's time when this clock started, and at the latest call of `follow`.
    started: Duration,
    now: Duration,
    added: Duration,
}

impl RaceClock {
    /// Moves on to `now`. The clock starts again at a new race, and after an undo.
    pub fn follow<G: Game>(&mut self, played: &Match<G>, now: Duration) {
        let race = matches!(played.turn(), Turn::Race(_)).then(|| (played.turn(), played.undos()));
        if race != self.race {
            (self.race, self.started, self.added) = (race, now, played.race_time());
        }
        self.now = now;
    }

    pub fn is_racing(&self) -> bool {
        self.race.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        self.added.saturating_add(self.now.saturating_sub(self.started))
    }

    pub fn add(&mut self, time: Duration) {
        self.added = self.added.saturating_add(time);
    }
}
