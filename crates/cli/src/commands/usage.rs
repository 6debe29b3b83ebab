//! `-h`, `--help`, and the error messages for an invalid command line.
//!
//! The English help comes from the doc comments that clap reads. `usage.ftl` has the Chinese, and
//! the English texts that differ between games. A message's name gives the game, the command and
//! the flag, and the most specific wins: `usage-go-score--komi`, `usage-score--komi`,
//! `usage-go--komi`, `usage--komi`. A command's own description ends in `--about`.

use std::{env, process};

use clap::{
    Arg, Command, Error,
    builder::PossibleValue,
    error::{ContextKind, ErrorKind},
};
use ui::{
    say,
    setup::{BotKind, Effort},
    text::{Language, Prefs, messages::USAGE, style},
};

use super::GameFlags;
use crate::terminal::{locale, out};

/// The width to which Chinese help is wrapped beside the flags, since clap wraps only at spaces.
const HELP_COLUMNS: usize = 46;
/// The most lines of `-h`.
const SHORT_LINES: usize = 36;
/// The commands and flags that `-h` leaves out first, when it cannot show them all.
const ADVANCED: &str = "play simulate compare merge completions help perft uci gtp pgn sgf \
    timeout movetime engine force save encoding pieces fen chess960 ko komi deal max-ticks threads";

/// What the help needs to know of a game, so that it offers nothing that the game lacks.
pub struct GameHelp {
    /// The last word of the game's command.
    name: &'static str,
    /// The game's file format: `pgn`, `sgf` or `none`.
    format: &'static str,
    /// The kinds of seat that `--players` takes, besides people.
    seats: Vec<String>,
    /// The commands and flags that do nothing in this game. They are still accepted.
    lacks: Vec<&'static str>,
}

impl GameHelp {
    pub fn of<G: GameFlags>() -> Self {
        let format = G::FORMAT.map_or("none", |format| format.extension);
        let bots =
            [BotKind::Random, BotKind::Greedy, BotKind::Search(Effort::Usual), BotKind::Mcts(None)];
        let bots = bots.into_iter().filter(|&kind| G::BOTS.entrant(kind).is_some());
        let engine = [("pgn", "uci:COMMAND"), ("sgf", "gtp:COMMAND")].into_iter();
        let programs = engine.filter(|it| it.0 == format).map(|it| it.1).chain(["exec:COMMAND"]);
        let lacks = [
            (G::BOTS.search.is_none(), "level"),
            (G::BOTS.rated.is_none(), "elo"),
            (G::judge(None).is_none(), "coach no-coach practice"),
            (format == "none", "movetime engine output openings opening-plies puzzles"),
            (format == "none", "since until encoding"),
            (format != "pgn", "opening position"),
            (format != "none", "seats others"),
        ];
        Self {
            name: G::COMMAND.rsplit(' ').next().unwrap_or_default(),
            format,
            seats: bots.map(|kind| kind.to_string()).chain(programs.map(String::from)).collect(),
            lacks: lacks.iter().filter(|it| it.0).flat_map(|it| it.1.split(' ')).collect(),
        }
    }
}

/// Prints the help or the error with which parsing of the command line ended, and exits.
pub(crate) fn exit(mut command: Command, games: &[GameHelp], error: &Error) -> ! {
    // Parsing stopped early, so `--lang` and `--color` must be found in the raw arguments.
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let value_of =
        |flag| words.iter().flat_map(|word| word.split('=')).skip_while(|w| *w != flag).nth(1);
    let language =
        value_of("--lang").and_then(|name| name.parse().ok()).unwrap_or_else(locale::language);
    let is_translated = error.use_stderr() && language != Language::English;
    if error.kind() != ErrorKind::DisplayHelp && !is_translated {
        error.exit();
    }
    command =
        command.color(value_of("--color").and_then(|when| when.parse().ok()).unwrap_or_default());
    command.build();

    let prefs = &Prefs::new(language, &[USAGE]);
    let game_named = |name: &str| games.iter().find(|game| game.name == name);
    let (mut parent, mut game) = (String::new(), game_named(command.get_name()));
    for word in words.iter().skip(1).filter(|word| *word != "help") {
        if let Some(inner) = command.find_subcommand(word).cloned() {
            (parent, command) = (command.get_name().to_owned(), inner);
            game = game.or(game_named(word));
        }
    }
    let mut command = Help { prefs, game }.adapt(command, &parent);
    if is_translated {
        out::error(prefs, refusal(prefs, &command, error));
        process::exit(error.exit_code());
    }
    // A closed pipe is no failure, as with any other output.
    let _ = match words.iter().any(|word| word == "-h") {
        true => shorten(prefs, command).print_help(),
        false => command.print_help(),
    };
    process::exit(0)
}

