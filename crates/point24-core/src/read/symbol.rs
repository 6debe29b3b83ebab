//! Cutting an expression into numbers, operators and brackets.

use alloc::string::String;

use super::{
    error::{Fault, ReadError},
    frame::Span,
};
use crate::{
    expression::Numeral,
    hand::{excerpt, letter_value},
    rational::Operator,
};

#[derive(Debug)]
pub(super) enum Symbol {
    Number(Numeral),
    Operator(Operator),
    Open,
    Close,
}

/// Takes the next symbol from `rest`, and gives it with its column.
pub(super) fn next(rest: &mut Span<'_>) -> Result<Option<(Symbol, usize)>, ReadError> {
    rest.take_while(|&c| c == ' ');
    let column = rest.column;
    let symbol = match *rest.chars {
        [] => return Ok(None),
        ['0'..='9', ..] => number(rest),
        ['=', ..] => Err(Fault::Equation),
        [first, ..] => sign(first, rest),
    };
    symbol.map(|symbol| Some((symbol, column))).map_err(|fault| fault.at(column))
}

fn number(rest: &mut Span<'_>) -> Result<Symbol, Fault> {
    let digits: String = rest.take_while(char::is_ascii_digit).iter().collect();
    match rest.chars {
        ['.', '0'..='9', ..] => return Err(Fault::Decimal),
        // People put a dot after each number to make a calculator divide exactly.
        ['.', ..] => _ = rest.take(1),
        _ => {}
    }
    Ok(Symbol::Number(Numeral::from_digits(&digits)))
}

fn sign(first: char, rest: &mut Span<'_>) -> Result<Symbol, Fault> {
    // "There" is a word, not a ten and then some junk. A run of signs, as in `KxQxA`, is not.
    let word = rest.chars.iter().copied().take_while(|character| character.is_alphabetic());
    if word.clone().take(12).any(|letter| meaning(letter).is_none()) {
        return Err(Fault::Unknown(excerpt(word)));
    }
    rest.take(1);
    meaning(first).ok_or_else(|| Fault::Unknown(first.into()))
}

fn meaning(character: char) -> Option<Symbol> {
    Some(match character {
        '+' => Symbol::Operator(Operator::Add),
        '-' => Symbol::Operator(Operator::Subtract),
        '*' | 'x' | 'X' => Symbol::Operator(Operator::Multiply),
        '/' => Symbol::Operator(Operator::Divide),
        '(' => Symbol::Open,
        ')' => Symbol::Close,
        letter => Symbol::Number(letter_value(letter)?.into()),
    })
}
