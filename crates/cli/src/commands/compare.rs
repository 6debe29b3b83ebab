use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use arena::{
    Comparison, ComparisonError, ComparisonSummary, PairedGame, Record, Shard, Sprt, SprtError,
};
use clap::Args;
use common::{Game, Seat, Seed, text::tidy};
use ui::{
    play::wording,
    report::comparison,
    say,
    setup::players::PlayerSpec,
    text::{prefs::Prefs, style},
};

use super::{
    game_flags::GameFlags,
    long_run::{
        LongRun, {self},
    },
    merge,
    run_args::{RunArgs, Start},
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::{
        files::{
            Existing, {self},
        },
        run_files::RecordFolder,
        save_folder,
    },
};

/// How often the figures beside the progress bar are worked out again.
const REFRESH: Duration = Duration::from_millis(200);

const EXAMPLES: &str = "\
Examples:
  compare --players bot:search,bot:random --pairs 100
  compare --players 'exec:./new,exec:./old' --sprt 0,5";

#[derive(Args)]
#[group(skip)]
#[command(after_help = EXAMPLES, mut_arg("players", |arg| arg.value_name("A,B[,C...]").help(
    "The players to compare: exec:COMMAND, or where the game has them bot:random, bot:greedy, \
     bot:search[:NODES], bot:mcts[:N], uci:COMMAND and gtp:COMMAND"
)))]
pub struct CompareArgs<Flags: Args> {
    /// How many pairs of games to play [default: 500, or with --sprt a million at most]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pairs: Option<u64>,
    /// Stop once it is clear whether the first player's edge is LOW or HIGH: in Elo in a game of
    /// two seats, otherwise in percentage points
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = bounds)]
    sprt: Option<[f64; 2]>,
    /// Who takes the other seats in a game of three or more [default: as in simulate]
    #[arg(long, value_name = "SEAT")]
    others: Option<String>,
    /// Start at pair K, to play one shard of the comparison
    #[arg(long, value_name = "K", default_value_t = 0)]
    first_pair: u64,
    /// Go on from the JSON summary of the same comparison, which was stopped or had fewer pairs
    #[arg(long, value_name = "FILE", conflicts_with = "first_pair")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    pub run: RunArgs<Flags>,
}

fn bounds(text: &str) -> Result<[f64; 2], &'static str> {
    let text = tidy(text);
    let numbers = text.trim_matches(['[', ']']).split(',').map(|number| number.trim().parse().ok());
    let numbers: Option<Vec<f64>> = numbers.collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or("two numbers with a comma between, such as 0,5")
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &CompareArgs<G::Flags>) -> Result {
    let comparison = plan::<G>(prefs, args)?;
    let mut summary = comparison.start().map_err(|error| refusal::<G>(prefs, error))?;
    let existing = Existing::by_force(args.run.force);
    let records = args.run.records.clone().map(|path| RecordFolder { path, existing });
    let (limit, had) = (comparison.pairs(), summary.pairs());
    let mut run = LongRun::new(prefs, args.sprt.is_none().then_some(limit));
    let mut refreshed = (!run.bar.is_hidden()).then(Instant::now);

    let report =
        |game: &PairedGame<'_, G>| (records.as_ref().map(|_| record(game)), forfeit(prefs, game));
    let comparison = comparison.with_stop(run.stop.clone());
    let played = comparison.run_into(&mut summary, report, |so_far, games| {
        let texts = games.iter().filter_map(|(record, _)| record.as_ref());
        if let Some(folder) = &records {
            folder.add(texts.map(|(name, text)| (&**name, &**text)), || Ok(()))?;
        }
        games.iter().flat_map(|(_, forfeit)| forfeit).for_each(|it| run.tell_of_forfeit(it));
        if refreshed.is_some_and(|time| time.elapsed() >= REFRESH) {
            show_progress(prefs, &run, so_far);
            refreshed = Some(Instant::now());
        }
        Ok(())
    });

    let is_over = summary.pairs() >= limit || summary.is_settled();
    let rest = (!is_over).then_some(|| {
        let command = rest(args, &summary, limit);
        say!(prefs, "compare-rest", pairs = style::count(summary.pairs()), command = command)
    });
    let text = |prefs: &Prefs| comparison::text::<G>(prefs, &summary);
    run.end((&summary, text), summary.pairs() > had, played.err(), rest)
}

