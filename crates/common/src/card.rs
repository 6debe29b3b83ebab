use core::{fmt, str::FromStr};

/// A suit. Suits sort as they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♠, written `S`.
    Spades,
    /// ♥, written `H`.
    Hearts,
    /// ♦, written `D`.
    Diamonds,
    /// ♣, written `C`.
    Clubs,
}

impl Suit {
    /// The four suits in order.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// Its symbol: ♠, ♥, ♦ or ♣.
    pub const fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    /// `S`, `H`, `D` or `C`.
    pub const fn letter(self) -> char {
        b"SHDC"[self as usize] as char
    }

    /// The suit whose [`letter`](Self::letter) this is.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }
}

/// A rank, from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The lowest rank.
    pub const ACE: Self = Self(1);
    /// The middle rank.
    pub const SEVEN: Self = Self(7);
    /// The highest rank.
    pub const KING: Self = Self(13);

    /// The rank with this value, if that is from 1 to 13.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=13) { Some(Self(value)) } else { None }
    }

    /// The thirteen ranks, ace first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=13).map(Self)
    }

    /// 1 for an ace, up to 13 for a king.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0
    }

    /// `1` to `9`, `T`, `J`, `Q` or `K`.
    pub const fn letter(self) -> char {
        b"123456789TJQK"[self.0 as usize - 1] as char
    }

    /// The rank whose [`letter`](Self::letter) this is.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::all().find(|rank| rank.letter() == letter)
    }
}

/// One of the 52 cards, written suit first: `S7`, `HT`, `D1`, `CK`.
///
/// Cards sort by suit, then by rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this suit and rank.
    #[inline]
    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self((suit as u8) << 4 | rank.0)
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4 & 3) as usize]
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank(self.0 & 15)
    }

    /// The number of the card's bit in a [`CardSet`](crate::CardSet).
    #[inline]
    pub(crate) const fn place(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub(crate) const fn at_place(place: u32) -> Self {
        Self(place as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.suit().letter(), self.rank().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card is a suit (S, H, D, C) and then a rank (1 to 9, T, J, Q, K)")]
#[non_exhaustive]
pub struct ParseCardError;

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[suit, rank] = text.as_bytes() else { return Err(ParseCardError) };
        let suit = Suit::from_letter(suit.into()).ok_or(ParseCardError)?;
        let rank = Rank::from_letter(rank.into()).ok_or(ParseCardError)?;
        Ok(Self::new(suit, rank))
    }
}

crate::serde_as_text!(Card);
