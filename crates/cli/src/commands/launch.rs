//! From `main` to an exit status.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use clap::{
    ArgMatches, Args, ColorChoice, Command, FromArgMatches, Parser, error::ErrorKind,
    parser::ValueSource,
};
use clap_complete::Shell;
use ui::{
    say,
    text::{
        messages::{Catalogue, Language},
        prefs::{Mode, Prefs},
        style,
    },
};

use super::usage;
use crate::{
    failure::{Failure, FileFault, Result},
    terminal::{locale, out, signals},
};

#[derive(Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 900)]
struct GlobalArgs {
    /// Print JSON, one value a line
    #[arg(long, global = true)]
    json: bool,
    /// The language [default: the locale's]
    #[arg(long, global = true, value_name = "en|zh-Hans|zh-Hant")]
    lang: Option<Language>,
    /// When to use colour; auto obeys NO_COLOR
    #[arg(long, global = true, default_value = "auto", value_name = "WHEN")]
    color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
}

/// Print shell completions
#[derive(Parser)]
#[command(name = "completions")]
struct Completions {
    /// The shell to complete in
    shell: Shell,
}

/// Reads the command line into `A`, loads the program's catalogues, and runs it.
///
/// The flags that work everywhere, `--version` and `completions` are added here.
pub fn launch<A: Parser>(
    catalogues: &[Catalogue],
    run: impl FnOnce(&Prefs, A) -> Result,
) -> ExitCode {
    let command = A::command().subcommand(<Completions as clap::CommandFactory>::command());
    let mut command = GlobalArgs::augment_args(command)
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .max_term_width(style::COLUMNS);
    let matches = command.clone().try_get_matches().unwrap_or_else(|error| match error.kind() {
        ErrorKind::DisplayHelp => usage::translated(command.clone()).get_matches(),
        _ => error.exit(),
    });
    signals::survive_size_limit();
    let global = GlobalArgs::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let prefs = &global.prefs(catalogues);

    let result = check_order(prefs, &command, &matches).and_then(|()| match matches.subcommand() {
        Some(("completions", matches)) => complete(&mut command, matches),
        _ => run(prefs, A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())),
    });
    if let Some(message) = result.as_ref().err().and_then(|failure| failure.message(prefs)) {
        out::error(prefs, message);
    }
    signals::die_if_stopped();
    let Err(failure) = result else { return ExitCode::SUCCESS };
    ExitCode::from(match failure {
        Failure::Closed | Failure::Left => 0,
        Failure::Usage(_) | Failure::File(_, FileFault::IsInput) => 2,
        Failure::Interrupted => 130,
        _ => 1,
    })
}

impl GlobalArgs {
    fn prefs(self, catalogues: &[Catalogue]) -> Prefs {
        let mut prefs = Prefs::new(self.lang.unwrap_or_else(locale::language), catalogues);
        prefs.today = Some(chrono::Local::now().format("%Y.%m.%d").to_string());
        prefs.mode = match self.json {
            true => Mode::Json,
            false if io::stdin().is_terminal() && io::stdout().is_terminal() => Mode::Terminal,
            false => Mode::Transcript,
        };
        let wants_colour = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        (prefs.has_colour, prefs.is_ascii) = (wants_colour && !self.json, self.ascii);
        prefs
    }
}

/// `GAME --seed 7 simulate` would give the seed to `play`, and so drop it in silence.
fn check_order(prefs: &Prefs, command: &Command, matches: &ArgMatches) -> Result {
    let Some((name, inner)) = matches.subcommand() else { return Ok(()) };
    let is_typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let flags = command.get_arguments().filter(|arg| !arg.is_global_set());
    let mut known = flags.filter(|arg| matches.ids().any(|id| id == arg.get_id()));
    if let Some(flag) = known.find(|arg| is_typed(arg.get_id().as_str())) {
        let flag = flag.get_long().unwrap_or_default();
        return Err(Failure::Usage(say!(
            prefs,
            "flag-before-command",
            flag = flag,
            command = name
        )));
    }
    command.find_subcommand(name).map_or(Ok(()), |command| check_order(prefs, command, inner))
}

fn complete(command: &mut Command, matches: &ArgMatches) -> Result {
    let shell = Completions::from_arg_matches(matches).unwrap_or_else(|error| error.exit()).shell;
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, command, name, &mut script);
    out::write(&script)
}