/// The help of one game, or of `board` itself, in one language.
struct Help<'a> {
    prefs: &'a Prefs,
    game: Option<&'a GameHelp>,
}

impl Help<'_> {
    fn adapt(&self, command: Command, parent: &str) -> Command {
        let (prefs, name) = (self.prefs, command.get_name().to_owned());
        let lacks = |word: &str| self.game.is_some_and(|game| game.lacks.contains(&word));
        let usage = command.clone().render_usage().to_string();
        let usage = (usage.trim_start_matches("Usage: "))
            .replace("[OPTIONS]", &say!(prefs, "usage-any-options"))
            .replace("[COMMAND]", &say!(prefs, "usage-any-command"));
        let examples = examples(prefs, &command);
        let template = format!(
            "{{before-help}}{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            say!(prefs, "usage-usage")
        );
        let command =
            self.with_about(command, parent).override_usage(usage).help_template(template);
        (if examples.is_empty() { command } else { command.before_help(examples) })
            .after_help(None::<&str>)
            .subcommand_help_heading(say!(prefs, "usage-commands"))
            .mut_args(|arg| {
                let flag = arg.get_long().unwrap_or(arg.get_id().as_str()).to_owned();
                let is_hidden = arg.is_hide_set() || lacks(&flag);
                self.with_help(arg.hide(is_hidden), self.find(parent, &name, &flag))
            })
            .mut_subcommands(|inner| {
                let is_hidden = inner.is_hide_set() || lacks(inner.get_name());
                self.with_about(inner, &name).hide(is_hidden)
            })
    }

    fn find(&self, parent: &str, name: &str, key: &str) -> Option<String> {
        let of_game = |game: &GameHelp| {
            vec![("format", game.format.to_owned()), ("seats", self.prefs.either(&game.seats))]
        };
        let values = self.game.map(of_game).unwrap_or_default();
        [format!("-{parent}-{name}"), format!("-{name}"), format!("-{parent}"), String::new()]
            .iter()
            .find_map(|scope| self.prefs.try_say(&format!("usage{scope}--{key}"), &values))
    }

    fn with_about(&self, command: Command, parent: &str) -> Command {
        match self.find(parent, command.get_name(), "about") {
            Some(about) => command.about(about).long_about(None::<&str>),
            None => command,
        }
    }

    fn with_help(&self, arg: Arg, help: Option<String>) -> Arg {
        let prefs = self.prefs;
        let heading = match arg.is_positional() {
            true => "usage-arguments",
            false if arg.is_global_set() => "usage-everywhere",
            false => "usage-options",
        };
        let arg = arg.help_heading(say!(prefs, heading));
        let Some(mut help) = help else { return with_values_explained(arg) };
        if prefs.language() == Language::English {
            return arg.help(help).long_help(None);
        }
        if !arg.get_action().takes_values() {
            return arg.help(style::wrap_within(&help, HELP_COLUMNS)).long_help(None);
        }
        let values = arg.get_possible_values();
        if !values.is_empty() && !arg.is_hide_possible_values_set() {
            let values = prefs.list(values.iter().map(|it| it.get_name()));
            help += &say!(prefs, "usage-values", values);
        }
        if let Some(default) = arg.get_default_values().first() {
            help += &say!(prefs, "usage-default", value = default.to_string_lossy());
        }
        let arg = arg.help(style::wrap_within(&help, HELP_COLUMNS)).long_help(None);
        arg.hide_possible_values(true).hide_default_value(true)
    }
}

