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
    fraction::Fraction,
    residue::Residue,
    tree::{Part, Tree},
};
use crate::{hand::Hand, rational::Operator};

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

/// For each tree, the place of one tree that stands for all those that are the same as it.
pub(super) fn classes(trees: &[Tree], sorted: &[u32]) -> Vec<usize> {
    let variable = |place: usize| {
        let first_of_value = sorted.partition_point(|&number| number < sorted[place]);
        Forms::all(whole(VARIABLES[first_of_value]))
    };
    let mut formulas = Vec::with_capacity(2 * trees.len());
    let mut owners = Vec::with_capacity(2 * trees.len());
    for (place, tree) in trees.iter().enumerate() {
        let forms = tree.fold(sorted, variable, |l, operator, r, _| Forms::join(l, operator, r));
        for formula in forms.folded.distinct() {
            formulas.push(formula);
            owners.push(place);
        }
    }

    let mut prints: Vec<_> = Residue::quotients(&formulas).into_iter().zip(owners).collect();
    prints.sort_unstable_by_key(|&(print, _)| print);
    let mut links: Vec<usize> = (0..trees.len()).collect();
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
struct Forms {
    written: Formula,
    /// With the idle parts dropped. Of two idle operands the first is kept, and a tree stands
    /// for both orders of a sum or a product, so there are two ways.
    bare: [Formula; 2],
}

impl Forms {
    fn all(formula: Formula) -> Self {
        Self { written: formula, bare: [formula; 2] }
    }

    fn join(left: Part<Self>, operator: Operator, right: Part<Self>) -> Self {
        let (idle, neutral) = match operator {
            Operator::Add | Operator::Subtract => {
                ((left.value.is_zero(), right.value.is_zero()), Residue::ZERO)
            }
            Operator::Multiply | Operator::Divide => {
                ((left.value.is_one(), right.value.is_one()), Residue::ONE)
            }
        };
        let (left, right) = (left.folded, right.folded);
        let commutes = matches!(operator, Operator::Add | Operator::Multiply);
        let bare = match idle {
            (true, true) if commutes => [left.bare[0], right.bare[1]],
            (_, true) => left.bare,
            (true, false) => right.bare.map(|right| whole(neutral).apply(operator, right)),
            (false, false) => [0, 1].map(|way| left.bare[way].apply(operator, right.bare[way])),
        };
        Self { written: left.written.apply(operator, right.written), bare }
    }

    fn distinct(self) -> impl Iterator<Item = Formula> {
        let [one, other] = self.bare;
        let unless_equal = |formula: Formula, seen| (!formula.equals(seen)).then_some(formula);
        [Some(self.written), unless_equal(one, self.written), unless_equal(other, one)]
            .into_iter()
            .flatten()
    }
}
