//! Several steps on one line.

use alloc::vec::Vec;
use core::{iter, str::FromStr};

use common::{Refusal, RefusalKind};

use crate::{action::Action, direction::Direction};

const UP: Action = Action::Step(Direction::Up);
const DOWN: Action = Action::Step(Direction::Down);
const LEFT: Action = Action::Step(Direction::Left);
const RIGHT: Action = Action::Step(Direction::Right);

/// Where one word begins another, the longer comes first.
const WORDS: [(Action, &[&str]); 5] = [
    (Action::Wait, &["wait", ".", "等待", "等", "停", "。"]),
    (UP, &["up", "w", "向上", "上"]),
    (DOWN, &["down", "s", "向下", "下"]),
    (LEFT, &["left", "a", "向左", "左"]),
    (RIGHT, &["right", "d", "向右", "右"]),
];

/// A line of one or more steps, as people type them.
///
/// A step is its name, its key (`w`, `a`, `s`, `d`, `.`) or its Chinese name. Counts follow their
/// steps, unless the line starts with one.
///
/// ```
/// use pacman_core::Steps;
///
/// let steps: Steps = "left left up".parse()?;
/// assert_eq!(steps.actions().len(), 3);
/// for line in ["left 2 up", "2 left up", "aaw", "左左上"] {
///     assert_eq!(line.parse(), Ok(steps.clone()));
/// }
/// # Ok::<(), pacman_core::StepsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Vec<Action>);

impl Steps {
    /// The most steps in one line.
    pub const MAX_LEN: usize = 1000;

    /// The steps in order.
    pub fn actions(&self) -> &[Action] {
        &self.0
    }
}

impl FromStr for Steps {
    type Err = StepsError;

    fn from_str(line: &str) -> Result<Self, StepsError> {
        read(&common::text::tidy(line)).map(Self)
    }
}

/// Why a line is not [`Steps`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepsError {
    /// Something in it is neither a step nor the count of one.
    #[error("a step is up, down, left, right or wait, with a count if you like")]
    Unreadable,
    /// It has more than [`Steps::MAX_LEN`].
    #[error("a line holds at most {} steps", Steps::MAX_LEN)]
    TooMany,
}

impl Refusal for StepsError {
    fn kind(&self) -> RefusalKind {
        RefusalKind::Unreadable
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::TooMany => "too_many_steps",
        }
    }
}

#[derive(Clone, Copy)]
enum Token {
    Step(Action),
    Count(usize),
}

fn read(line: &str) -> Result<Vec<Action>, StepsError> {
    let mut tokens = tokens(&line.to_lowercase()).ok_or(StepsError::Unreadable)?;
    let counts_lead = matches!(tokens.first(), Some(Token::Count(_)));
    if counts_lead {
        tokens.reverse();
    }
    let (mut steps, mut rest) = (Vec::new(), &tokens[..]);
    while !rest.is_empty() || steps.is_empty() {
        let (step, count, length) = match *rest {
            [Token::Step(step), Token::Count(count @ 1..), ..] => (step, count, 2),
            [Token::Step(step), ..] => (step, 1, 1),
            _ => return Err(StepsError::Unreadable),
        };
        if count > Steps::MAX_LEN - steps.len() {
            return Err(StepsError::TooMany);
        }
        steps.extend(iter::repeat_n(step, count));
        rest = &rest[length..];
    }
    if counts_lead {
        steps.reverse();
    }
    Ok(steps)
}

fn tokens(mut line: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    loop {
        line = line.trim_start_matches([' ', ',', '、']);
        if line.is_empty() {
            return Some(tokens);
        }
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (token, length) = match digits {
            0 => step_at_start(line)?,
            _ => (Token::Count(line[..digits].parse().unwrap_or(usize::MAX)), digits),
        };
        tokens.push(token);
        line = &line[length..];
    }
}

fn step_at_start(line: &str) -> Option<(Token, usize)> {
    let mut words =
        WORDS.iter().flat_map(|(step, words)| words.iter().map(move |word| (step, word)));
    let (&step, word) = words.find(|(_, word)| line.starts_with(**word))?;
    Some((Token::Step(step), word.len()))
}

#[cfg(test)]
mod tests {
    use alloc::{format, string::String, vec};

    use proptest::{collection, prelude::*, sample::Index, test_runner::RngSeed};

    use super::*;

    #[test]
    fn steps_are_written_out_counted_or_run_together() {
        for line in
            ["left Left, up", "left 2 up", "2 left up", "aaw", "a2w", "左左上", "向左2、向上"]
        {
            assert_eq!(read(line), Ok(vec![LEFT, LEFT, UP]), "{line}");
        }
        assert_eq!(read("wait down d."), Ok(vec![Action::Wait, DOWN, RIGHT, Action::Wait]));
    }

    #[test]
    fn anything_else_is_refused() {
        for line in ["", ",", "3", "left 0", "left 2 2", "2 left 2", "lef", "dow", "what?"] {
            assert_eq!(read(line), Err(StepsError::Unreadable), "{line}");
        }
        assert_eq!(read("wait 1000").map(|steps| steps.len()), Ok(Steps::MAX_LEN));
        assert_eq!(read("wait 1000 up"), Err(StepsError::TooMany));
        assert_eq!(read("up 99999999999999999999999"), Err(StepsError::TooMany));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_spelling_of_any_steps_is_read_back(runs in collection::vec((0..5usize, any::<Index>(), 1..9usize), 1..9)) {
            let (mut line, mut steps) = (String::new(), Vec::new());
            for (step, spelling, count) in runs {
                let (step, words) = WORDS[step];
                line += &format!("{}{count}", spelling.get(words));
                steps.extend([step].repeat(count));
            }
            prop_assert_eq!(read(&line), Ok(steps));
        }

        #[test]
        fn no_line_gives_too_many_steps(line in "[wasdİ左向 ,.0-9]{0,20}") {
            prop_assert!(read(&line).ok().is_none_or(|steps| (1..=Steps::MAX_LEN).contains(&steps.len())));
        }
    }
}