/// Adds the meaning of each of a flag's values to its help, as clap's compact layout omits them.
fn with_values_explained(arg: Arg) -> Arg {
    let explain =
        |value: &PossibleValue| Some(format!("\n{}: {}", value.get_name(), value.get_help()?));
    match arg.get_possible_values().iter().map(explain).collect::<Option<String>>() {
        Some(values) if !values.is_empty() => {
            let help = format!("{}{values}", arg.get_help().cloned().unwrap_or_default());
            arg.help(help).hide_possible_values(true)
        }
        _ => arg,
    }
}

/// What is typed to run the command, such as `board chess review`.
fn whole_name(command: &Command) -> &str {
    command.get_bin_name().unwrap_or(command.get_name())
}

/// A command's examples, with the game's name put before those of the shared commands.
fn examples(prefs: &Prefs, command: &Command) -> String {
    let (name, whole_name) = (command.get_name(), whole_name(command));
    let complete = |line: &str| match line.trim_start().strip_prefix(name) {
        Some(rest) => format!("\n  {whole_name}{rest}"),
        None => format!("\n{line}"),
    };
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let lines: String = text.lines().skip(1).map(complete).collect();
    if lines.is_empty() { lines } else { say!(prefs, "usage-examples") + &lines }
}

/// The help with as much left out as it takes to fit [`SHORT_LINES`].
fn shorten(prefs: &Prefs, command: Command) -> Command {
    let more = say!(prefs, "usage-more", command = whole_name(&command));
    let mut command = command.after_help(more).mut_args(|arg| match arg.get_long() {
        Some("help" | "version" | "color" | "ascii") => arg.hide(true),
        Some(_) => arg.help_heading(say!(prefs, "usage-options")),
        None => arg,
    });
    let fits = |it: &Command| it.clone().render_help().to_string().lines().count() <= SHORT_LINES;
    let hide = |command: Command, names: &str| {
        let is_named = |name: &str| names.split(' ').any(|it| it == name);
        command
            .mut_args(|it| if it.get_long().is_some_and(is_named) { it.hide(true) } else { it })
            .mut_subcommands(|it| if is_named(it.get_name()) { it.hide(true) } else { it })
    };
    let flags = command.get_arguments().filter(|it| !it.is_global_set());
    let flags: Vec<_> = flags.filter_map(Arg::get_long).map(String::from).collect();
    for names in ["json", ADVANCED].into_iter().chain(flags.iter().rev().map(String::as_str)) {
        if !fits(&command) {
            command = hide(command, names);
        }
    }
    command
}

/// The message for an invalid command line in a language other than clap's English.
fn refusal(prefs: &Prefs, command: &Command, error: &Error) -> String {
    let context =
        |kind| style::clean(&error.get(kind).map(ToString::to_string).unwrap_or_default());
    let (flag, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::UnknownArgument => say!(prefs, "usage-unknown", word = flag),
        ErrorKind::InvalidSubcommand => {
            say!(prefs, "usage-unknown", word = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidValue if value.is_empty() => say!(prefs, "usage-no-value", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(prefs, "usage-bad-value", flag, value)
        }
        ErrorKind::ArgumentConflict => {
            say!(prefs, "usage-conflict", flag, other = context(ContextKind::PriorArg))
        }
        ErrorKind::MissingRequiredArgument => say!(prefs, "usage-missing", flag),
        _ => say!(prefs, "usage-unreadable"),
    };
    let meant = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    let meant = (!meant.is_empty()).then(|| say!(prefs, "usage-meant", word = meant));
    // The value parser's message is in English, so show the flag's translated help instead.
    let arg = command.get_arguments().find(|arg| arg.to_string() == flag);
    let help = arg.and_then(Arg::get_help).map(ToString::to_string);
    let more = say!(prefs, "usage-more", command = whole_name(command));
    [Some(cause), meant, help, Some(more)].into_iter().flatten().collect::<Vec<_>>().join("\n")
}
