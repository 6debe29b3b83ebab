//! Cards as players see them.

use cli::{
    say,
    style::{self, AnsiColor, Style},
};
use common::{Card, CardSet, Rank, Suit};

pub fn rank(rank: Rank) -> String {
    match rank.value() {
        1 => "A".to_owned(),
        10 => "10".to_owned(),
        _ => rank.letter().to_string(),
    }
}

pub fn colour(suit: Suit) -> Style {
    match suit {
        Suit::Hearts | Suit::Diamonds => AnsiColor::BrightRed.on_default(),
        Suit::Spades | Suit::Clubs => Style::new(),
    }
}

fn glyph(suit: Suit) -> char {
    style::glyph(['♠', '♥', '♦', '♣'][suit as usize], suit.letter())
}

/// A suit's symbol, in its colour.
pub fn symbol(suit: Suit) -> String {
    style::paint(colour(suit), glyph(suit))
}

/// A suit as it is typed in the user's language: `H` or `红桃`.
pub fn suit_word(suit: Suit) -> String {
    say!(format!("sevens-suit-{}", suit.letter()))
}

/// A card to look at: `♥10`. It has no colour, as it also stands in JSON and in painted sentences.
pub fn name(card: Card) -> String {
    format!("{}{}", glyph(card.suit()), rank(card.rank()))
}

/// A card to look at, in its colour.
pub fn painted(card: Card) -> String {
    style::paint(colour(card.suit()), name(card))
}

/// A card as it is typed in the user's language: `H10` or `红桃10`.
pub fn typed(card: Card) -> String {
    suit_word(card.suit()) + &rank(card.rank())
}

/// Cards sorted under their suits, each as `show` has it: `♠ 2 K  ♥ 10`.
pub fn by_suit(cards: CardSet, show: impl Fn(Card) -> String) -> String {
    let group = |suit| {
        let shown: Vec<_> = (cards & CardSet::of_suit(suit)).iter().map(&show).collect();
        (!shown.is_empty()).then(|| format!("{} {}", symbol(suit), shown.join(" ")))
    };
    Suit::ALL.into_iter().filter_map(group).collect::<Vec<_>>().join("   ")
}

/// A card's rank, in the colour of its suit.
pub fn painted_rank(card: Card) -> String {
    style::paint(colour(card.suit()), rank(card.rank()))
}
