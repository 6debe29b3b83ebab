//! An answer with its working: chains of equalities, and steps on several lines.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    error::{Fault, ReadError},
    frame::Span,
    lines::lines,
    plain::plain,
    postfix::convert,
    term::{self, Term},
    trace::{Side, Trace, trace},
};
use crate::{
    expression::{Expression, Token},
    puzzle::Puzzle,
    rational::{Operator, Rational},
};

/// A working, put together into one expression.
pub(crate) struct Working {
    pub(crate) expression: Expression,
    /// The first value that its last line gives it, where one is wrong; or else the right one.
    pub(crate) claimed: Option<Rational>,
    /// Whether it uses the cards as the rules ask.
    pub(crate) fits: bool,
    /// Where the lines that it was made of stand in the text, in characters.
    pub(crate) lines: Vec<Range<usize>>,
}

impl Working {
    pub(crate) fn false_claim(&self) -> Option<Rational> {
        self.claimed.filter(|&claim| self.expression.evaluate() != Ok(claim))
    }
}

/// Reads the last line of `text`, with the lines above and the `earlier` steps put in for their
/// results.
pub(crate) fn read(
    text: &str,
    puzzle: &Puzzle,
    earlier: &[Expression],
) -> Result<Working, ReadError> {
    let text = plain(text);
    let text = Span::unlabelled(&text);
    let (body, claim) = text.unclaimed();
    let (lines, whole_error) = match convert(body, &[]) {
        Ok(_) => (
            vec![Line {
                span: text,
                sides: [body].into_iter().chain(claim).collect(),
                is_lax: true,
            }],
            None,
        ),
        Err(error) => (lines(text).into_iter().map(Line::new).collect(), Some(error)),
    };
    // `1, 2, 3, 4` is no working.
    let is_list = lines.len() > 1 && lines.iter().any(|line| !line.has_an_operator());
    if let Some(error) = whole_error.filter(|_| is_list || lines.is_empty()) {
        return Err(error);
    }

    let mut sides: Vec<_> = earlier.iter().map(Side::of_earlier).collect();
    for line in &lines {
        line.add_to(&mut sides, earlier.len() + Puzzle::MAX_STEPS)?;
    }
    let mut found = best_of_last_line(&sides, puzzle);
    // A whole answer needs nothing above it, whatever fractions stand there.
    let mut alone = Vec::new();
    if let Some(last) = lines.last().filter(|_| !found.fits() && sides.len() > 1)
        && last.add_to(&mut alone, Puzzle::MAX_STEPS).is_ok()
        && let whole = best_of_last_line(&alone, puzzle)
        && whole.fits()
    {
        (found, sides) = (whole, alone);
    }

    let mut lines: Vec<_> = found.sides().filter_map(|side| sides[side].line.clone()).collect();
    lines.dedup();
    let (fits, root) = (found.fits(), found.root);
    let expression = term::expression(found.postfix)?;
    let claimed = expression.evaluate().ok().and_then(|value| claimed(&sides, root, value));
    Ok(Working { expression, claimed, fits, lines })
}

struct Line<'a> {
    span: Span<'a>,
    /// What stands between its equals signs.
    sides: Vec<Span<'a>>,
    /// Whether a claim that cannot be read is passed over.
    is_lax: bool,
}

impl<'a> Line<'a> {
    fn new(span: Span<'a>) -> Self {
        let (mut sides, mut rest) = (Vec::new(), span);
        while let Some((side, after)) = rest.split_at(rest.find('=')) {
            sides.extend((!side.chars.is_empty()).then_some(side));
            rest = after;
        }
        sides.extend((!rest.chars.is_empty() || sides.is_empty()).then_some(rest));
        Self { span, sides, is_lax: false }
    }

    fn has_an_operator(&self) -> bool {
        self.span.chars.iter().any(|&c| "+-*xX/÷、(".contains(c))
    }

    fn add_to(&self, sides: &mut Vec<Side>, most: usize) -> Result<(), ReadError> {
        let results: Vec<_> = sides.iter().filter_map(|side| side.value).collect();
        let start = self.span.column - 1;
        for (place, &span) in self.sides.iter().enumerate() {
            if sides.len() == most {
                return Err(Fault::TooManySteps.at(span.column));
            }
            let postfix = match convert(span, &results) {
                Err(_) if self.is_lax && place > 0 => continue,
                read => read?,
            };
            let ends_the_line = place > 0 && place + 1 == self.sides.len();
            let (value, is_result) = (term::value(&postfix), is_a_result(&postfix, ends_the_line));
            if let Some(before) = sides.last_mut().filter(|_| place > 0 && is_result) {
                before.claimed = value;
            }
            let line = Some(start..start + self.span.chars.len());
            sides.push(Side { postfix, value, claimed: None, is_result, line });
        }
        Ok(())
    }
}

/// Whether a side is one number. At the end of a line, `49/2` is one too.
fn is_a_result(postfix: &[Term], ends_the_line: bool) -> bool {
    let mut unsigned = postfix.iter().filter(|term| !matches!(term, Term::Token(Token::Negate)));
    match (unsigned.nth(2), unsigned.next()) {
        (None, _) => true,
        (Some(Term::Token(Token::Operator(Operator::Divide))), None) => ends_the_line,
        _ => false,
    }
}

/// The sides of the last line.
fn last_line(sides: &[Side]) -> Range<usize> {
    let line = sides.last().map(|side| &side.line);
    sides.len() - sides.iter().rev().take_while(|side| Some(&side.line) == line).count()
        ..sides.len()
}

/// The side of the last line that comes nearest to using the cards rightly, and of those the first.
fn best_of_last_line(sides: &[Side], puzzle: &Puzzle) -> Trace {
    // In `9-5=4*2=8`, as children write, the first side is only a step towards the second.
    let is_carried_on = |place: usize| {
        sides.get(place + 1).is_some_and(|next| {
            !next.is_result
                && next.value != sides[place].value
                && next.postfix[0].value() == sides[place].value
        })
    };
    let line = last_line(sides);
    let roots = line.clone().filter(|&place| !sides[place].is_result && !is_carried_on(place));
    let best = roots.map(|root| trace(sides, root, puzzle)).min_by_key(|trace| trace.misfits);
    best.unwrap_or_else(|| trace(sides, line.start, puzzle))
}

fn claimed(sides: &[Side], root: usize, value: Rational) -> Option<Rational> {
    let is_a_claim = |&place: &usize| {
        let side = &sides[place];
        // A decimal may have been rounded.
        let is_exact = !side.postfix.iter().any(|term| matches!(term, Term::Decimal { .. }))
            || side.is_result && value.denominator() == 1;
        is_exact
            && (place > root || side.is_result && place == last_line(sides).start && place != root)
    };
    let claims = || last_line(sides).filter(is_a_claim).filter_map(|place| sides[place].value);
    let says_a_value = last_line(sides).len() > 1;
    claims().find(|&claim| claim != value).or(says_a_value.then_some(value))
}
