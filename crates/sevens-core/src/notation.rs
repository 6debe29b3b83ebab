//! Cards and actions as people type them.

use alloc::string::String;

use common::{Card, CardSet, Rank, Suit, text};

use crate::{action::Action, error::ActionError, view::View};

const SUITS: [(Suit, &[&str]); 4] = [
    (Suit::Spades, &["s", "♠", "♤", "spade", "spades", "黑桃", "葵扇"]),
    (
        Suit::Hearts,
        &["h", "♥", "♡", "heart", "hearts", "红桃", "紅桃", "红心", "紅心", "爱心", "愛心"],
    ),
    (
        Suit::Diamonds,
        &[
            "d", "♦", "♢", "diamond", "diamonds", "方块", "方塊", "方片", "砖块", "磚塊", "红砖",
            "紅磚", "方砖", "方磚",
        ],
    ),
    (Suit::Clubs, &["c", "♣", "♧", "club", "clubs", "梅花", "草花"]),
];

/// The names of each rank besides its number, ace first.
const RANKS: [&[&str]; 13] = [
    &["a", "ace"],
    &["two", "二"],
    &["three", "三"],
    &["four", "四"],
    &["five", "五"],
    &["six", "六"],
    &["seven", "七"],
    &["eight", "八"],
    &["nine", "九"],
    &["t", "ten", "十"],
    &["j", "jack"],
    &["q", "queen"],
    &["k", "king"],
];

// A verb comes before any shorter one that it starts with.
const PLAY: [&str; 4] = ["play", "出牌", "出", "打"];
const COVER: [&str; 7] = ["cover", "盖牌", "蓋牌", "扣牌", "盖", "蓋", "扣"];
const PASS: [&str; 8] = ["pass", "skip", "过", "過", "过牌", "過牌", "不出", "不要"];

/// Reads an action. A card with no verb is covered if the seat has to cover, and played otherwise.
pub(crate) fn action(typed: &str, view: View<'_>) -> Result<Action, ActionError> {
    let typed = plain(typed);
    if PASS.contains(&typed.as_str()) {
        return Ok(Action::Pass);
    }
    let after = |verbs: &[&str]| verbs.iter().find_map(|verb| typed.strip_prefix(verb));
    let must_cover = view.duty().is_some_and(|duty| duty.must_cover());
    let (covers, named) = match (after(&PLAY), after(&COVER)) {
        (Some(rest), _) => (false, rest),
        (_, Some(rest)) => (true, rest),
        _ => (must_cover, typed.as_str()),
    };
    let card = match (card(named), rank(named.trim())) {
        (Some(card), _) => card,
        (_, Some(rank)) => only_card(rank, if covers { view.hand() } else { view.playable() })?,
        _ => return Err(ActionError::Unreadable),
    };
    Ok(if covers { Action::Cover(card) } else { Action::Play(card) })
}

/// The one card of `rank` among `cards`.
fn only_card(rank: Rank, cards: CardSet) -> Result<Card, ActionError> {
    let fitting: CardSet = cards.iter().filter(|card| card.rank() == rank).collect();
    match fitting.first() {
        Some(card) if fitting.len() == 1 => Ok(card),
        Some(_) => Err(ActionError::WhichSuit(fitting)),
        None => Err(ActionError::NoCardOfRank(rank)),
    }
}

/// Reads a card: `S7`, `7s`, `♠7`, `10h`, `king of clubs`, `黑桃7`.
pub(crate) fn card(typed: &str) -> Option<Card> {
    let typed = plain(typed);
    SUITS.iter().find_map(|&(suit, names)| {
        let suit_first = |name: &&str| rank(typed.strip_prefix(name)?.trim());
        let rank_first =
            |name: &&str| rank(typed.strip_suffix(name)?.trim_end_matches(" of ").trim());
        let rank = names.iter().find_map(|name| suit_first(name).or_else(|| rank_first(name)))?;
        Some(Card::new(suit, rank))
    })
}

/// The text tidied and in lower case, without the marks that make a suit's symbol an emoji.
fn plain(typed: &str) -> String {
    text::tidy(typed).to_ascii_lowercase().replace(['\u{fe0e}', '\u{fe0f}'], "")
}

fn rank(typed: &str) -> Option<Rank> {
    if typed.starts_with(|c| matches!(c, '1'..='9')) {
        return Rank::new(typed.parse().ok()?);
    }
    Rank::all().zip(RANKS).find_map(|(rank, names)| names.contains(&typed).then_some(rank))
}
