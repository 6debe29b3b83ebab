//! Working an expression out as a pupil is taught to.

use alloc::vec::Vec;
use core::iter;

use crate::{
    expression::{Expression, Token, operand},
    rational::{Operator, Precedence, Rational},
};

impl Expression {
    /// The expression, and then each line of its working: what is in brackets first, then products,
    /// then sums. It stops short at a step that has no value.
    ///
    /// ```
    /// let sum: point24_core::Expression = "1+2+3*4".parse()?;
    /// let lines: Vec<_> = sum.working().map(|line| line.to_string()).collect();
    /// assert_eq!(lines.join(" = "), "1+2+3*4 = 1+2+12 = 15");
    /// # Ok::<(), point24_core::ReadError>(())
    /// ```
    pub fn working(&self) -> impl Iterator<Item = Self> + use<> {
        let item = |token: &Token| match token {
            Token::Number(number) => number.wide().map(Rational::whole).map(Item::Value),
            other => Some(Item::Sign(other.clone())),
        };
        let items: Option<Vec<_>> = self.postfix().iter().map(item).collect();
        let mut last = self.clone();
        let later = iter::successors(items, |items| next_line(items)).map(|items| written(&items));
        // Turning 8÷3 into the fraction 8/3 changes nothing on paper.
        let later = later.filter(move |line| core::mem::replace(&mut last, line.clone()) != *line);
        iter::once(self.clone()).chain(later)
    }
}

#[derive(Clone)]
enum Item {
    Value(Rational),
    Sign(Token),
}

/// A part of a line, in postfix order.
struct Part {
    items: Vec<Item>,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Number(Rational),
    /// Numbers that are all added and subtracted, or all multiplied and divided.
    Run(Precedence, Rational),
    Mixed,
}

impl Part {
    fn number(value: Rational) -> Self {
        Self { items: alloc::vec![Item::Value(value)], kind: Kind::Number(value) }
    }

    fn worked_out(self) -> Self {
        if let Kind::Run(_, value) = self.kind { Self::number(value) } else { self }
    }

    fn join(self, operator: Operator, right: Self) -> Option<Self> {
        let precedence = operator.precedence();
        let so_far = match self.kind {
            Kind::Number(value) => Some(value),
            Kind::Run(same, value) if same == precedence => Some(value),
            _ => None,
        };
        let kind = match (so_far, right.kind) {
            (Some(left), Kind::Number(right)) => {
                Kind::Run(precedence, left.apply(operator, right).ok()?)
            }
            _ => Kind::Mixed,
        };
        // In 1+2+3×4 the sum waits for the product.
        let mut items = if so_far.is_some() { self.items } else { self.worked_out().items };
        items.extend(right.worked_out().items);
        items.push(Item::Sign(Token::Operator(operator)));
        Some(Self { items, kind })
    }
}

fn next_line(items: &[Item]) -> Option<Vec<Item>> {
    let mut stack: Vec<Part> = Vec::new();
    for item in items {
        let part = match item {
            Item::Value(value) => Part::number(*value),
            Item::Sign(Token::Operator(operator)) => {
                let right = operand(&mut stack);
                operand(&mut stack).join(*operator, right)?
            }
            Item::Sign(_) => match operand(&mut stack) {
                Part { kind: Kind::Number(value), .. } => Part::number(value.negated()),
                inner => {
                    let mut items = inner.worked_out().items;
                    items.push(item.clone());
                    Part { items, kind: Kind::Mixed }
                }
            },
        };
        stack.push(part);
    }
    (items.len() > 1).then(|| operand(&mut stack).worked_out().items)
}

fn written(items: &[Item]) -> Expression {
    let mut tokens = Vec::new();
    for item in items {
        match item {
            Item::Value(value) => tokens.extend(Token::of_value(*value)),
            Item::Sign(sign) => tokens.push(sign.clone()),
        }
    }
    Expression::from_postfix(tokens)
}
