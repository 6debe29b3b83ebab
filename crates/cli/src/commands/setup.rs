//! Turns the command line into a match that is ready to play.

use std::{path::Path, time::Duration};

use arena::{Entrant, Match};
use common::{Seed, Turn};
use engines::Engine;
use rand::{TryRng, rngs::SysRng};
use ui::{
    files::records::{COACH, RESEATED},
    play::{MatchContext, SeatedMatch},
    say,
    setup::{
        BotKind, Effort, PlayerSpec, Protocol, Seating, Setup,
        players::{self, means_any_bot},
    },
    text::Prefs,
};

use super::{GameFlags, args::SeatArgs};
use crate::{
    failure::{Failure, Result},
    protocols::exec::ExecPlayer,
    storage::{SaveFile, SavedMatch, Saving, files},
    terminal::{out, signals},
};

/// The seed that was given, or else a fresh one that is short enough to read out.
pub fn seed(prefs: &Prefs, given: Option<Seed>) -> Result<Seed> {
    let fresh = || SysRng.try_next_u64().map(|word| Seed::new(word % 1_000_000_000));
    given
        .map_or_else(fresh, Ok)
        .map_err(|error| Failure::Bad(say!(prefs, "no-seed", cause = error)))
}

/// The players that `--players` names, if it was given.
pub fn given_players(prefs: &Prefs, args: &SeatArgs) -> Result<Option<Vec<PlayerSpec>>> {
    Ok(args.players.as_deref().map(|text| PlayerSpec::list(prefs, text)).transpose()?)
}

/// The setup that the flags describe, and its match with the opening played.
pub fn set_up<G: GameFlags>(
    prefs: &Prefs,
    flags: &G::Flags,
    seats: Option<usize>,
    seed: Seed,
) -> Result<(Setup<G>, Match<G>)> {
    let setup = G::setup(prefs, G::options(prefs, flags)?, seats.filter(|&seats| seats > 0), seed)?;
    setup.warnings.iter().for_each(|warning| out::warn(prefs, warning));
    let played = setup.start(prefs, seed)?;
    Ok((setup, played))
}

/// A new match, with its players seated.
pub fn new_match<G: GameFlags>(
    prefs: &Prefs,
    flags: &G::Flags,
    args: &SeatArgs,
    seed: Seed,
) -> Result<SeatedMatch<G>> {
    let given = given_players(prefs, args)?;
    let (setup, played) = set_up::<G>(prefs, flags, given.as_ref().map(Vec::len), seed)?;
    let played = G::clock(flags).into_iter().fold(played, Match::with_clock);
    let seats = played.game().seats();
    let people = if prefs.is_json() && setup.person.is_none() { seats } else { setup.people };
    let mut players = given.unwrap_or_else(|| {
        let bots_first = match played.turn() {
            Turn::Seat(seat) if people == 1 && setup.is_from_position => seat.index(),
            _ => 0,
        };
        [
            vec![PlayerSpec::Bot(G::BOTS.opponent()); bots_first],
            vec![PlayerSpec::Person(None); people],
        ]
        .concat()
    });
    if let Some(seat) = setup.person {
        players.resize(seats.max(players.len()), PlayerSpec::Bot(G::BOTS.opponent()));
        let is_person = |player: &PlayerSpec| match player {
            PlayerSpec::Person(name) => !name.as_deref().is_some_and(means_any_bot),
            _ => false,
        };
        let first = players.iter().position(is_person).unwrap_or(0);
        players.swap(first, seat.index());
    }
    let seating = fill(prefs, players, seats, G::BOTS.opponent(), args)?;
    let entrants = entrants(prefs, &seating, args)?;
    let mut seated = SeatedMatch::new(prefs, played, seating, entrants);
    seated.prepare()?;
    Ok(seated)
}

