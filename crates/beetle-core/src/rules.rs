//! What a beetle is made of, and in what order.

use core::hint::select_unpredictable;

use common::Die;
use serde::{Deserialize, Serialize};

/// What one face of the die adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// A one.
    Body,
    /// A two.
    Head,
    /// A three, which adds a pair.
    Legs,
    /// A four.
    Eye,
    /// A five.
    Feeler,
    /// A six.
    Tail,
}

impl Part {
    /// The parts in the order of their faces.
    pub const ALL: [Self; 6] =
        [Self::Body, Self::Head, Self::Legs, Self::Eye, Self::Feeler, Self::Tail];

    /// The part that `die` shows.
    #[inline]
    pub const fn of(die: Die) -> Self {
        match die.face() {
            1 => Self::Body,
            2 => Self::Head,
            3 => Self::Legs,
            4 => Self::Eye,
            5 => Self::Feeler,
            _ => Self::Tail,
        }
    }

    /// The face that adds this part.
    pub const fn die(self) -> Die {
        Die::ALL[self as usize]
    }

    /// The part that this one is fixed to.
    pub const fn needs(self) -> Option<Self> {
        match self {
            Self::Body => None,
            Self::Head | Self::Legs | Self::Tail => Some(Self::Body),
            Self::Eye | Self::Feeler => Some(Self::Head),
        }
    }

    /// How many a whole beetle has.
    pub const fn most(self) -> u8 {
        match self {
            Self::Body | Self::Head | Self::Tail => 1,
            Self::Eye | Self::Feeler => 2,
            Self::Legs => 6,
        }
    }

    const fn per_roll(self) -> u8 {
        if matches!(self, Self::Legs) { 2 } else { 1 }
    }

    /// Where a beetle keeps the two bits that count this part's rolls.
    const fn shift(self) -> u32 {
        2 * self as u32
    }
}

/// A beetle, whole or in the making.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "Counts", try_from = "Counts")]
pub struct Beetle(u16);

/// The rules for one part as bit masks, so that a roll is settled with no branch to mispredict.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Masks {
    one: u16,
    full: u16,
    needed: u16,
}

const MASKS: [Masks; 6] = {
    let mut masks = [Masks { one: 0, full: 0, needed: 0 }; 6];
    let mut index = 0;
    while index < masks.len() {
        let part = Part::ALL[index];
        masks[index] = Masks {
            one: 1 << part.shift(),
            full: ((part.most() / part.per_roll()) as u16) << part.shift(),
            needed: if let Some(needed) = part.needs() { 1 << needed.shift() } else { 0 },
        };
        index += 1;
    }
    masks
};

impl Beetle {
    /// A beetle with every part.
    pub const WHOLE: Self = {
        let [a, b, c, d, e, f] = MASKS;
        Self(a.full | b.full | c.full | d.full | e.full | f.full)
    };

    /// A beetle with nothing yet.
    pub const fn new() -> Self {
        Self(0)
    }

    /// How many of `part` it has.
    pub const fn count(self, part: Part) -> u8 {
        (self.0 >> part.shift() & 3) as u8 * part.per_roll()
    }

    /// How many parts it has in all, 13 when whole. This is its score.
    #[inline]
    pub fn parts(self) -> u8 {
        Part::ALL.into_iter().map(|part| self.count(part)).sum()
    }

    /// Whether it has every part.
    #[inline]
    pub const fn is_whole(self) -> bool {
        self.0 == Self::WHOLE.0
    }

    /// Whether it has room for `part`, and something to fix it to.
    #[inline]
    pub const fn can_add(self, part: Part) -> bool {
        let Masks { full, needed, .. } = MASKS[part as usize];
        (self.0 & full != full) & (self.0 & needed == needed)
    }

    /// Adds `part` if it can, and says whether it did.
    #[inline]
    pub fn add(&mut self, part: Part) -> bool {
        let fits = self.can_add(part);
        self.0 += select_unpredictable(fits, MASKS[part as usize].one, 0);
        fits
    }

    /// How many rolls have added something.
    pub(crate) fn good_rolls(self) -> usize {
        Part::ALL.into_iter().map(|part| usize::from(self.count(part) / part.per_roll())).sum()
    }
}

/// A beetle as it is written.
#[derive(Serialize, Deserialize)]
struct Counts {
    body: u8,
    head: u8,
    legs: u8,
    eyes: u8,
    feelers: u8,
    tail: u8,
}

impl From<Beetle> for Counts {
    fn from(beetle: Beetle) -> Self {
        let [body, head, legs, eyes, feelers, tail] = Part::ALL.map(|part| beetle.count(part));
        Self { body, head, legs, eyes, feelers, tail }
    }
}

impl TryFrom<Counts> for Beetle {
    type Error = &'static str;

    fn try_from(counts: Counts) -> Result<Self, Self::Error> {
        let Counts { body, head, legs, eyes, feelers, tail } = counts;
        let mut beetle = Self::new();
        for (part, count) in Part::ALL.into_iter().zip([body, head, legs, eyes, feelers, tail]) {
            while beetle.count(part) < count && beetle.add(part) {}
            if beetle.count(part) != count {
                return Err("no rolls make such a beetle");
            }
        }
        Ok(beetle)
    }
}

#[cfg(test)]
mod tests {
    use super::{Part::*, *};

    fn beetle(parts: &[Part]) -> Beetle {
        let mut beetle = Beetle::new();
        assert!(parts.iter().all(|&part| beetle.add(part)));
        beetle
    }

    fn open_to(beetle: Beetle) -> alloc::vec::Vec<Part> {
        Part::ALL.into_iter().filter(|&part| beetle.can_add(part)).collect()
    }

    #[test]
    fn the_body_comes_first_and_eyes_and_feelers_need_the_head() {
        assert_eq!(open_to(beetle(&[])), [Body]);
        assert_eq!(open_to(beetle(&[Body])), [Head, Legs, Tail]);
        assert_eq!(open_to(beetle(&[Body, Head])), [Legs, Eye, Feeler, Tail]);
    }

    #[test]
    fn legs_come_in_pairs_up_to_six() {
        assert_eq!(beetle(&[Body, Legs]).count(Legs), 2);
        assert!(beetle(&[Body, Legs, Legs]).can_add(Legs));
        assert!(!beetle(&[Body, Legs, Legs, Legs]).can_add(Legs));
    }

    #[test]
    fn ten_good_rolls_make_thirteen_parts() {
        let whole = beetle(&[Body, Head, Legs, Legs, Legs, Eye, Eye, Feeler, Feeler, Tail]);
        assert!(whole.is_whole());
        assert_eq!((whole.parts(), whole.good_rolls()), (13, 10));
        assert_eq!(open_to(whole), []);
    }
}
