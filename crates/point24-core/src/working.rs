//! An expression worked out on a stack.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::{EvaluateError, Expression, Rational, Step, Token};

/// An expression with its postfix form and the steps that evaluate it.
///
/// ```
/// use point24_core::{Expression, Working};
///
/// let expression: Expression = "(1+3)*6".parse().unwrap();
/// let working = Working::of(&expression);
/// assert_eq!((working.steps.len(), working.value), (5, Some(24.into())));
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Working<'a> {
    /// The expression.
    pub infix: &'a Expression,
    /// Its tokens, each operator after its operands.
    pub postfix: &'a [Token],
    /// A step for each token, as far as they succeed.
    pub steps: Vec<Step>,
    /// The value, if there is one.
    pub value: Option<Rational>,
    /// Why there is no value.
    #[serde(serialize_with = "name_error")]
    pub error: Option<EvaluateError>,
}

impl<'a> Working<'a> {
    /// The most steps kept. Each holds the whole stack, so a long expression would need much memory.
    pub const MOST_STEPS: usize = 1000;

    /// Works an expression out.
    pub fn of(infix: &'a Expression) -> Self {
        let steps = infix.steps().map_while(Result::ok).take(Self::MOST_STEPS).collect();
        let value = infix.evaluate();
        Self { infix, postfix: infix.postfix(), steps, value: value.ok(), error: value.err() }
    }
}

fn name_error<S: Serializer>(error: &Option<EvaluateError>, to: S) -> Result<S::Ok, S::Error> {
    let name = |error| match error {
        EvaluateError::DivisionByZero => "division_by_zero",
        _ => "too_large",
    };
    error.map(name).serialize(to)
}
