//! The working of an expression, as a table.

use point24_core::{EvaluateError, Token, Working};

use super::wording;
use crate::{
    say,
    text::{Prefs, style},
};

pub fn text(prefs: &Prefs, working: &Working<'_>) -> String {
    let infix = say!(prefs, "point24-infix", infix = wording::expression(prefs, working.infix));
    let postfix = say!(
        prefs,
        "point24-postfix",
        postfix = spaced(working.postfix.iter().map(|it| token(prefs, it)))
    );
    let ending = match (working.value, working.error) {
        (Some(value), _) => say!(prefs, "point24-value", value),
        (_, Some(EvaluateError::DivisionByZero)) => say!(prefs, "point24-division-by-zero"),
        _ => say!(prefs, "point24-overflow"),
    };
    format!(
        "{}\n{}\n\n{}\n\n{ending}",
        style::wrap(&infix),
        style::wrap(&postfix),
        table(prefs, working)
    )
}

fn table(prefs: &Prefs, working: &Working<'_>) -> String {
    let heading = [
        say!(prefs, "point24-token"),
        say!(prefs, "point24-stack"),
        say!(prefs, "point24-arithmetic"),
    ];
    let mut rows = vec![heading];
    rows.extend(working.steps.iter().map(|step| {
        let arithmetic = step.operation.as_ref().map(|it| wording::operation(prefs, it));
        [token(prefs, &step.token), spaced(&step.stack), arithmetic.unwrap_or_default()]
    }));
    if working.steps.len() == Working::MOST_STEPS {
        rows.push(["...", "", ""].map(String::from));
    }
    let widest = |column: usize| rows.iter().map(|row| style::width(&row[column])).max();
    let [first, second] = [0, 1].map(|column| widest(column).unwrap_or(0) + 2);
    let lines = rows.iter().map(|[token, stack, arithmetic]| {
        let line = style::pad(token, first) + &style::pad(stack, second) + arithmetic;
        line.trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn token(prefs: &Prefs, token: &Token) -> String {
    match token {
        Token::Operator(operator) => wording::operator(prefs, *operator).to_string(),
        other => other.to_string(),
    }
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
