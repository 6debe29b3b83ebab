//! The `main` of every program: parses the command line, runs it, and gives the exit status.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use clap::{ArgMatches, Args, ColorChoice, Command, FromArgMatches, Parser, parser::ValueSource};
use clap_complete::Shell;
use ui::{
    say,
    setup::PlayerSpec,
    text::{Catalogue, Language, Mode, Prefs, style},
};

use super::{GameHelp, usage};
use crate::{
    failure::{Failure, FileFault, Result},
    terminal::{Console, locale, out, signals},
};

#[derive(Args)]
#[command(next_help_heading = "Everywhere", next_display_order = 900)]
struct GlobalArgs {
    /// Print JSON, one value a line
    #[arg(long, global = true)]
    json: bool,
    /// en, zh-Hans or zh-Hant [default: the locale's]
    #[arg(long, global = true, value_name = "LANGUAGE")]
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

/// Parses the command line into `A`, loads the program's catalogues, and calls `run`.
///
/// The flags that work everywhere, `--version` and `completions` are added here.
pub fn launch<A: Parser>(
    catalogues: &[Catalogue],
    games: fn() -> Vec<GameHelp>,
    run: impl FnOnce(&Prefs, A) -> Result,
) -> ExitCode {
    let command = A::command().subcommand(<Completions as clap::CommandFactory>::command());
    let mut command = GlobalArgs::augment_args(command)
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .max_term_width(style::COLUMNS);
    let matches = command.clone().try_get_matches();
    let matches = matches.unwrap_or_else(|error| usage::exit(command.clone(), &games(), &error));
    signals::survive_size_limit();
    // An older Windows console prints escape codes as text, until this call turns them on.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    let global = GlobalArgs::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let prefs = &global.prefs(catalogues);

    let result = check_order(prefs, &command, &matches).and_then(|()| match matches.subcommand() {
        Some(("completions", matches)) => complete(&mut command, matches),
        None if let Some(players) = ask_who_plays(prefs, &command, &matches)? => {
            run(prefs, A::parse_from([command.get_name(), &format!("--players={players}")]))
        }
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

/// Refuses a flag before a command, as in `GAME --seed 7 simulate`, where it would be ignored.
fn check_order(prefs: &Prefs, command: &Command, matches: &ArgMatches) -> Result {
    let Some((name, inner)) = matches.subcommand() else { return Ok(()) };
    if let Some(flag) = typed_flag(command, matches) {
        return Err(Failure::Usage(say!(prefs, "flag-before-command", flag, command = name)));
    }
    command.find_subcommand(name).map_or(Ok(()), |command| check_order(prefs, command, inner))
}

/// The first flag that was typed for this command, apart from those that work everywhere.
fn typed_flag<'a>(command: &'a Command, matches: &ArgMatches) -> Option<&'a str> {
    let is_typed = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
    let flags = command.get_arguments().filter(|arg| !arg.is_global_set());
    let mut known = flags.filter(|arg| matches.ids().any(|id| id == arg.get_id()));
    known.find(|arg| is_typed(arg.get_id().as_str())).map(|it| it.get_long().unwrap_or_default())
}

/// Asks for the value of `--players`, if the game has the message `NAME-ask-players` and was
/// started at a terminal with no flags. `None` means the default players.
fn ask_who_plays(prefs: &Prefs, command: &Command, matches: &ArgMatches) -> Result<Option<String>> {
    let is_bare = prefs.is_interactive() && typed_flag(command, matches).is_none();
    let advice = prefs.try_say(&format!("{}-ask-players", command.get_name()), &[]);
    let Some(advice) = advice.filter(|_| is_bare) else { return Ok(None) };
    out::line(style::wrap(&advice))?;
    let read = |answer: &str| match answer.replace('、', ",") {
        players if players.is_empty() => Ok(None),
        players => PlayerSpec::list(prefs, &players)
            .map(|_| Some(players))
            .map_err(|_| style::wrap(&advice)),
    };
    Console::open(prefs).question(&say!(prefs, "who-plays"), &read)?.ok_or(Failure::Left)
}

fn complete(command: &mut Command, matches: &ArgMatches) -> Result {
    let shell = Completions::from_arg_matches(matches).unwrap_or_else(|error| error.exit()).shell;
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, command, name, &mut script);
    out::write(&script)
}
