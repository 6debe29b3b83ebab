//! The core's data in the player's words.

use std::{fmt::Display, time::Duration};

use point24_core::{
    Answer, Expression, Fault, Hand, HandError, Operation, Operator, Rational, ReadError, Verdict,
};

use crate::{
    say,
    text::{prefs::Prefs, style},
};

/// The most numbers that a verdict names.
const FEW: usize = 8;

pub fn operator(prefs: &Prefs, operator: Operator) -> char {
    match operator {
        Operator::Multiply => prefs.glyph('×', '*'),
        Operator::Divide => prefs.glyph('÷', '/'),
        other => other.symbol(),
    }
}

pub fn operator_name(prefs: &Prefs, operator: Operator) -> String {
    match operator {
        Operator::Add => say!(prefs, "point24-addition"),
        Operator::Subtract => say!(prefs, "point24-subtraction"),
        Operator::Multiply => say!(prefs, "point24-multiplication"),
        Operator::Divide => say!(prefs, "point24-division"),
    }
}

/// An expression as a schoolbook sets it.
pub fn expression(prefs: &Prefs, expression: &Expression) -> String {
    let mut text = String::new();
    for character in expression.to_string().chars() {
        let follows_a_value = text.ends_with(|last: char| last == ')' || last.is_ascii_digit());
        match character {
            '*' => text.extend([' ', operator(prefs, Operator::Multiply), ' ']),
            '/' => text.extend([' ', operator(prefs, Operator::Divide), ' ']),
            '+' | '-' if follows_a_value => text.extend([' ', character, ' ']),
            _ => text.push(character),
        }
    }
    text
}

pub fn answer(prefs: &Prefs, answer: &Answer) -> String {
    match answer {
        Answer::Expression(written) => style::excerpt(&expression(prefs, written), 60),
        _ => say!(prefs, "point24-impossible"),
    }
}

pub fn operation(prefs: &Prefs, step: &Operation) -> String {
    let operand = |value: Rational| match value.denominator() == 1 && value.numerator() >= 0 {
        true => value.to_string(),
        false => format!("({value})"),
    };
    let (left, right) = (operand(step.left), operand(step.right));
    format!("{left} {} {right} = {}", operator(prefs, step.operator), step.value)
}

pub fn seconds(prefs: &Prefs, time: Duration) -> String {
    say!(prefs, "point24-seconds", seconds = format!("{:.1}", time.as_secs_f64()))
}

/// A verdict with its reason, as a sentence.
pub fn verdict(prefs: &Prefs, verdict: &Verdict, target: i64) -> String {
    match verdict {
        Verdict::Correct => say!(prefs, "point24-correct"),
        Verdict::Unreadable(error) => unreadable(prefs, error),
        Verdict::WrongCards { missing, extra } => match (&missing[..], &extra[..]) {
            (_, []) => say!(prefs, "point24-missing", missing = numbers(prefs, missing)),
            ([], _) => say!(prefs, "point24-extra", extra = numbers(prefs, extra)),
            _ => say!(
                prefs,
                "point24-missing-extra",
                missing = numbers(prefs, missing),
                extra = numbers(prefs, extra)
            ),
        },
        Verdict::DivisionByZero => say!(prefs, "point24-division-by-zero"),
        Verdict::WrongValue { value } => {
            say!(prefs, "point24-wrong-value", value = value, target = target)
        }
        Verdict::WrongClaim => say!(prefs, "point24-wrong-claim"),
        other => other.name().to_owned(),
    }
}

fn numbers(prefs: &Prefs, numbers: &[impl Display]) -> String {
    let named = numbers.iter().take(FEW).map(|number| style::excerpt(&number.to_string(), 24));
    prefs.list(named.chain((numbers.len() > FEW).then(|| say!(prefs, "point24-and-more"))))
}

pub fn unreadable(prefs: &Prefs, error: &ReadError) -> String {
    let column = error.column();
    match error.fault() {
        Fault::Empty => say!(prefs, "point24-fault-empty"),
        Fault::Unknown(word) => {
            say!(prefs, "point24-fault-unknown", column = column, word = style::clean(word))
        }
        Fault::Decimal => say!(prefs, "point24-fault-decimal", column = column),
        Fault::MissingNumber => say!(prefs, "point24-fault-missing-number", column = column),
        Fault::MissingOperator => say!(prefs, "point24-fault-missing-operator", column = column),
        Fault::Unclosed => say!(prefs, "point24-fault-unclosed", column = column),
        Fault::Unopened => say!(prefs, "point24-fault-unopened", column = column),
        Fault::Equation => say!(prefs, "point24-fault-equation", column = column),
        Fault::TooDeep => say!(prefs, "point24-fault-too-deep", most = Expression::MAX_DEPTH),
        _ => error.to_string(),
    }
}

/// The text with a mark under the place where it cannot be read, if that fits the screen.
pub fn pointer(text: &str, error: &ReadError) -> Option<String> {
    let before = style::clean(&text.chars().take(error.column() - 1).collect::<String>());
    let text = style::clean(text);
    let fits = (1..style::COLUMNS - 3).contains(&style::width(&text));
    fits.then(|| format!("  {text}\n  {}^", " ".repeat(style::width(&before))))
}

pub fn bad_hand(prefs: &Prefs, error: &HandError) -> String {
    match error {
        HandError::TooFew | HandError::TooMany => {
            say!(prefs, "point24-hand-size", least = Hand::MIN_LEN, most = Hand::MAX_LEN)
        }
        HandError::TooLarge { number } => {
            say!(
                prefs,
                "point24-too-large",
                number = number,
                most = style::count(Hand::MAX_NUMBER.into())
            )
        }
        HandError::NotANumber { word } => {
            say!(prefs, "point24-not-a-card", word = style::clean(word))
        }
        other => other.to_string(),
    }
}
