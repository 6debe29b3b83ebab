//! From infix to postfix, by Dijkstra's shunting yard.

use alloc::vec::Vec;

use super::{
    error::{Fault, ReadError},
    frame::Span,
    symbol::{Symbol, Symbols},
    term::Term,
};
use crate::{
    expression::{Expression, Token},
    rational::{Operator, Precedence, Rational},
};

/// What the last symbol was, which decides what may follow.
#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    #[default]
    Nothing,
    OperatorOrOpen,
    Negation,
    Number,
    Close,
}

#[derive(Default)]
struct Yard {
    output: Vec<Term>,
    /// Operators whose right operand is still being read.
    waiting: Vec<Token>,
    brackets: Vec<Bracket>,
    after: After,
}

struct Bracket {
    column: usize,
    /// How many operators were waiting when it was opened.
    waiting: usize,
}

/// `results` are those of the steps before this one.
pub(super) fn convert(infix: Span<'_>, results: &[Rational]) -> Result<Vec<Term>, ReadError> {
    if let Some(column) = second_card_of_a_list(infix) {
        return Err(Fault::MissingOperator.at(column));
    }
    let (mut yard, mut symbols) = (Yard::default(), Symbols::new(infix, results));
    while let Some((symbol, column)) = symbols.next()? {
        yard.after = yard.shunt(symbol, column).map_err(|fault| fault.at(column))?;
    }
    match (yard.after, yard.brackets.last()) {
        (After::Nothing, _) => Err(Fault::Empty.at(symbols.rest.column)),
        (After::OperatorOrOpen | After::Negation, _) => {
            Err(Fault::MissingNumber.at(symbols.rest.column))
        }
        (_, Some(bracket)) => Err(Fault::Unclosed.at(bracket.column)),
        (_, None) => {
            yard.release(Precedence::Sum);
            Ok(yard.output)
        }
    }
}

/// One `、` may be a pinyin keyboard's slash, but `1、2、3、4` only lists the cards.
fn second_card_of_a_list(text: Span<'_>) -> Option<usize> {
    let is_a_list =
        text.chars.iter().all(|&c| c.is_ascii_alphanumeric() && c != 'x' || " 、".contains(c))
            && text.chars.iter().filter(|&&c| c == '、').count() > 1;
    Some(text.column + text.find('、').filter(|_| is_a_list)? + 1)
}

impl Yard {
    fn shunt(&mut self, symbol: Symbol, column: usize) -> Result<After, Fault> {
        let has_operand = matches!(self.after, After::Number | After::Close);
        match symbol {
            Symbol::Number(_) if self.after == After::Number => Err(Fault::MissingOperator),
            Symbol::Open if self.brackets.len() == Expression::MAX_DEPTH => Err(Fault::TooDeep),
            Symbol::Number(_) | Symbol::Open if has_operand => {
                self.after = self.shunt(Symbol::Operator(Operator::Multiply), column)?;
                self.shunt(symbol, column)
            }
            Symbol::Number(number) => {
                self.output.push(number);
                Ok(After::Number)
            }
            Symbol::Open => {
                self.brackets.push(Bracket { column, waiting: self.waiting.len() });
                Ok(After::OperatorOrOpen)
            }
            Symbol::Operator(operator) if has_operand => {
                self.release(operator.precedence());
                self.waiting.push(Token::Operator(operator));
                Ok(After::OperatorOrOpen)
            }
            Symbol::Operator(Operator::Subtract) if self.after != After::Negation => {
                self.waiting.push(Token::Negate);
                Ok(After::Negation)
            }
            Symbol::Close if has_operand => {
                self.release(Precedence::Sum);
                self.brackets.pop().map(|_| After::Close).ok_or(Fault::Unopened)
            }
            Symbol::Operator(_) | Symbol::Close => Err(Fault::MissingNumber),
        }
    }

    /// Puts out the operators in the innermost bracket that bind at least as tightly as `floor`.
    fn release(&mut self, floor: Precedence) {
        let outside = self.brackets.last().map_or(0, |bracket| bracket.waiting);
        while self.waiting.len() > outside
            && let Some(token) = self.waiting.pop_if(|token| token.precedence() >= floor)
        {
            self.output.push(Term::Token(token));
        }
    }
}
