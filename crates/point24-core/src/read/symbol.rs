//! Cutting an expression into numbers, operators and brackets.

use alloc::{format, string::String};

use super::{
    error::{Fault, ReadError},
    frame::Span,
    plain::is_space,
    term::Term,
};
use crate::{
    expression::{Numeral, Token},
    hand::{excerpt, letter_value},
    rational::{Operator, Rational},
};

const HAN_DIGITS: [&str; 10] = ["零〇", "一", "二两兩", "三", "四", "五", "六", "七", "八", "九"];

#[derive(Debug)]
pub(super) enum Symbol {
    Number(Term),
    Operator(Operator),
    Open,
    Close,
}

pub(super) struct Symbols<'a> {
    pub(super) rest: Span<'a>,
    /// The results of earlier steps. After `3-8/3=1/3`, the `1/3` of `8÷1/3` is one number.
    results: &'a [Rational],
    after_slash: bool,
    after_operand: bool,
    /// Whether the last symbol was a minus that negates, and does not subtract.
    after_negation: bool,
}

impl<'a> Symbols<'a> {
    pub(super) fn new(text: Span<'a>, results: &'a [Rational]) -> Self {
        Self {
            rest: text,
            results,
            after_slash: false,
            after_operand: false,
            after_negation: false,
        }
    }

    /// Takes the next symbol, and gives it with its column.
    pub(super) fn next(&mut self) -> Result<Option<(Symbol, usize)>, ReadError> {
        let is_spaced = !self.rest.take_while(is_space).is_empty();
        let column = self.rest.column;
        let Some(&first) = self.rest.chars.first() else { return Ok(None) };
        let symbol = match first {
            '0'..='9' => self.number().map(Symbol::Number),
            '=' => Err(Fault::Equation),
            // Many schools divide with a colon. The colon of a label has a space only after it.
            ':' if self.after_operand && is_spaced == self.rest.starts_with(": ") => {
                self.rest.take(1);
                Ok(Symbol::Operator(Operator::Divide))
            }
            _ => self.sign(first),
        };
        self.after_slash = first == '/';
        self.after_negation = first == '-' && !self.after_operand;
        self.after_operand = matches!(symbol, Ok(Symbol::Number(_) | Symbol::Close));
        symbol.map(|symbol| Some((symbol, column))).map_err(|fault| fault.at(column))
    }

    fn number(&mut self) -> Result<Term, Fault> {
        let column = self.rest.column;
        let whole = digits(&mut self.rest);
        let mut ahead = self.rest;
        match self.rest.chars {
            ['.' | '。', '0'..='9', ..] => {
                self.rest.take(1);
                let decimals = digits(&mut self.rest);
                let value = format!("{whole}{decimals}/1{}", "0".repeat(decimals.len())).parse();
                let term = |value| Term::Decimal { value, decimals: decimals.len(), column };
                return value.map(term).or(Err(Fault::Decimal));
            }
            ['/', '0'..='9', ..] if !self.after_slash && !self.results.is_empty() => {
                ahead.take(1);
                let below = digits(&mut ahead);
                if let Ok(value) = format!("{whole}/{below}").parse::<Rational>()
                    && value.denominator() > 1
                    && below.parse() == Ok(value.denominator())
                    && (self.results.contains(&value)
                        || self.after_negation && self.results.contains(&value.negated()))
                {
                    self.rest = ahead;
                    return Ok(Term::Fraction(value));
                }
            }
            // People put a dot after each number to make a calculator divide exactly.
            ['.' | '。', ..] => _ = self.rest.take(1),
            _ => {}
        }
        Ok(Term::Token(Token::Number(Numeral::from_digits(&whole))))
    }

    fn sign(&mut self, first: char) -> Result<Symbol, Fault> {
        // Refuse a word such as "There" whole, though `T` is a ten. `KxQxA` is all symbols.
        let word = self.rest.chars.iter().copied().take_while(|letter| letter.is_alphabetic());
        if let Some(number) = han_number(word.clone()) {
            self.rest.take(word.count());
            return Ok(whole(number));
        }
        if word.clone().take(12).any(|letter| meaning(letter).is_none()) {
            return Err(Fault::Unknown(excerpt(word)));
        }
        self.rest.take(1);
        meaning(first).ok_or_else(|| Fault::Unknown(first.into()))
    }
}

fn digits(rest: &mut Span<'_>) -> String {
    rest.take_while(char::is_ascii_digit).iter().collect()
}

fn whole(number: u32) -> Symbol {
    Symbol::Number(Term::Token(Token::Number(number.into())))
}

/// A number below a hundred in Chinese numerals, as dictation writes it.
pub(crate) fn han_number(word: impl Iterator<Item = char>) -> Option<u32> {
    let digit = |c: &char| (0..).zip(HAN_DIGITS).find(|(_, ways)| ways.contains(*c)).map(|d| d.0);
    let word: arrayvec::ArrayVec<char, 4> = word.take(4).collect();
    match &word[..] {
        ['十'] => Some(10),
        [units] => digit(units),
        ['十', units] => Some(10 + digit(units)?),
        [tens, '十'] => Some(10 * digit(tens)?),
        [tens, '十', units] => Some(10 * digit(tens)? + digit(units)?),
        _ => None,
    }
}

fn meaning(character: char) -> Option<Symbol> {
    Some(match character {
        '+' => Symbol::Operator(Operator::Add),
        '-' => Symbol::Operator(Operator::Subtract),
        '*' | 'x' | 'X' => Symbol::Operator(Operator::Multiply),
        // A pinyin keyboard types 、 for the slash.
        '/' | '÷' | '、' => Symbol::Operator(Operator::Divide),
        '(' => Symbol::Open,
        ')' => Symbol::Close,
        letter => whole(letter_value(letter)?),
    })
}
