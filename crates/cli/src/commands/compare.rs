use std::{
    error::Error,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use arena::{
    Comparison, ComparisonError, ComparisonSummary, Halt, PairedGame, Record, Shard, Sprt,
    SprtError,
};
use clap::Args;
use common::{Game, Seat, text::tidy};
use ui::{
    play::wording,
    report::{RunReport, comparison},
    say,
    setup::{PlayerSpec, RunKind},
    text::{Prefs, style},
};

use super::{
    GameFlags,
    long_run::{self, Entry, LongRun},
    merge,
    run_args::{RunArgs, TableFlags},
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::{Existing, files, save_folder},
    terminal::signals,
};

/// How often the figures beside the progress bar are worked out again.
const REFRESH: Duration = Duration::from_millis(200);

const EXAMPLES: &str = "\
Examples:
  compare --players bot:search,bot:random --pairs 100
  compare --players 'exec:./new,exec:./old' --sprt 0,5";

#[derive(Args)]
#[group(skip)]
#[command(after_help = EXAMPLES, mut_arg("players", |arg| arg.value_name("A,B[,C...]")))]
pub struct CompareArgs {
    /// How many pairs of games to play [default: 500, or with --sprt a million at most]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pairs: Option<u64>,
    /// Stop once it is clear whether the first player's edge is LOW or HIGH: in logistic Elo in a
    /// game of two seats, otherwise in percentage points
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
    run: RunArgs,
}

/// Plays the pairs that a summary lacks, and stores each pair's entries. As a `dyn Fn` it hides the
/// game's type, so that the rest of the command is compiled only once.
type Play<'a> = &'a dyn Fn(&mut ComparisonSummary, Store<'_>) -> Result;
type Store<'a> = &'a mut dyn FnMut(&ComparisonSummary, Vec<Entry>) -> Result;

fn bounds(text: &str) -> Result<[f64; 2], &'static str> {
    let text = tidy(text);
    let numbers = text.trim_matches(['[', ']']).split(',').map(|number| number.trim().parse().ok());
    let pair = numbers.collect::<Option<Vec<f64>>>().and_then(|numbers| numbers.try_into().ok());
    pair.ok_or("two numbers with a comma between, such as 0,5")
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &CompareArgs, game: &TableFlags<G::Flags>) -> Result {
    let most = Comparison::<G>::MAX_PLAYERS;
    let refuse = |error| refusal::<G::ConfigError>(prefs, error, most);
    let players = setup::given_players(prefs, &args.run.seats)?.unwrap_or_default();
    if !(2..=most).contains(&players.len()) || players.contains(&PlayerSpec::Person(None)) {
        return Err(refuse(ComparisonError::Players(players.len())));
    }
    let sprt = args.sprt.map(|[low, high]| Sprt::new(low, high)).transpose();
    let sprt = sprt.map_err(|error| refuse(error.into()))?;
    let earlier = args.resume.as_deref().map(|path| merge::last_comparison(prefs, G::NAME, path));
    let earlier = earlier.transpose()?;
    let seed = setup::seed(prefs, args.run.seed.or(earlier.as_ref().map(|it| it.seed())))?;
    let others = args.others.as_deref().map(|text| PlayerSpec::read(prefs, text)).transpose()?;
    let kind = RunKind::Comparison { others };
    let (table, entrants) = args.run.table::<G>(prefs, game, kind, players, seed)?;

    let mut plan = table.comparison(entrants).with_first_pair(args.first_pair);
    plan = args.pairs.into_iter().fold(plan, Comparison::with_pairs);
    plan = sprt.into_iter().fold(plan, Comparison::with_sprt);
    plan = earlier.into_iter().fold(plan, Comparison::with_earlier);
    let summary = plan.start().map_err(refuse)?;
    let (plan, wants_record) = (plan.with_stop(signals::stop_flag()), args.run.records.is_some());
    args.play(prefs, RunReport::of::<G>(), summary, plan.pairs(), &|summary, store| {
        let played = plan.run_into(summary, |game| entry(prefs, game, wants_record), store);
        played.map_err(|halt| long_run::failure(prefs, halt))
    })
}

impl CompareArgs {
    fn play(
        &self,
        prefs: &Prefs,
        report: RunReport,
        mut summary: ComparisonSummary,
        limit: u64,
        play: Play<'_>,
    ) -> Result {
        let mut run = LongRun::new(prefs, &self.run, self.sprt.is_none().then_some(limit));
        let (resumed, mut refreshed) = (summary.pairs(), Instant::now());
        let played = play(&mut summary, &mut |so_far, entries| {
            run.store(&entries, &mut || Ok(()))?;
            if !run.bar.is_hidden() && refreshed.elapsed() >= REFRESH {
                // The bar of a sequential test shows how near the test is to deciding.
                let nearness = so_far.sprt().map(|it| 100.0 * it.llr.abs() / it.sprt.threshold());
                run.bar.set_position(nearness.map_or(so_far.pairs() + 1, |it| it as u64));
                run.bar.set_prefix(style::count(so_far.pairs() + 1));
                run.bar.set_message(comparison::progress(prefs, so_far));
                refreshed = Instant::now();
            }
            Ok(())
        });
        let rest = || self.rest(prefs, &summary, limit);
        let rest = (summary.pairs() < limit && !summary.is_settled()).then_some(&rest as _);
        run.end(report, &summary.clone().into(), summary.pairs() > resumed, played.err(), rest)
    }

    /// A message with the command that resumes the comparison. If the summary so far cannot be
    /// saved, the command plays the remaining pairs as a separate shard instead.
    fn rest(&self, prefs: &Prefs, so_far: &ComparisonSummary, limit: u64) -> String {
        let saved = save(so_far).map(|path| path.display().to_string());
        let mut flags = vec![("--seed", Some(so_far.seed().to_string()))];
        flags.push(("--first-pair", saved.is_none().then(|| so_far.indices().end.to_string())));
        flags.extend(
            saved.is_none().then(|| ("--pairs", Some((limit - so_far.pairs()).to_string()))),
        );
        flags.push(("--resume", saved));
        let command = long_run::command_with(&flags, self.run.records.is_some());
        say!(prefs, "compare-rest", pairs = style::count(so_far.pairs()), command)
    }
}

fn refusal<E: Error>(prefs: &Prefs, error: ComparisonError<E>, most_players: usize) -> Failure {
    Failure::Usage(match error {
        ComparisonError::Players(_) => say!(prefs, "compare-players", most = most_players),
        ComparisonError::SequentialPlayers => say!(prefs, "compare-test-players"),
        ComparisonError::SequentialWithoutWins => say!(prefs, "compare-test-unwinnable"),
        ComparisonError::Sprt(SprtError::Order) => say!(prefs, "compare-bounds-order"),
        ComparisonError::Sprt(SprtError::Range(n)) => say!(prefs, "compare-bounds-range", most = n),
        ComparisonError::Different(setting) => say!(prefs, "compare-different", setting),
        ComparisonError::Games(error) => return long_run::failure(prefs, Halt::Play(error)),
        error => error.to_string(),
    })
}

fn entry<G: Game>(prefs: &Prefs, game: &PairedGame<'_, G>, wants_record: bool) -> Entry {
    let (played, pair) = (game.played(), game.pair());
    let record = wants_record.then(|| {
        let names: Vec<_> = Seat::all(played.game().seats()).map(|it| game.name_in(it)).collect();
        (format!("{pair}-{}", game.number()), Record::text_of(played, &names))
    });
    let forfeit = played.forfeited().map(|(seat, why)| {
        say!(
            prefs,
            "in-pair",
            index = pair,
            what = wording::forfeit(prefs, game.name_in(seat), why)
        )
    });
    Entry { record, forfeit, ..Entry::default() }
}

/// Writes the summary to a new file beside the user's saved games.
fn save(summary: &ComparisonSummary) -> Option<PathBuf> {
    let folder = save_folder::state_folder().ok()?.join("comparisons");
    save_folder::create_private(&folder).ok()?;
    let name = |copy| folder.join(format!("{}-{}-{copy}.json", summary.game(), summary.seed()));
    let path = (1..).map(name).find(|path| !Path::exists(path))?;
    files::write(&path, &serde_json::to_vec(summary).ok()?, Existing::Keep).ok().map(|()| path)
}
