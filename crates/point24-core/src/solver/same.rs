//! Which solutions are the same.
//!
//! Two are the same if they are algebraically identical, with one variable for each card value, or
//! become so once every factor or divisor worth 1 and every term worth 0 is dropped, or are linked
//! by a chain of such pairs.
//!
//! Identity is tested by giving each variable an arbitrary value modulo a large prime. Formulas
//! of this size that differ agree there with a chance below 2⁻⁵⁷.

use alloc::vec::Vec;

use super::{
    fraction::{Fraction, Integer},
    residue::Residue,
};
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

/// The variable of each card of a sorted hand.
pub(super) fn variables(sorted: &[u32]) -> [Residue; Hand::MAX_LEN] {
    let mut variables = VARIABLES;
    for place in (1..sorted.len()).filter(|&place| sorted[place] == sorted[place - 1]) {
        variables[place] = variables[place - 1];
    }
    variables
}

/// The formulas of the solutions so far, each with the place of its solution.
pub(super) struct Classes {
    formulas: Vec<(Formula, usize)>,
    count: usize,
}

impl Classes {
    pub(super) fn new() -> Self {
        Self { formulas: Vec::with_capacity(40), count: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, forms: &Forms) {
        self.formulas.push((forms.written, self.count));
        if let Forms { bare: [one, other], has_idle_parts: true, .. } = *forms {
            self.formulas.push((one, self.count));
            self.formulas.extend((other != one).then_some((other, self.count)));
        }
        self.count += 1;
    }

    /// For each solution, the place of the first that is the same as it.
    pub(super) fn finish(self) -> Vec<usize> {
        let mut links: Vec<usize> = (0..self.count).collect();
        if self.count < 2 {
            return links;
        }
        // A hash table of the first formula to take each value. The values are as good as random,
        // and the table is at most a quarter full.
        let mut seen = alloc::vec![u32::MAX; (4 * self.formulas.len()).next_power_of_two()];
        let values = Residue::common_numerators(self.formulas.iter().map(|(formula, _)| formula));
        for (place, (&value, &(_, solution))) in (0..).zip(values.iter().zip(&self.formulas)) {
            let mut slot = value.hash() & (seen.len() - 1);
            while values.get(seen[slot] as usize).is_some_and(|&other| other != value) {
                slot = (slot + 1) & (seen.len() - 1);
            }
            seen[slot] = seen[slot].min(place);
            let (_, twin) = self.formulas[seen[slot] as usize];
            let (a, b) = (root(&mut links, twin), root(&mut links, solution));
            links[a.max(b)] = a.min(b);
        }
        // Links only point back, so one pass takes each to its root.
        for place in 0..links.len() {
            links[place] = links[links[place]];
        }
        links
    }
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
    bare: [Formula; 2],
    has_idle_parts: bool,
}

impl Forms {
    #[inline]
    pub(super) fn card(variable: Residue) -> Self {
        Self { written: whole(variable), bare: [whole(variable); 2], has_idle_parts: false }
    }

    /// Joins two operands, each with its true value.
    #[inline(always)]
    pub(super) fn join<N: Integer>(
        (left, x): (&Self, Fraction<N>),
        operator: Operator,
        (right, y): (&Self, Fraction<N>),
    ) -> Self {
        let is_a_sum = operator.precedence() == Precedence::Sum;
        let is_idle =
            |value: Fraction<N>| (is_a_sum & value.is_zero()) | (!is_a_sum & value.is_one());
        let idle = (is_idle(x), is_idle(y));
        let has_idle_parts = idle.0 | idle.1 | left.has_idle_parts | right.has_idle_parts;
        let written = left.written.apply(operator, right.written);
        let bare =
            if has_idle_parts { Self::bare(left, operator, right, idle) } else { [written; 2] };
        Self { written, bare, has_idle_parts }
    }

    #[inline(always)]
    fn bare(left: &Self, operator: Operator, right: &Self, idle: (bool, bool)) -> [Formula; 2] {
        let ([a, b], [c, d]) = (left.bare, right.bare);
        let both = |a: Formula, b: Formula| {
            let one = a.apply(operator, c);
            [one, if (a, c) == (b, d) { one } else { b.apply(operator, d) }]
        };
        let neutral = whole(if operator.precedence() == Precedence::Sum {
            Residue::ZERO
        } else {
            Residue::ONE
        });
        match idle {
            (true, true) if operator.commutes() => [a, d],
            (_, true) => [a, b],
            (true, false) if operator.commutes() => [c, d],
            (true, false) => both(neutral, neutral),
            (false, false) => both(a, b),
        }
    }
}
