//! `--help` in Chinese.
//!
//! Its English is the doc comments that clap reads, so `usage.ftl` has only the headings in English.
//! A message is named for where it applies and then for its flag: `usage-go-score--komi` comes
//! before `usage-go--komi`, `usage-score--komi` and `usage--komi`. A command's own is `--about`.

use std::env;

use clap::{Arg, Command};
use ui::{
    say,
    text::{
        messages::{Language, USAGE},
        prefs::Prefs,
        style,
    },
};

use crate::terminal::locale;

/// What is left of a line beside the longest flag. Chinese is broken here, as clap breaks only at spaces.
const HELP_COLUMNS: usize = 46;

/// The command with its help in the user's language.
pub(crate) fn translated(mut command: Command) -> Command {
    // The command line was not read to its end, so these flags have not taken effect.
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let value_of =
        |flag| words.iter().flat_map(|word| word.split('=')).skip_while(|w| *w != flag).nth(1);
    command =
        command.color(value_of("--color").and_then(|when| when.parse().ok()).unwrap_or_default());
    let language =
        value_of("--lang").and_then(|name| name.parse().ok()).unwrap_or_else(locale::language);
    if language == Language::English {
        return command;
    }
    let prefs = &Prefs::new(language, &[USAGE]);
    command.build();
    translate(prefs, command, "")
}

fn translate(prefs: &Prefs, command: Command, parent: &str) -> Command {
    let name = command.get_name().to_owned();
    let scopes =
        [format!("-{parent}-{name}"), format!("-{name}"), format!("-{parent}"), String::new()];
    let find = |key: &str| {
        scopes.iter().find_map(|scope| prefs.try_say(&format!("usage{scope}--{key}"), &[]))
    };

    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples
        .split_once('\n')
        .map(|(_, lines)| format!("{}\n{lines}", say!(prefs, "usage-examples")));
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        say!(prefs, "usage-usage")
    );
    let about = find("about").or(command.get_about().map(ToString::to_string));
    command
        .about(about.unwrap_or_default())
        .after_help(examples.unwrap_or_default())
        .help_template(template)
        .subcommand_help_heading(say!(prefs, "usage-commands"))
        .mut_args(|arg| match find(arg.get_long().unwrap_or(arg.get_id().as_str())) {
            Some(help) => translate_arg(prefs, arg, help),
            None => arg,
        })
        .mut_subcommands(|inner| translate(prefs, inner, &name))
}

fn translate_arg(prefs: &Prefs, arg: Arg, mut help: String) -> Arg {
    let heading = if arg.is_global_set() {
        say!(prefs, "usage-everywhere")
    } else {
        say!(prefs, "usage-options")
    };
    let arg = arg.help_heading(heading).long_help(None);
    if !arg.get_action().takes_values() {
        return arg.help(style::wrap_within(&help, HELP_COLUMNS));
    }
    let values = arg.get_possible_values();
    if !values.is_empty() && !arg.is_hide_possible_values_set() {
        help +=
            &say!(prefs, "usage-values", values = prefs.list(values.iter().map(|v| v.get_name())));
    }
    if let Some(default) = arg.get_default_values().first() {
        help += &say!(prefs, "usage-default", value = default.to_string_lossy());
    }
    arg.help(style::wrap_within(&help, HELP_COLUMNS))
        .hide_possible_values(true)
        .hide_default_value(true)
}
