//! `point24 explain`, and the same command at the table.

use cli::{Failure, Result, out, say, style};
use point24_core::{EvaluateError, Expression, Rational, Step, Token};
use serde::{Serialize, Serializer};

use crate::wording;

/// The most steps shown. Each holds the whole stack, so all of a long expression would be vast.
const MOST_STEPS: usize = 1000;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  point24 explain \"8/(3-8/3)\"")]
pub struct Args {
    /// The expression, in quotes
    #[arg(allow_hyphen_values = true)]
    answer: String,
}

pub fn run(args: &Args) -> Result {
    let expression: Expression = args.answer.parse().map_err(|error| {
        let lines = [Some(wording::unreadable(&error)), wording::pointer(&args.answer, &error)];
        Failure::Bad(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    })?;
    let working = Working::of(&expression);
    if out::is_json() {
        out::json(&working)?
    } else {
        out::line(working.text())?
    }
    working.value.map(drop).ok_or(Failure::Negative)
}

/// An expression, converted and worked out.
#[derive(Serialize)]
pub struct Working<'a> {
    infix: &'a Expression,
    postfix: &'a [Token],
    steps: Vec<Step>,
    value: Option<Rational>,
    #[serde(serialize_with = "name_error")]
    error: Option<EvaluateError>,
}

impl<'a> Working<'a> {
    pub fn of(infix: &'a Expression) -> Self {
        let steps = infix.steps().map_while(Result::ok).take(MOST_STEPS).collect();
        let value = infix.evaluate();
        Self { infix, postfix: infix.postfix(), steps, value: value.ok(), error: value.err() }
    }

    pub fn text(&self) -> String {
        let infix = say!("point24-infix", infix = wording::expression(self.infix));
        let postfix = say!("point24-postfix", postfix = spaced(self.postfix.iter().map(token)));
        let ending = match (self.value, self.error) {
            (Some(value), _) => say!("point24-value", value = value),
            (_, Some(EvaluateError::DivisionByZero)) => say!("point24-division-by-zero"),
            _ => say!("point24-overflow"),
        };
        format!(
            "{}\n{}\n\n{}\n\n{ending}",
            style::wrap(&infix),
            style::wrap(&postfix),
            self.table()
        )
    }

    fn table(&self) -> String {
        let heading = [say!("point24-token"), say!("point24-stack"), say!("point24-arithmetic")];
        let mut rows = vec![heading];
        rows.extend(self.steps.iter().map(|step| {
            let arithmetic = step.operation.as_ref().map(wording::operation);
            [token(&step.token), spaced(&step.stack), arithmetic.unwrap_or_default()]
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

fn token(token: &Token) -> String {
    match token {
        Token::Operator(operator) => wording::operator(*operator).to_string(),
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
