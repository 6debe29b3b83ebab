//! Expressions, verdicts and errors of 24 points in the user's language.

use std::{fmt::Display, time::Duration};

use point24_core::{
    Answer, Expression, Fault, Hand, HandError, Numbers, Operation, Operator, Puzzle, Rational,
    ReadError, Verdict,
};

use crate::{
    say,
    text::{Prefs, style},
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

/// An expression as a schoolbook prints it, with `×`, `÷` and spaces around the operators.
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

/// The working as a pupil writes it: `1+2+3×4 = 1+2+12 = 15`.
pub fn working(prefs: &Prefs, expression: &Expression) -> String {
    let set = |line: Expression| {
        let (mut text, mut is_negative) = (String::new(), false);
        for character in line.to_string().chars() {
            if !character.is_ascii_digit() && std::mem::take(&mut is_negative) {
                text.push(')');
            }
            // A negative number after an operator goes in brackets.
            let is_after_minus =
                text.strip_suffix('-').is_some_and(|rest| rest.ends_with(['+', '-', '*', '/']));
            if character.is_ascii_digit() && is_after_minus {
                text.insert(text.len() - 1, '(');
                is_negative = true;
            }
            text.push(character);
        }
        text.extend(is_negative.then_some(')'));
        text.replace('*', prefs.glyph("×", "*")).replace('/', prefs.glyph("÷", "/"))
    };
    let mut lines: Vec<_> = expression.working().map(set).collect();
    if let Ok(value) = expression.evaluate() {
        // Replace the last line with the value, so that a final fraction is not shown twice.
        lines.truncate(lines.len().saturating_sub(1).max(1));
        lines.push(value.to_string());
        lines.dedup();
    }
    lines.join(" = ")
}

/// A verdict with its reason, as a sentence. For a wrong value it shows the answer's working.
pub fn verdict(
    prefs: &Prefs,
    verdict: &Verdict,
    answer: Option<&Answer>,
    puzzle: &Puzzle,
) -> String {
    match (verdict, answer) {
        (Verdict::Correct, _) => say!(prefs, "point24-correct"),
        (Verdict::Unreadable(error), _) => unreadable(prefs, error),
        (Verdict::WrongCards { missing, extra }, _) => {
            let id = match (missing.is_empty(), extra.is_empty()) {
                _ if !puzzle.rules().uses_every_number() => "point24-extra-countdown",
                (_, true) => "point24-missing",
                (true, _) => "point24-extra",
                _ => "point24-missing-extra",
            };
            say!(prefs, id, missing = numbers(prefs, missing), extra = numbers(prefs, extra))
        }
        (Verdict::WrongStep { step, .. }, _) => {
            let working = working(prefs, &step.expression);
            say!(prefs, "point24-wrong-step", working, claimed = step.claimed)
        }
        (Verdict::IllegalStep { step, .. }, _) => {
            say!(prefs, "point24-illegal-step", step = operation(prefs, step))
        }
        (Verdict::DivisionByZero, _) => say!(prefs, "point24-division-by-zero"),
        (Verdict::TooLarge, _) => say!(prefs, "point24-overflow"),
        (Verdict::WrongValue { .. }, Some(Answer::Expression(written))) => {
            say!(
                prefs,
                "point24-wrong-value",
                working = working(prefs, written),
                target = puzzle.target()
            )
        }
        (Verdict::WrongClaim, _) => say!(prefs, "point24-wrong-claim"),
        (Verdict::Undecided, _) => say!(prefs, "point24-undecided", most = Hand::MAX_LEN),
        (other, _) => other.name().to_owned(),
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
            say!(prefs, "point24-fault-unknown", column, word = style::clean(word))
        }
        Fault::Decimal => say!(prefs, "point24-fault-decimal", column),
        Fault::MissingNumber => say!(prefs, "point24-fault-missing-number", column),
        Fault::MissingOperator => say!(prefs, "point24-fault-missing-operator", column),
        Fault::Unclosed => say!(prefs, "point24-fault-unclosed", column),
        Fault::Unopened => say!(prefs, "point24-fault-unopened", column),
        Fault::Equation => say!(prefs, "point24-fault-equation", column),
        Fault::TooDeep => say!(prefs, "point24-fault-too-deep", most = Expression::MAX_DEPTH),
        Fault::TooManySteps => {
            say!(prefs, "point24-fault-too-many-steps", most = Puzzle::MAX_STEPS)
        }
        _ => error.to_string(),
    }
}

/// The text with a mark under the place where it cannot be read, if that fits the screen.
pub fn pointer(text: &str, error: &ReadError) -> Option<String> {
    let text = &text.replace('\n', " ");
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
        HandError::TooManyToJudge => {
            say!(prefs, "point24-hand-size", least = Hand::MIN_LEN, most = Numbers::MAX_LEN)
        }
        HandError::Grouped { word } => say!(prefs, "point24-grouped", word = style::clean(word)),
        HandError::TooLarge { number } => {
            say!(prefs, "point24-too-large", number, most = style::count(Hand::MAX_NUMBER.into()))
        }
        HandError::NotANumber { word } => {
            say!(prefs, "point24-not-a-card", word = style::clean(word))
        }
        other => other.to_string(),
    }
}
