//! What a writer says that a step makes, and whether that is true.

use super::term::Term;
use crate::{expression::Token, rational::Rational};

/// Calculators differ in the digits past this many decimals, so those are not compared.
const MOST_DECIMALS: usize = 9;

/// The number that follows an equals sign.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) value: Rational,
    /// How many decimals it was written with. A number that has any may have been rounded.
    pub(super) decimals: usize,
}

impl Claim {
    pub(super) fn exact(value: Rational) -> Self {
        Self { value, decimals: 0 }
    }

    /// The claim of a result that was written as `postfix` and is worth `value`.
    pub(super) fn of_result(postfix: &[Term], value: Rational) -> Self {
        Self { value, decimals: postfix.iter().map(Term::decimals).max().unwrap_or(0) }
    }

    /// The first number of an expression as a claim. In a child's `9-5=4*2`, `9-5` is said to be 4.
    pub(super) fn of_first_number(postfix: &[Term]) -> Option<Self> {
        let (first, value) = (postfix.first()?, postfix.first()?.value()?);
        let is_negated = matches!(postfix.get(1), Some(Term::Token(Token::Negate)));
        let value = if is_negated { value.negated() } else { value };
        Some(Self { value, decimals: first.decimals() })
    }

    /// Whether the claim is `value`, or is `value` rounded or cut short to the claim's decimals.
    pub(super) fn is_true_of(self, value: Rational) -> bool {
        if self.value == value || self.decimals == 0 {
            return self.value == value;
        }
        let scale = libm::exp10(self.decimals.min(MOST_DECIMALS) as f64);
        let in_last_places = |it: Rational| scale * it.numerator() as f64 / it.denominator() as f64;
        let sign = value.numerator().signum() as f64;
        let excess = sign * (in_last_places(self.value) - in_last_places(value));
        // The margins absorb the error of floating point.
        value.numerator() != 0 && (-0.9999..=0.5001).contains(&excess)
    }
}
