//! Cards as players see them.

use common::{Card, CardSet, Rank, Suit};

use crate::{
    say,
    text::{
        Prefs,
        style::{AnsiColor, Style},
    },
};

pub fn rank(rank: Rank) -> String {
    match rank.value() {
        1 => "A".to_owned(),
        10 => "10".to_owned(),
        _ => rank.letter().to_string(),
    }
}

/// A suit's colour. Each suit has its own, as in a four-colour deck.
pub fn colour(suit: Suit) -> Style {
    match suit {
        Suit::Spades => Style::new(),
        Suit::Hearts => AnsiColor::BrightRed.on_default(),
        Suit::Diamonds => AnsiColor::BrightBlue.on_default(),
        Suit::Clubs => AnsiColor::Green.on_default(),
    }
}

fn glyph(prefs: &Prefs, suit: Suit) -> char {
    prefs.glyph(suit.symbol(), suit.letter())
}

/// A suit's symbol, in its colour.
pub fn symbol(prefs: &Prefs, suit: Suit) -> String {
    prefs.paint(colour(suit), glyph(prefs, suit))
}

/// A suit's symbol, with the letter that it is typed by.
pub fn heading(prefs: &Prefs, suit: Suit) -> String {
    let letter = prefs.glyph(suit.letter(), ' ');
    prefs.paint(colour(suit), format!("{} {letter}", glyph(prefs, suit)))
}

/// A suit as it is typed in the user's language: `H` or `红桃`.
pub fn suit_word(prefs: &Prefs, suit: Suit) -> String {
    say!(prefs, format!("sevens-suit-{}", suit.letter()))
}

/// A card's name, such as `♥10`. It has no colour, as it also goes into JSON and coloured text.
pub fn name(prefs: &Prefs, card: Card) -> String {
    format!("{}{}", glyph(prefs, card.suit()), rank(card.rank()))
}

pub fn names(prefs: &Prefs, cards: CardSet) -> impl Iterator<Item = String> {
    cards.iter().map(|card| name(prefs, card))
}

/// A card's name, in the colour of its suit.
pub fn painted(prefs: &Prefs, card: Card) -> String {
    prefs.paint(colour(card.suit()), name(prefs, card))
}

/// A card as it is typed in the user's language: `H10` or `红桃10`.
pub fn typed(prefs: &Prefs, card: Card) -> String {
    suit_word(prefs, card.suit()) + &rank(card.rank())
}

/// Cards grouped by suit, as in `♠ 2 K  ♥ 10`. `show` formats each card.
pub fn by_suit(prefs: &Prefs, cards: CardSet, show: impl Fn(Card) -> String) -> String {
    let group = |suit| {
        let shown: Vec<_> = (cards & CardSet::of_suit(suit)).iter().map(&show).collect();
        (!shown.is_empty()).then(|| format!("{} {}", symbol(prefs, suit), shown.join(" ")))
    };
    Suit::ALL.into_iter().filter_map(group).collect::<Vec<_>>().join("   ")
}

/// A card's rank, in the colour of its suit.
pub fn painted_rank(prefs: &Prefs, card: Card) -> String {
    prefs.paint(colour(card.suit()), rank(card.rank()))
}
