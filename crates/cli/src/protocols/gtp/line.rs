//! Parses GTP commands and formats responses. Nothing here knows Go or does any I/O.

use crate::failure::Result;

/// A command from a controller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The command's optional number, which the response repeats.
    pub id: Option<String>,
    pub command: String,
    pub arguments: Vec<String>,
}

impl Request {
    /// Parses a command. `None` for a blank line or a comment, which gets no response.
    pub fn read(line: &str) -> Option<Self> {
        let is_kept = |&character: &char| {
            character == '\t' || !character.is_control() && character != '\u{feff}'
        };
        let line: String =
            line.chars().take_while(|&character| character != '#').filter(is_kept).collect();
        let mut words = line.split_whitespace().map(str::to_owned).peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        Some(Self { id, command: words.next().unwrap_or_default(), arguments: words.collect() })
    }
}

/// Formats a response without the empty line that ends it. Empty lines in the text are dropped.
pub fn response(id: Option<&str>, answer: Result<&str, &str>) -> String {
    let (sign, text) = answer.map_or_else(|failure| ('?', failure), |success| ('=', success));
    let mut lines = text.split('\n').map(str::trim_end);
    let first = format!("{sign}{} {}\n", id.unwrap_or_default(), lines.next().unwrap_or_default());
    lines.filter(|line| !line.is_empty()).fold(first, |all, line| all + line + "\n")
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, option, prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn comments_tabs_and_control_characters_are_dropped() {
        let arguments = vec!["b".to_owned(), "D4".to_owned()];
        let wanted = Request { id: Some("12".to_owned()), command: "play".to_owned(), arguments };
        assert_eq!(Request::read("\u{feff}12 pl\x07ay\tb  D4\r # why"), Some(wanted));
        assert_eq!(Request::read(" \t# only a comment"), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(19),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_request_survives_its_line(
            id in option::of("[0-9]{1,12}"),
            command in "[a-z_-]{1,9}",
            arguments in vec("[!$-~]{1,5}", 0..4),
        ) {
            let line = format!("{} {command}\t{}", id.as_deref().unwrap_or(""), arguments.join("  "));
            prop_assert_eq!(Request::read(&line), Some(Request { id, command, arguments }));
        }

        #[test]
        fn a_response_has_no_empty_line_and_starts_with_its_sign(text in "[a1 é\n\r]{0,12}", is_success: bool) {
            let written = response(Some("7"), if is_success { Ok(&text) } else { Err(&text) });
            prop_assert!(written.lines().all(|line| !line.trim().is_empty()));
            let first = text.split('\n').next().unwrap().trim();
            let sign = if is_success { '=' } else { '?' };
            prop_assert_eq!(written.lines().next().unwrap()[2..].trim(), first);
            prop_assert!(written.starts_with([sign]));
        }
    }
}
