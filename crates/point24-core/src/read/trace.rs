//! Tracing each number of a step back to a card, or to the earlier step that made it.
//!
//! A 4 may be the card or the result of `9-5`, and some lines may be abandoned attempts. So the
//! possible tracings are searched for one that uses the cards correctly, whatever the target.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{claim::Claim, term::Term};
use crate::{
    expression::{Expression, Token},
    puzzle::Puzzle,
    rational::Rational,
    rules::Rules,
};

/// The most terms that may be copied to try other tracings. It bounds the time.
const EFFORT: usize = 20_000;

/// What stands on one side of an equals sign.
pub(super) struct Side {
    pub(super) postfix: Vec<Term>,
    pub(super) value: Option<Rational>,
    /// The value that the writer claims for this side, which may be rounded or wrong.
    pub(super) claim: Option<Claim>,
    /// Whether the side is a single number, and so not a step.
    pub(super) is_result: bool,
    /// Where its line stands in the text, if it does.
    pub(super) line: Option<Range<usize>>,
}

impl Side {
    pub(super) fn of_earlier(step: &Expression) -> Self {
        let postfix = step.postfix().iter().cloned().map(Term::Token).collect();
        Self { postfix, value: step.evaluate().ok(), claim: None, is_result: false, line: None }
    }

    pub(super) fn has_decimals(&self) -> bool {
        self.postfix.iter().any(|term| term.decimals() > 0)
    }

    /// Whether the arithmetic holds as it is written, or nothing is claimed.
    pub(super) fn is_true(&self) -> bool {
        self.claim.zip(self.value).is_none_or(|(claim, value)| claim.is_true_of(value))
    }
}

/// A side, with the earlier steps that it uses substituted for their results.
#[derive(Clone)]
pub(super) struct Trace {
    pub(super) root: usize,
    pub(super) postfix: Vec<Term>,
    /// How many numbers are not cards, plus how many cards are wrongly left out.
    pub(super) misfits: usize,
    /// A bit for each side that has been substituted.
    used: u128,
    cards: Vec<u32>,
    /// The sides being substituted, innermost last, and the place reached in each.
    open: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
enum Source {
    Card(usize),
    /// An earlier step. If the flag is true, the minus before the number is part of its result.
    Step(usize, bool),
}

pub(super) fn trace(sides: &[Side], root: usize, puzzle: &Puzzle) -> Trace {
    let (cards, open) = (puzzle.numbers().numbers().to_vec(), vec![(root, 0)]);
    let mut trace = Trace { root, postfix: Vec::new(), misfits: 0, used: 1 << root, cards, open };
    let mut forks = EFFORT / sides.iter().map(|side| side.postfix.len()).sum::<usize>();
    let mut others = Vec::new();
    trace.finish(sides, puzzle.rules(), &mut others, &mut forks);
    while !trace.fits()
        && let Some(mut other) = others.pop()
    {
        other.finish(sides, puzzle.rules(), &mut others, &mut forks);
        if other.misfits < trace.misfits {
            trace = other;
        }
    }
    trace
}

impl Trace {
    pub(super) fn fits(&self) -> bool {
        self.misfits == 0
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = usize> {
        (0..=self.root).filter(|side| self.used >> side & 1 == 1)
    }

    /// Takes the likeliest source of each number, and leaves the other ways in `others`.
    fn finish(&mut self, sides: &[Side], rules: Rules, others: &mut Vec<Self>, forks: &mut usize) {
        while let Some((side, place)) = self.open.pop() {
            let Some(term) = sides[side].postfix.get(place) else { continue };
            self.open.push((side, place + 1));
            let sources = self.sources(sides, side, place);
            for &source in sources.iter().skip(1).take(*forks).rev() {
                let mut other = self.clone();
                other.take(source, term);
                others.push(other);
                *forks -= 1;
            }
            if let Some(&source) = sources.first() {
                self.take(source, term);
            } else {
                self.misfits += usize::from(term.is_number());
                self.postfix.push(term.clone());
            }
        }
        self.misfits += if rules.uses_every_number() { self.cards.len() } else { 0 };
    }

    /// Where the number at `place` may come from, the likeliest first: a card, a true step that
    /// makes it, a step that is said to make it, and a false step that does make it. Of two steps
    /// alike, the later comes first.
    fn sources(&self, sides: &[Side], side: usize, place: usize) -> Vec<Source> {
        let postfix = &sides[side].postfix;
        let Some(value) = postfix[place].value() else { return Vec::new() };
        let is_negated = matches!(postfix.get(place + 1), Some(Term::Token(Token::Negate)));
        let is_card = |&card: &u32| {
            matches!(postfix[place], Term::Token(_)) && value == i64::from(card).into()
        };
        let mut sources = Vec::from_iter(self.cards.iter().position(is_card).map(Source::Card));
        let free =
            (0..side).rev().filter(|&step| self.used >> step & 1 == 0 && !sides[step].is_result);
        let named = |name: Option<Rational>, step| match name? {
            name if name == value => Some(Source::Step(step, false)),
            name if is_negated && name == value.negated() => Some(Source::Step(step, true)),
            _ => None,
        };
        let made = |is_true: bool| {
            let steps = free.clone().filter(move |&step| sides[step].is_true() == is_true);
            steps.filter_map(|step| named(sides[step].value, step))
        };
        let said = |step: usize| {
            let claimed = sides[step].claim.map(|claim| claim.value);
            named(claimed.filter(|_| claimed != sides[step].value), step)
        };
        sources.extend(made(true).chain(free.clone().filter_map(said)).chain(made(false)));
        sources
    }

    fn take(&mut self, source: Source, term: &Term) {
        match source {
            Source::Card(place) => {
                self.cards.swap_remove(place);
                self.postfix.push(term.clone());
            }
            Source::Step(step, takes_the_minus) => {
                if let Some((_, place)) = self.open.last_mut() {
                    *place += usize::from(takes_the_minus);
                }
                self.used |= 1 << step;
                self.open.push((step, 0));
            }
        }
    }
}