/// Resumes the match in a record. `saving` says how later moves are added to the file.
pub fn resume<G: GameFlags>(
    prefs: &Prefs,
    path: &Path,
    args: &SeatArgs,
    saving: fn(SaveFile) -> Saving,
) -> Result<(SeatedMatch<G>, SavedMatch)> {
    let given = given_players(prefs, args)?;
    let (mut file, record) = SaveFile::open::<G>(prefs, path)?;
    let players = given.map_or_else(|| recorded_players(prefs, record.players(), args), Ok)?;
    let seating = fill(prefs, players, record.players().len(), G::BOTS.opponent(), args)?;
    let entrants = entrants(prefs, &seating, args)?;
    let (written, torn) = (seating.written(), record.torn());
    let is_changed = written != record.players();
    let is_reseated = is_changed || record.is_reseated();
    let mut seated = SeatedMatch::new(prefs, record.into_played(), seating, entrants);
    if is_reseated {
        seated.set_note(RESEATED, "");
    }
    seated.prepare()?;

    file.mend(torn)?;
    if is_changed {
        file.append(|writer| writer.players(seated.context().played, &written))?;
    }
    let saved = SavedMatch::new(seated.context(), G::COMMAND, saving(file));
    Ok((seated, saved))
}

/// The match after `last`, with the same players. It is set up by `flags`, or else as `last` was.
pub fn next_match<G: GameFlags>(
    last: &SeatedMatch<G>,
    flags: Option<&G::Flags>,
    seed: Seed,
) -> Result<SeatedMatch<G>> {
    let MatchContext { prefs, played, seating, .. } = last.context();
    let next = match flags {
        Some(flags) => set_up::<G>(prefs, flags, Some(seating.players().len()), seed)?.1,
        None => Setup::new(played.config().clone()).start(prefs, seed)?,
    };
    let next = played.time_control().into_iter().fold(next, Match::with_clock);
    let mut seated = SeatedMatch::new(prefs, next, seating.clone(), last.entrants().to_vec());
    played.note(COACH).into_iter().for_each(|text| seated.set_note(COACH, text));
    seated.prepare()?;
    Ok(seated)
}

/// A record's players. Outside programs are refused, since a record may come from anyone.
fn recorded_players(prefs: &Prefs, written: &[String], args: &SeatArgs) -> Result<Vec<PlayerSpec>> {
    let mut players = Seating::recorded(prefs, written).players().to_vec();
    for player in players.iter_mut().filter(|_| args.strength().is_some()) {
        // A new `--level` or `--elo` replaces the recorded one.
        if let PlayerSpec::Bot(BotKind::Search(Effort::Level(_)) | BotKind::Rated(_)) = player {
            *player = PlayerSpec::Bot(BotKind::Search(Effort::Usual));
        }
    }
    match players.iter().find(|it| matches!(it, PlayerSpec::Outside(..) | PlayerSpec::Unknown(_))) {
        Some(outsider) => Err(Failure::Usage(say!(prefs, "name-outsiders", seat = outsider))),
        None => Ok(players),
    }
}

/// Puts `bot` in the seats that have no player, and gives `--level` or `--elo` to the search bots.
pub fn fill(
    prefs: &Prefs,
    players: Vec<PlayerSpec>,
    seats: usize,
    bot: BotKind,
    args: &SeatArgs,
) -> Result<Seating> {
    let mut seating = Seating::filled(prefs, players, seats, bot)?;
    if args.strength().is_some_and(|bot| !seating.set_strength(bot)) {
        out::warn(prefs, say!(prefs, "level-unused"));
    }
    Ok(seating)
}

/// Who plays each seat, or `None` for a person.
pub fn entrants<G: GameFlags>(
    prefs: &Prefs,
    seating: &Seating,
    args: &SeatArgs,
) -> Result<Vec<Option<Entrant<G>>>> {
    let entrant = |player: &PlayerSpec| {
        let entrant = match player {
            PlayerSpec::Person(_) => return Ok(None),
            PlayerSpec::Unknown(_) => None,
            PlayerSpec::Bot(kind) => G::BOTS.entrant(*kind),
            PlayerSpec::Outside(protocol, command) => {
                // Any word may name a script or a model, which no output may replace.
                let words = players::split_command(command).unwrap_or_default();
                words.iter().for_each(|word| files::protect(Path::new(word)));
                signals::kill_programs_before_dying();
                let movetime = Duration::from_millis(args.movetime.into());
                match protocol {
                    Protocol::Exec => Some(ExecPlayer::entrant(command.clone(), args.timeout)),
                    _ => player.to_string().parse().ok().and_then(|engine: Engine| {
                        engine.with_movetime(movetime).with_timeout(args.timeout).entrant()
                    }),
                }
            }
        };
        entrant
            .map(Some)
            .ok_or_else(|| Failure::Usage(say!(prefs, "no-such-player", seat = player)))
    };
    seating.players().iter().map(entrant).collect()
}
