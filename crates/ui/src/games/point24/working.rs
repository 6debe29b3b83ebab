//! An expression worked out on a stack.

use point24_core::{EvaluateError, Expression, Rational, Step, Token};
use serde::{Serialize, Serializer};

use super::wording;
use crate::{
    say,
    text::{Prefs, style},
};

/// The most steps shown. Each holds the whole stack, so a long expression would need much memory.
const MOST_STEPS: usize = 1000;

/// An expression with its postfix form and the steps that evaluate it.
#[derive(Serialize)]
pub struct Working<'a> {
    infix: &'a Expression,
    postfix: &'a [Token],
    steps: Vec<Step>,
    pub value: Option<Rational>,
    #[serde(serialize_with = "name_error")]
    error: Option<EvaluateError>,
}

impl<'a> Working<'a> {
    pub fn of(infix: &'a Expression) -> Self {
        let steps = infix.steps().map_while(Result::ok).take(MOST_STEPS).collect();
        let value = infix.evaluate();
        Self { infix, postfix: infix.postfix(), steps, value: value.ok(), error: value.err() }
    }

    pub fn text(&self, prefs: &Prefs) -> String {
        let infix = say!(prefs, "point24-infix", infix = wording::expression(prefs, self.infix));
        let postfix = say!(
            prefs,
            "point24-postfix",
            postfix = spaced(self.postfix.iter().map(|it| token(prefs, it)))
        );
        let ending = match (self.value, self.error) {
            (Some(value), _) => say!(prefs, "point24-value", value),
            (_, Some(EvaluateError::DivisionByZero)) => say!(prefs, "point24-division-by-zero"),
            _ => say!(prefs, "point24-overflow"),
        };
        format!(
            "{}\n{}\n\n{}\n\n{ending}",
            style::wrap(&infix),
            style::wrap(&postfix),
            self.table(prefs)
        )
    }

    fn table(&self, prefs: &Prefs) -> String {
        let heading = [
            say!(prefs, "point24-token"),
            say!(prefs, "point24-stack"),
            say!(prefs, "point24-arithmetic"),
        ];
        let mut rows = vec![heading];
        rows.extend(self.steps.iter().map(|step| {
            let arithmetic = step.operation.as_ref().map(|it| wording::operation(prefs, it));
            [token(prefs, &step.token), spaced(&step.stack), arithmetic.unwrap_or_default()]
        }));
        if self.steps.len() == MOST_STEPS {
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

fn name_error<S: Serializer>(error: &Option<EvaluateError>, to: S) -> Result<S::Ok, S::Error> {
    let name = |error| match error {
        EvaluateError::DivisionByZero => "division_by_zero",
        _ => "too_large",
    };
    error.map(name).serialize(to)
}
