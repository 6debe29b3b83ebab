//! What a typed line asks for.

use common::text::{narrow, tidy};

use crate::text::Command;

/// The most bytes in a line.
pub const LINE_LIMIT: usize = 64 * 1024;

/// What the terminal read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A line, without its ending. Bytes that are not UTF-8 have become U+FFFD.
    Line(String),
    /// A line longer than [`LINE_LIMIT`]. It has been skipped.
    TooLong,
    /// The end of input, or Ctrl-C at a prompt.
    End,
}

impl Input {
    /// Whether the user wants to leave.
    pub fn is_quit(&self) -> bool {
        match self {
            Self::Line(line) => Command::read(&tidy(line), &[Command::Quit]).is_some(),
            other => *other == Self::End,
        }
    }
}

/// A line, with a game's Chinese words put into English.
#[derive(Debug, PartialEq, Eq)]
pub struct TypedLine<'a> {
    /// The whole line, [tidied](tidy).
    pub line: String,
    /// The command that the line names, if the prompt accepts that command.
    pub command: Option<Command>,
    /// What follows the first word, exactly as it was typed, since it may be a file's name.
    pub argument: &'a str,
}

impl<'a> TypedLine<'a> {
    /// Parses a line for a prompt that accepts `commands`. Each alias pairs one of the game's
    /// Chinese words with the English word that replaces it at the start of a line.
    pub fn read(typed: &'a str, commands: &[Command], aliases: &[(&str, &str)]) -> Self {
        let is_space = |character| narrow(character) == ' ';
        let typed = typed.trim_matches(is_space);
        let argument =
            typed.split_once(is_space).map_or("", |(_, rest)| rest.trim_matches(is_space));
        let mut line = tidy(typed);
        let command = Command::read(line.split(' ').next().unwrap_or_default(), commands)
            .filter(|command| argument.is_empty() || command.takes_argument());
        // Chinese has no space after a verb, so an alias is matched as a prefix.
        let fitting = aliases.iter().filter(|(alias, _)| line.starts_with(alias));
        if let (None, Some((alias, word))) = (command, fitting.max_by_key(|it| it.0.len())) {
            line = tidy(&format!("{word} {}", &line[alias.len()..]));
        }
        Self { line, command, argument }
    }

    /// The first word in lower case, and the rest.
    pub fn words(&self) -> (String, &str) {
        let (word, rest) = self.line.split_once(' ').unwrap_or((&self.line, ""));
        (word.to_lowercase(), rest)
    }

    /// The word of a command that the line is one typing error away from.
    pub fn near_command(&self, commands: &[Command]) -> Option<&'static str> {
        let (word, rest) = self.words();
        let is_near = |known: &&str| {
            (3..12).contains(&word.len()) && strsim::damerau_levenshtein(known, &word) == 1
        };
        let fitting = commands.iter().filter(|&&it| rest.is_empty() || it == Command::Save);
        fitting.map(|command| command.word()).find(is_near)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMMANDS: &[Command] = &[Command::Undo, Command::Help, Command::Moves, Command::Save];

    fn read(typed: &str) -> TypedLine<'_> {
        TypedLine::read(typed, COMMANDS, &[("盖", "lid"), ("盖牌", "cover")])
    }

    #[test]
    fn case_width_and_language_do_not_matter() {
        for typed in ["undo", "\u{feff} ＵＮＤＯ\r", "悔棋"] {
            assert_eq!(read(typed).command, Some(Command::Undo), "{typed}");
        }
    }

    #[test]
    fn a_prompt_knows_only_its_own_commands() {
        assert_eq!(read("hint").command, None);
    }

    #[test]
    fn the_longest_alias_wins_and_needs_no_space() {
        assert_eq!(read("盖牌Ｓ７").line, "cover S7");
    }

    #[test]
    fn a_file_keeps_its_name() {
        assert_eq!(read("保存　My  ｇame.jsonl ").argument, "My  ｇame.jsonl");
    }

    #[test]
    fn a_typing_error_suggests_its_command() {
        let near = ["hlep", "what", "move e2 e9"].map(|typed| read(typed).near_command(COMMANDS));
        assert_eq!(near, [Some("help"), None, None]);
    }
}
