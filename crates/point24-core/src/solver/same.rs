//! Which solutions are the same.
//!
//! Two are the same if they are algebraically identical, with one variable for each card value, or
//! become so once every factor or divisor worth 1 and every term worth 0 is dropped, or are linked
//! by a chain of such pairs.
//!
//! Identity is tested by giving each variable an arbitrary value modulo a large prime. Formulas
//! of this size that differ agree there with a chance below 2⁻⁵⁷.

use alloc::vec::Vec;

use super::{fraction::Fraction, problem::Part, residue::Residue};
use crate::{
    hand::Hand,
    rational::{Operator, Precedence},
};

type Formula = Fraction<Residue>;

/// The first hexadecimal digits of π, which have no reason to satisfy any equation.
const VARIABLES: [Residue; Hand::MAX_LEN] = [
    Residue::new(0x243f_6a88_85a3_08d3),
    Residue::new(0x1319_8a2e_0370_7344),
    Residue::new(0xa409_3822_299f_31d0),
    Residue::new(0x082e_fa98_ec4e_6c89),
    Residue::new(0x4528_21e6_38d0_1377),
    Residue::new(0xbe54_66cf_34e9_0c6c),
];

/// For each solution, the place of one that stands for all those that are the same as it.
pub(super) fn classes(solutions: impl ExactSizeIterator<Item = Forms>) -> Vec<usize> {
    let count = solutions.len();
    let (mut formulas, mut owners) = (Vec::with_capacity(3 * count), Vec::with_capacity(3 * count));
    for (place, forms) in solutions.enumerate() {
        for formula in forms.each() {
            formulas.push(formula);
            owners.push(place);
        }
    }

    let mut prints: Vec<_> = Residue::quotients(&formulas).into_iter().zip(owners).collect();
    prints.sort_unstable_by_key(|&(print, _)| print);
    let mut links: Vec<usize> = (0..count).collect();
    for [(print, a), (next, b)] in prints.array_windows() {
        if print == next {
            let (a, b) = (root(&mut links, *a), root(&mut links, *b));
            links[a.max(b)] = a.min(b);
        }
    }
    // Links only point back, so one pass takes each to its root.
    for place in 0..links.len() {
        links[place] = links[links[place]];
    }
    links
}

fn root(links: &mut [usize], mut place: usize) -> usize {
    while links[place] != place {
        links[place] = links[links[place]];
        place = links[place];
    }
    place
}

fn whole(number: Residue) -> Formula {
    Fraction { above: number, below: Residue::ONE }
}

/// A tree as a formula in the card values.
#[derive(Clone, Copy)]
pub(super) struct Forms {
    written: Formula,
    /// With its idle parts dropped, if it has any. Of two idle operands the first is kept, and a
    /// tree stands for both orders of a sum or a product, so there are two ways.
    bare: Option<[Formula; 2]>,
}

impl Forms {
    pub(super) fn card(place: usize, sorted: &[u32]) -> Self {
        let first_of_value = sorted.iter().filter(|&&number| number < sorted[place]).count();
        Self { written: whole(VARIABLES[first_of_value]), bare: None }
    }

    #[inline]
    pub(super) fn join(left: Part<Self>, operator: Operator, right: Part<Self>) -> Self {
        let (idle, neutral) = match operator.precedence() {
            Precedence::Sum => ((left.value.is_zero(), right.value.is_zero()), Residue::ZERO),
            _ => ((left.value.is_one(), right.value.is_one()), Residue::ONE),
        };
        let (left, right) = (left.folded, right.folded);
        let [a, b] = left.bare.unwrap_or([left.written; 2]);
        let [c, d] = right.bare.unwrap_or([right.written; 2]);
        let both = |a: Formula, b: Formula| Some([a.apply(operator, c), b.apply(operator, d)]);
        let bare = match idle {
            (true, true) if operator.commutes() => Some([a, d]),
            (_, true) => Some([a, b]),
            (true, false) => both(whole(neutral), whole(neutral)),
            (false, false) => left.bare.or(right.bare).and_then(|_| both(a, b)),
        };
        Self { written: left.written.apply(operator, right.written), bare }
    }

    fn each(self) -> impl Iterator<Item = Formula> {
        let one = self.bare.map(|[one, _]| one);
        let other = self.bare.and_then(|[one, other]| (other != one).then_some(other));
        [self.written].into_iter().chain(one).chain(other)
    }
}
