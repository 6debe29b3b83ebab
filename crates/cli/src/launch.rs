//! From `main` to an exit status.

use std::{io, process::ExitCode};

use clap::{
    ArgMatches, Args, ColorChoice, Command, FromArgMatches, Parser, error::ErrorKind,
    parser::ValueSource,
};
use clap_complete::Shell;
use common::Seed;
use rand::{TryRng, rngs::SysRng};

use crate::{
    failure::{Failure, Result},
    out, say, style, usage,
    words::{self, Catalogue, Language},
};

#[derive(Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 900)]
struct Everywhere {
    /// Print JSON, one value a line
    #[arg(long, global = true)]
    json: bool,
    /// The language [default: the locale's]
    #[arg(long, global = true, ignore_case = true, value_name = "en|zh-Hans|zh-Hant")]
    #[arg(hide_possible_values = true)]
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
pub fn launch<A: Parser>(catalogues: &[Catalogue], run: impl FnOnce(A) -> Result) -> ExitCode {
    let command = A::command().subcommand(<Completions as clap::CommandFactory>::command());
    let mut command = Everywhere::augment_args(command)
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .max_term_width(style::COLUMNS);
    let matches = command.clone().try_get_matches().unwrap_or_else(|error| match error.kind() {
        ErrorKind::DisplayHelp => usage::translated(command.clone()).get_matches(),
        _ => error.exit(),
    });
    Everywhere::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).take_effect();
    catalogues.iter().copied().for_each(words::load);

    let result = check_order(&command, &matches).and_then(|()| match matches.subcommand() {
        Some(("completions", matches)) => complete(&mut command, matches),
        _ => run(A::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())),
    });
    let Err(failure) = result else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message() {
        out::note(say!("error", message = message));
    }
    failure.status().into()
}

/// A seed that is short enough to read out.
pub fn fresh_seed() -> Result<Seed> {
    let word =
        SysRng.try_next_u64().map_err(|error| Failure::Bad(say!("no-seed", cause = error)))?;
    Ok(Seed::new(word % 1_000_000_000))
}

impl Everywhere {
    fn take_effect(self) {
        out::set_json(self.json);
        self.lang.into_iter().for_each(words::set_language);
        style::set_ascii(self.ascii);
        let has_colour = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        style::set_colour(has_colour && !self.json);
    }
}

/// `GAME --seed 7 simulate` would give the seed to `play`, and so drop it in silence.
fn check_order(command: &Command, matches: &ArgMatches) -> Result {
    let Some((name, inner)) = matches.subcommand() else { return Ok(()) };
    let is_typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let flags = command.get_arguments().filter(|arg| !arg.is_global_set());
    let mut known = flags.filter(|arg| matches.ids().any(|id| id == arg.get_id()));
    if let Some(flag) = known.find(|arg| is_typed(arg.get_id().as_str())) {
        let flag = flag.get_long().unwrap_or_default();
        return Err(Failure::Usage(say!("flag-before-command", flag = flag, command = name)));
    }
    command.find_subcommand(name).map_or(Ok(()), |command| check_order(command, inner))
}

fn complete(command: &mut Command, matches: &ArgMatches) -> Result {
    let shell = Completions::from_arg_matches(matches).unwrap_or_else(|error| error.exit()).shell;
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, command, name, &mut script);
    out::write(&script)
}
