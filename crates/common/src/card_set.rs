use core::{
    fmt,
    hint::select_unpredictable,
    ops::{BitAnd, BitOr, Not, Sub},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Card, Rng, Suit};

/// A set of cards, stored in a `u64`. It iterates in card order, and is a list of cards in JSON.
///
/// ```
/// use parlor_common::{Card, CardSet, Suit};
///
/// let hand: CardSet = ["HK", "S7"].into_iter().map(str::parse::<Card>).collect::<Result<_, _>>()?;
/// assert_eq!(hand.to_string(), "S7 HK");
/// assert_eq!((hand & CardSet::of_suit(Suit::Hearts)).len(), 1);
/// # Ok::<(), parlor_common::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

const SPADES: u64 = 0x3ffe;

/// The places of each byte's set bits, lowest first.
static BITS_OF_BYTE: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 1usize;
    while byte < 256 {
        let rest = u64::from_le_bytes(table[byte & (byte - 1)]);
        table[byte] = (rest << 8 | byte.trailing_zeros() as u64).to_le_bytes();
        byte += 1;
    }
    table
};

impl CardSet {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const FULL: Self = Self(SPADES * 0x0001_0001_0001_0001);

    /// The set of one card.
    #[inline]
    pub const fn of(card: Card) -> Self {
        Self(1 << card.place())
    }

    /// The thirteen cards of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self(SPADES << (16 * suit as u32))
    }

    /// The set with these [`bits`](Self::bits). Bits that stand for no card are dropped.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::FULL.0)
    }

    /// The set as a `u64`, in which a card is bit 16 × suit + rank. A shift by one therefore moves
    /// every card one rank within its suit.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `card` is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// Adds a card.
    #[inline]
    pub const fn insert(&mut self, card: Card) {
        self.0 |= Self::of(card).0;
    }

    /// Takes a card out.
    #[inline]
    pub const fn remove(&mut self, card: Card) {
        self.0 &= !Self::of(card).0;
    }

    /// The first card in card order.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() { None } else { Some(Card::at_place(self.0.trailing_zeros())) }
    }

    /// A card picked uniformly at random, or `None` if the set is empty.
    ///
    /// It takes one random number, and picks the card at index [`rng.below(len)`](Rng::below) in
    /// card order. No release will change this, since seeded games depend on it.
    #[inline(always)]
    pub fn pick(self, rng: &mut Rng) -> Option<Card> {
        // A fast path for the usual sets of up to four cards, with no branch on the random number.
        // For one random number, `below(len)` is `below(len - 1)` or one more, so each further card
        // either moves the pick on by one or leaves it.
        let (mut from_pick, mut uncounted) = (self, self.rest());
        for len in 2..=4 {
            let moves_on = rng.clone().below(len) > rng.clone().below(len - 1);
            let counted = uncounted.0 & u64::from(moves_on).wrapping_neg();
            from_pick = select_unpredictable(counted != 0, from_pick.rest(), from_pick);
            uncounted = uncounted.rest();
        }
        if uncounted.is_empty() {
            rng.next_u64();
            return from_pick.first();
        }
        Some(self.pick_of_many(rng))
    }

    /// Picks from a set that is not empty. It counts the cards up to each byte, finds the byte by
    /// comparing all eight counts at once, and looks the card up within that byte.
    #[inline(always)]
    fn pick_of_many(self, rng: &mut Rng) -> Card {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let pairs = self.0 - (self.0 >> 1 & (BYTES * 0x55));
        let nibbles = (pairs & (BYTES * 0x33)) + (pairs >> 2 & (BYTES * 0x33));
        let counts = ((nibbles + (nibbles >> 4)) & (BYTES * 0x0f)).wrapping_mul(BYTES);

        let drawn = u64::from(rng.below((counts >> 56) as u32));
        let past_drawn = (counts + (0x7f - drawn) * BYTES) & (BYTES * 0x80);
        let start = past_drawn.trailing_zeros() & 56;
        let (byte, before) = ((self.0 >> start) as u8, (counts << 8 >> start) as u8);
        let within = BITS_OF_BYTE[usize::from(byte)][usize::from(drawn as u8 - before) % 8];
        Card::at_place(start + u32::from(within))
    }

    /// All the cards but the first.
    #[inline]
    const fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// The cards in order.
    #[inline]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }
}

/// The cards of a [`CardSet`], in order.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0 = self.0.rest();
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cards {}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, |set, card| set | Self::of(card))
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for CardSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CardSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut set = Self::EMPTY;
        for card in alloc::vec::Vec::<Card>::deserialize(deserializer)? {
            if set.contains(card) {
                return Err(de::Error::custom(format_args!("{card} is listed twice")));
            }
            set.insert(card);
        }
        Ok(set)
    }
}
