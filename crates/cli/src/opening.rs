//! From the command line to a table that is ready to play.

use std::{path::Path, time::Duration};

use arena::{Entrant, Lineup, Match, Record};
use common::{Game, Seed, Turn};

use crate::{
    args::{PlayArgs, SeatArgs},
    failure::{Failure, Result},
    files::{self, Existing},
    front::Front,
    launch::fresh_seed,
    out,
    outside::{Engine, ExecPlayer},
    save::{self, SaveFile},
    say,
    seating::{BotKind, Effort, Occupant, Protocol, Seating, means_any_bot},
    table::{Saving, Table},
};

pub(crate) fn open_table<F: Front>(
    args: &PlayArgs<F::Options, F::Flags>,
) -> Result<Table<F::Game>> {
    let given = args.seats.players.as_deref().map(Occupant::list).transpose()?;
    match &args.resume {
        None => start::<F>(args, given),
        Some(Some(path)) => resume::<F>(path, &args.seats, given, Saving::Asked),
        Some(None) => {
            resume::<F>(&save::last_unfinished(F::COMMAND)?, &args.seats, given, Saving::Unasked)
        }
    }
}

fn start<F: Front>(
    args: &PlayArgs<F::Options, F::Flags>,
    given: Option<Vec<Occupant>>,
) -> Result<Table<F::Game>> {
    let seed = args.seed.map_or_else(fresh_seed, Ok)?;
    let played = set_up::<F>(&args.options, given.as_ref().map(Vec::len), seed)?;
    let seats = played.game().seats();
    let people = if out::is_json() { seats } else { F::PEOPLE };
    let given = given.unwrap_or_else(|| {
        let mut occupants = vec![Occupant::Person(None); people];
        if let Turn::Seat(seat) = played.turn()
            && people == 1
            && F::goes_on_from_a_position(&args.options)
        {
            occupants.splice(..0, vec![Occupant::Bot(F::OPPONENT); seat.index()]);
        }
        occupants
    });
    let seating = fill(given, seats, F::OPPONENT, &args.seats)?;
    let lineup = line_up::<F>(&seating, &args.seats)?;
    let saving = match &args.save {
        Some(path) if files::foreign_format(path).is_some() => {
            return Err(Failure::Usage(say!("save-foreign", file = path.display())));
        }
        Some(path) => {
            let record = Record::text_of(&played, &seating.written());
            Saving::Asked(SaveFile::create(
                path,
                record.as_bytes(),
                Existing::by_force(args.force),
            )?)
        }
        None if out::is_interactive() => Saving::Later(F::COMMAND),
        None => Saving::Nowhere,
    };
    Ok(Table::new(played, seating, lineup, saving))
}

fn resume<F: Front>(
    path: &Path,
    args: &SeatArgs,
    given: Option<Vec<Occupant>>,
    saving: fn(SaveFile) -> Saving,
) -> Result<Table<F::Game>> {
    let (mut file, record) = SaveFile::open::<F::Game>(path)?;
    let occupants = given.map_or_else(|| recorded_occupants(record.players(), args), Ok)?;
    let seating = fill(occupants, record.players().len(), F::OPPONENT, args)?;
    let lineup = line_up::<F>(&seating, args)?;
    file.mend(record.torn())?;
    let is_changed = seating.written() != record.players();
    if is_changed {
        file.append(|writer| writer.players(record.played(), &seating.written()))?;
    }
    let is_reseated = is_changed || record.is_reseated();
    Ok(Table::new(record.into_played(), seating, lineup, saving(file)).with_reseating(is_reseated))
}

/// A record may come from anyone, so it never starts a program.
fn recorded_occupants(players: &[String], args: &SeatArgs) -> Result<Vec<Occupant>> {
    let mut occupants = Seating::recorded(players).occupants().to_vec();
    for occupant in occupants.iter_mut().filter(|_| args.level.is_some()) {
        // A new `--level` takes the place of the old.
        if let Occupant::Bot(BotKind::Search(effort @ Effort::Level(_))) = occupant {
            *effort = Effort::Usual;
        }
    }
    match occupants.iter().find(|o| matches!(o, Occupant::Outside(..) | Occupant::Stranger(_))) {
        Some(outsider) => Err(Failure::Usage(say!("name-outsiders", seat = outsider))),
        None => Ok(occupants),
    }
}

/// The match that the options describe, with its opening played.
pub(crate) fn set_up<F: Front>(
    options: &F::Options,
    seats: Option<usize>,
    seed: Seed,
) -> Result<Match<F::Game>> {
    let setup = F::setup(options, seats.filter(|&seats| seats > 0), seed)?;
    let mut played =
        Match::new(setup.config, seed).map_err(|error| Failure::Usage(format!("{error}")))?;
    for action in setup.opening {
        match played.turn() {
            Turn::Seat(seat) if played.apply(seat, action.clone()).is_ok() => {}
            Turn::Over => return Err(Failure::Bad(say!("opening-ended", action = action))),
            _ => return Err(Failure::Bad(say!("bad-opening", action = action))),
        }
    }
    Ok(played)
}

/// Gives the seats that are left to `bot`, and `--level` to the search bots.
pub(crate) fn fill(
    mut occupants: Vec<Occupant>,
    seats: usize,
    bot: BotKind,
    args: &SeatArgs,
) -> Result<Seating> {
    if occupants.len() > seats {
        return Err(Failure::Usage(say!(
            "too-many-players",
            seats = seats,
            given = occupants.len()
        )));
    }
    occupants.resize(seats, Occupant::Bot(bot));
    for occupant in &mut occupants {
        if matches!(occupant, Occupant::Person(Some(name)) if means_any_bot(name)) {
            *occupant = Occupant::Bot(bot);
        }
    }
    if let Some(level) = args.level {
        let efforts = occupants.iter_mut().filter_map(|occupant| match occupant {
            Occupant::Bot(BotKind::Search(effort @ Effort::Usual)) => Some(effort),
            _ => None,
        });
        if efforts.map(|effort| *effort = Effort::Level(level)).count() == 0 {
            out::warn(say!("level-unused"));
        }
    }
    Ok(Seating::new(occupants))
}

fn line_up<F: Front>(seating: &Seating, args: &SeatArgs) -> Result<Lineup<F::Game>> {
    Ok(Lineup::new(entrants::<F>(seating, args)?.iter().map(Option::as_ref)))
}

/// Who plays each seat, or `None` for a person.
pub(crate) fn entrants<F: Front>(
    seating: &Seating,
    args: &SeatArgs,
) -> Result<Vec<Option<Entrant<F::Game>>>> {
    let entrant = |occupant: &Occupant| {
        let entrant = match occupant {
            Occupant::Person(_) => return Ok(None),
            Occupant::Stranger(_) => None,
            Occupant::Bot(kind) => F::bot(*kind),
            Occupant::Outside(protocol, command) => {
                let movetime = Duration::from_millis(args.movetime.into());
                let (protocol, command) = (*protocol, command.clone());
                let engine = Engine { protocol, command, movetime, timeout: args.timeout };
                match protocol {
                    Protocol::Exec => Some(ExecPlayer::entrant(engine)),
                    Protocol::Uci | Protocol::Gtp => F::engine(&engine),
                }
            }
        };
        entrant.map(Some).ok_or_else(|| Failure::Usage(say!("no-such-player", seat = occupant)))
    };
    seating.occupants().iter().map(entrant).collect()
}