fn plan<G: GameFlags>(prefs: &Prefs, args: &CompareArgs<G::Flags>) -> Result<Comparison<G>> {
    let mut players = setup::given_players(prefs, &args.run.seats)?.unwrap_or_default();
    let count = players.len();
    if !(2..=Comparison::<G>::MAX_PLAYERS).contains(&count)
        || players.contains(&PlayerSpec::Person(None))
    {
        return Err(refusal::<G>(prefs, ComparisonError::Players(count)));
    }
    let sprt = args.sprt.map(|[low, high]| Sprt::new(low, high)).transpose();
    let sprt = sprt.map_err(|error| refusal::<G>(prefs, error.into()))?;
    let earlier =
        args.resume.as_deref().map(|path| merge::read_comparison::<G>(prefs, path)).transpose()?;
    let seed: Seed = setup::seed(prefs, args.run.seed.or(earlier.as_ref().map(|it| it.seed())))?;
    let Start { played, openings } = args.run.start::<G>(prefs, seed, G::COMPARED_SEATS, true)?;
    if let Some(others) = &args.others {
        if played.game().seats() <= 2 {
            return Err(Failure::Usage(say!(prefs, "compare-no-others")));
        }
        players.push(PlayerSpec::read(prefs, others)?);
    }

    let seating = args.run.seating(prefs, players, count + 1, G::SIMULATED)?;
    let mut entrants: Vec<_> =
        setup::entrants::<G>(prefs, &seating, &args.run.seats)?.into_iter().flatten().collect();
    let others = entrants.remove(count);
    let mut comparison = Comparison::new(played.config().clone(), seed, entrants)
        .with_others(others)
        .with_opening(played.history().iter().map(|ply| ply.action.clone()))
        .with_first_pair(args.first_pair);
    comparison = openings.into_iter().fold(comparison, Comparison::with_openings);
    comparison = args.pairs.into_iter().fold(comparison, Comparison::with_pairs);
    comparison = sprt.into_iter().fold(comparison, Comparison::with_sprt);
    comparison = earlier.into_iter().fold(comparison, Comparison::with_earlier);
    Ok(args.run.threads.into_iter().fold(comparison, Comparison::with_threads))
}

fn refusal<G: Game>(prefs: &Prefs, error: ComparisonError<G::ConfigError>) -> Failure {
    Failure::Usage(match error {
        ComparisonError::Players(_) => {
            say!(prefs, "compare-players", most = Comparison::<G>::MAX_PLAYERS)
        }
        ComparisonError::SequentialPlayers => say!(prefs, "compare-test-players"),
        ComparisonError::Sprt(SprtError::Order) => say!(prefs, "compare-bounds-order"),
        ComparisonError::Sprt(SprtError::Range(most)) => {
            say!(prefs, "compare-bounds-range", most = most)
        }
        ComparisonError::Different(setting) => say!(prefs, "compare-different", setting = setting),
        ComparisonError::Games(error) => return long_run::cannot_play(prefs, error),
        error => error.to_string(),
    })
}

/// A game's record, and its name.
fn record<G: Game>(game: &PairedGame<'_, G>) -> (String, String) {
    let names: Vec<_> =
        Seat::all(game.played().game().seats()).map(|seat| game.name_in(seat)).collect();
    (format!("{}-{}", game.pair(), game.number()), Record::text_of(game.played(), &names))
}

fn forfeit<G: Game>(prefs: &Prefs, game: &PairedGame<'_, G>) -> Option<String> {
    let (seat, forfeit) = game.played().forfeited()?;
    let what = wording::forfeit(prefs, game.name_in(seat), forfeit);
    Some(say!(prefs, "in-pair", index = game.pair(), what = what))
}

/// A sequential test's bar shows how near it is to deciding.
fn show_progress(prefs: &Prefs, run: &LongRun<'_>, so_far: &ComparisonSummary) {
    let nearness =
        so_far.sprt().map(|status| (100.0 * status.llr.abs() / status.sprt.threshold()) as u64);
    run.bar.set_position(nearness.unwrap_or(so_far.pairs() + 1));
    run.bar.set_prefix(style::count(so_far.pairs() + 1));
    run.bar.set_message(comparison::progress(prefs, so_far));
}

/// The command that ends with the result of the whole comparison. If the summary so far cannot be
/// kept for it, the command that plays the other pairs as a shard.
fn rest(args: &CompareArgs<impl Args>, so_far: &ComparisonSummary, limit: u64) -> String {
    let mut flags = vec![("--seed", Some(so_far.seed().to_string()))];
    flags.extend(match keep(so_far) {
        Some(path) => vec![("--resume", Some(path.display().to_string())), ("--first-pair", None)],
        None => vec![
            ("--resume", None),
            ("--first-pair", Some(so_far.indices().end.to_string())),
            ("--pairs", Some((limit - so_far.pairs()).to_string())),
        ],
    });
    long_run::command_with(&flags, args.run.records.is_some())
}

/// Writes the summary under a name of its own, among the user's saved games.
fn keep(summary: &ComparisonSummary) -> Option<PathBuf> {
    let folder = save_folder::state_folder().ok()?.join("comparisons");
    fs::create_dir_all(&folder).ok()?;
    let name = |copy| folder.join(format!("{}-{}-{copy}.json", summary.game(), summary.seed()));
    let path = (1..).map(name).find(|path| !Path::exists(path))?;
    files::write(&path, &serde_json::to_vec(summary).ok()?, Existing::Keep).ok().map(|()| path)
}
