//! Running an expression on a stack.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{
    expression::{Expression, Token, operand},
    rational::{EvaluateError, Operator, Rational},
};

/// Two values, an operator and their result, such as 8 ÷ 1/3 = 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Operation {
    /// The value before the operator.
    pub left: Rational,
    /// What is done.
    pub operator: Operator,
    /// The value after the operator.
    pub right: Rational,
    /// The result.
    pub value: Rational,
}

/// What one token did to the stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The token.
    pub token: Token,
    /// The arithmetic that it did. A number does none, and negating `x` is `0 - x`.
    pub operation: Option<Operation>,
    /// The stack afterwards, bottom first.
    pub stack: Vec<Rational>,
}

impl Expression {
    /// The exact value.
    ///
    /// ```
    /// let answer: point24_core::Expression = "7*7/2*1".parse()?;
    /// assert_eq!(answer.evaluate()?.to_string(), "49/2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self) -> Result<Rational, EvaluateError> {
        let mut stack = Vec::new();
        for token in self.postfix() {
            run(token, &mut stack)?;
        }
        Ok(operand(&mut stack))
    }

    /// The arithmetic in the order in which it is done, as far as it can be.
    pub(crate) fn operations(&self) -> impl Iterator<Item = Operation> {
        let mut stack = Vec::new();
        self.postfix().iter().map_while(move |token| run(token, &mut stack).ok()).flatten()
    }

    /// The evaluation token by token. An error, if there is one, comes last.
    pub fn steps(&self) -> impl Iterator<Item = Result<Step, EvaluateError>> {
        self.postfix().iter().scan(Some(Vec::new()), |running, token| {
            let mut stack = running.take()?;
            Some(run(token, &mut stack).map(|operation| {
                *running = Some(stack.clone());
                Step { token: token.clone(), operation, stack }
            }))
        })
    }
}

fn run(token: &Token, stack: &mut Vec<Rational>) -> Result<Option<Operation>, EvaluateError> {
    let (right, operator, left) = match token {
        Token::Number(number) => {
            stack.push(Rational::whole(number.wide().ok_or(EvaluateError::TooLarge)?));
            return Ok(None);
        }
        Token::Operator(operator) => (operand(stack), *operator, operand(stack)),
        Token::Negate => (operand(stack), Operator::Subtract, Rational::whole(0)),
    };
    let value = left.apply(operator, right)?;
    stack.push(value);
    Ok(Some(Operation { left, operator, right, value }))
}
