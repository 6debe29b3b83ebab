//! An answer with its working: chains of equalities, and steps on several lines.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::{
    claim::Claim,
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
    judge::WrongStep,
    puzzle::Puzzle,
    rational::{Operator, Rational},
};

/// A working, put together into one expression.
pub(crate) struct Working {
    pub(crate) expression: Expression,
    /// The value that the last line claims for the expression: the first wrong claim, if any.
    pub(crate) claimed: Option<Rational>,
    /// The first step with false arithmetic. A lone expression has none, whatever number it claims.
    pub(crate) wrong_step: Option<WrongStep>,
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

/// Reads the last line of `text`, substituting the lines above and the `earlier` steps for their
/// results.
pub(crate) fn read(
    text: &str,
    puzzle: &Puzzle,
    earlier: &[Expression],
) -> Result<Working, ReadError> {
    let text = plain(text);
    let text = Span::unlabelled(&text);
    let (body, claim) = text.unclaimed();
    // The `8/4` of `8/4=2*12=24` looks like a value that is claimed, but it is the first step.
    let before_body = &text.chars[..body.column - text.column];
    let (lines, whole_error) = match convert(body, &[]) {
        Ok(_) if before_body.contains(&'/') || before_body.contains(&'÷') => {
            (lines(text).into_iter().map(Line::new).collect(), None)
        }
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
    // If the last line alone uses the cards correctly, ignore the lines above it.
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
    let expression = term::expression(core::mem::take(&mut found.postfix))?;
    let claimed = expression.evaluate().ok().and_then(|value| claimed(&sides, found.root, value));
    let has_steps = found.sides().any(|side| side != found.root)
        || sides[found.root + 1..].iter().any(|side| !side.is_result);
    let wrong_step = has_steps.then(|| first_wrong_step(&sides, &found, claimed, puzzle)).flatten();
    Ok(Working { expression, claimed, wrong_step, fits: found.fits(), lines })
}

/// The first false step among those that the answer rests on. Tries that were given up do not count.
fn first_wrong_step(
    sides: &[Side],
    answer: &Trace,
    last_claim: Option<Rational>,
    puzzle: &Puzzle,
) -> Option<WrongStep> {
    answer.sides().find_map(|place| {
        let side = &sides[place];
        let claim = match place == answer.root {
            true => side.claim.filter(|it| it.decimals > 0).or(last_claim.map(Claim::exact))?,
            false => side.claim?,
        };
        if claim.is_true_of(side.value?) {
            return None;
        }
        // After `8/3=2.67`, the `2.67` of a later step stands for 8/3.
        let exact = match side.has_decimals() {
            true => trace(sides, place, puzzle).postfix,
            false => side.postfix.clone(),
        };
        let expression = term::expression(exact).ok()?;
        let value = expression.evaluate().ok().filter(|&value| !claim.is_true_of(value))?;
        Some(WrongStep { expression, claimed: claim.value, value })
    })
}

struct Line<'a> {
    span: Span<'a>,
    /// What stands between its equals signs.
    sides: Vec<Span<'a>>,
    /// Whether a claim that cannot be read is ignored.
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
        self.span.chars.iter().any(|&c| "+-*xX/÷、:(".contains(c))
    }

    fn add_to(&self, sides: &mut Vec<Side>, most: usize) -> Result<(), ReadError> {
        let values = sides.iter().flat_map(|side| [side.value, side.claim.map(|it| it.value)]);
        let mut results: Vec<_> = values.flatten().collect();
        let (start, first) = (self.span.column - 1, sides.len());
        for (place, &span) in self.sides.iter().enumerate() {
            if sides.len() == most {
                return Err(Fault::TooManySteps.at(span.column));
            }
            let postfix = match convert(span, &results) {
                Err(_) if self.is_lax && place > 0 => continue,
                read => read?,
            };
            // Who divides with `÷` keeps the slash for fractions, as in `8÷(3-8÷3) = 8÷1/3`.
            if span.chars.contains(&'÷')
                && self.span.chars.contains(&'/')
                && let Ok(expression) = term::expression(postfix.clone())
            {
                results.extend(expression.operations().map(|step| step.value));
            }
            let ends_the_line = place > 0 && place + 1 == self.sides.len();
            let (value, is_result) = (term::value(&postfix), is_a_result(&postfix, ends_the_line));
            let line = Some(start..start + self.span.chars.len());
            sides.push(Side { postfix, value, claim: None, is_result, line });
        }
        note_claims(&mut sides[first..]);
        Ok(())
    }
}

/// Gives each side of a line the value that the writer says it has.
fn note_claims(line: &mut [Side]) {
    let result = |side: &Side| {
        side.value.filter(|_| side.is_result).map(|value| Claim::of_result(&side.postfix, value))
    };
    for place in (0..line.len()).rev() {
        let side = &line[place];
        line[place].claim = match line.get(place + 1) {
            _ if side.is_result => None,
            // The last side takes its claim from the front of the line, as in `4 = 9-5`.
            None => result(&line[0]),
            Some(next) if next.is_result => result(next),
            Some(next) => {
                let first = Claim::of_first_number(&next.postfix);
                let is_carried_on = first.zip(side.value).is_some_and(|(it, v)| it.is_true_of(v));
                let is_rewritten = next.value == side.value || next.has_decimals();
                if is_rewritten && !is_carried_on { next.claim } else { first }
            }
        };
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
                && Claim::of_first_number(&next.postfix).map(|it| it.value) == sides[place].value
        })
    };
    let line = last_line(sides);
    let roots = line.clone().filter(|&place| !sides[place].is_result && !is_carried_on(place));
    let best = roots.map(|root| trace(sides, root, puzzle)).min_by_key(|trace| trace.misfits);
    best.unwrap_or_else(|| trace(sides, line.start, puzzle))
}

/// The first wrong value that the last line gives the side at `root`, or else `value` if it gives any.
fn claimed(sides: &[Side], root: usize, value: Rational) -> Option<Rational> {
    let is_a_claim = |&place: &usize| {
        let side = &sides[place];
        // A decimal may have been rounded.
        let is_exact = !side.has_decimals() || side.is_result && value.denominator() == 1;
        is_exact
            && (place > root || side.is_result && place == last_line(sides).start && place != root)
    };
    let claims = || last_line(sides).filter(is_a_claim).filter_map(|place| sides[place].value);
    let says_a_value = last_line(sides).len() > 1;
    claims().find(|&claim| claim != value).or(says_a_value.then_some(value))
}
