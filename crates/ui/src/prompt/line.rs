//! What a typed line asks for.

use common::text::{narrow, tidy};

/// The most bytes in a line.
pub const LINE_LIMIT: usize = 64 * 1024;

/// What came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A line, without its ending. Bytes that are not UTF-8 have become U+FFFD.
    Line(String),
    /// A line past [`LINE_LIMIT`]. It has been skipped.
    TooLong,
    /// The end of input, or Ctrl-C at a prompt.
    End,
}

impl Input {
    /// Whether it is a wish to leave.
    pub fn is_quit(&self) -> bool {
        match self {
            Self::Line(line) => TypedLine::read(line, &[]).command() == Some(Command::Quit),
            other => *other == Self::End,
        }
    }
}

/// The commands that every prompt knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Help,
    Rules,
    Show,
    Moves,
    Hint,
    Undo,
    History,
    Save,
    Level,
    Review,
    Practice,
    Again,
    Quit,
}

/// Each command's own word first, and then the others for it.
const WORDS: &[(Command, &[&str])] = &[
    (Command::Help, &["help", "?", "帮助", "幫助", "说明", "說明"]),
    (Command::Rules, &["rules", "规则", "規則"]),
    (Command::Show, &["show", "board", "显示", "顯示", "棋盘", "棋盤"]),
    (Command::Moves, &["moves", "选项", "選項", "走法", "着法", "著法"]),
    (Command::Hint, &["hint", "提示"]),
    (Command::Undo, &["undo", "takeback", "撤销", "撤銷", "復原", "悔棋"]),
    (Command::History, &["history", "历史", "歷史", "记录", "記錄", "紀錄"]),
    (Command::Save, &["save", "保存", "儲存", "存档", "存檔"]),
    (Command::Level, &["level", "难度", "難度", "级别", "等級"]),
    (Command::Review, &["review", "复盘", "覆盤", "復盤"]),
    (Command::Practice, &["practice", "practise", "练习", "練習"]),
    (Command::Again, &["again", "再来", "再來", "再来一局", "再來一局"]),
    (Command::Quit, &["quit", "exit", "退出", "离开", "離開"]),
];

/// A line, with a game's Chinese words put into English.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TypedLine<'a> {
    /// The whole line, tidied.
    pub line: String,
    /// What follows the first word, as it was typed: a file's name must not be tidied.
    pub argument: &'a str,
}

impl Command {
    fn takes_argument(self) -> bool {
        matches!(self, Self::Help | Self::Save | Self::Level | Self::Again)
    }
}

impl<'a> TypedLine<'a> {
    pub fn read(typed: &'a str, aliases: &[(&str, &str)]) -> Self {
        let is_space = |character| narrow(character) == ' ';
        let typed = typed.trim_matches(is_space);
        let argument =
            typed.split_once(is_space).map_or("", |(_, rest)| rest.trim_matches(is_space));
        let mut read = Self { line: tidy(typed), argument };
        // Chinese needs no space after a verb.
        let alias = aliases.iter().filter(|(alias, _)| read.line.starts_with(alias));
        if read.command().is_none()
            && let Some((alias, word)) = alias.max_by_key(|(alias, _)| alias.len())
        {
            read.line = tidy(&format!("{word} {}", &read.line[alias.len()..]));
        }
        read
    }

    /// The first word in lower case, and the rest.
    pub fn words(&self) -> (String, &str) {
        let (word, rest) = self.line.split_once(' ').unwrap_or((&self.line, ""));
        (word.to_lowercase(), rest)
    }

    pub fn command(&self) -> Option<Command> {
        let (word, rest) = self.words();
        let (command, _) = WORDS.iter().find(|(_, words)| words.contains(&word.as_str()))?;
        (rest.is_empty() || command.takes_argument()).then_some(*command)
    }

    /// The command that the line may be a slip for.
    pub fn near_command(&self) -> Option<&'static str> {
        let (word, rest) = self.words();
        let is_near = |known: &&str| {
            (3..12).contains(&word.len()) && strsim::damerau_levenshtein(known, &word) <= 1
        };
        let fitting =
            WORDS.iter().filter(|(command, _)| rest.is_empty() || *command == Command::Save);
        fitting.map(|(_, words)| words[0]).find(is_near)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_language_do_not_matter() {
        for typed in ["undo", "\u{feff} ＵＮＤＯ\r", "悔棋"] {
            assert_eq!(TypedLine::read(typed, &[]).command(), Some(Command::Undo), "{typed}");
        }
    }

    #[test]
    fn the_longest_alias_wins_and_needs_no_space() {
        let aliases = [("盖", "lid"), ("盖牌", "cover")];
        assert_eq!(TypedLine::read("盖牌Ｓ７", &aliases).line, "cover S7");
    }

    #[test]
    fn a_file_keeps_its_name() {
        assert_eq!(TypedLine::read("保存　My  ｇame.jsonl ", &[]).argument, "My  ｇame.jsonl");
    }

    #[test]
    fn a_slip_suggests_its_command() {
        assert_eq!(TypedLine::read("hlep", &[]).near_command(), Some("help"));
        assert_eq!(TypedLine::read("what", &[]).near_command(), None);
        assert_eq!(TypedLine::read("move e2 e9", &[]).near_command(), None);
    }
}
