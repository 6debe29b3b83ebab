use core::{fmt, str::FromStr};

use common::Card;

use crate::ActionError;

/// What a seat does on its turn, written `play S7`, `cover HK` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Lays a card on the table.
    Play(Card),
    /// Lays a card face down for good, as one who cannot play does in Taiwan.
    Cover(Card),
    /// Does nothing, as one who cannot play does in Fan Tan.
    Pass,
}

impl Action {
    /// The card that leaves the hand.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::Cover(card) => Some(card),
            Self::Pass => None,
        }
    }

    #[inline]
    pub(crate) const fn is_play(self) -> bool {
        matches!(self, Self::Play(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => write!(f, "play {card}"),
            Self::Cover(card) => write!(f, "cover {card}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let card = |text: &str| text.parse().map_err(|_| ActionError::Unreadable);
        match text.split_once(' ') {
            Some(("play", text)) => card(text).map(Self::Play),
            Some(("cover", text)) => card(text).map(Self::Cover),
            None if text == "pass" => Ok(Self::Pass),
            _ => Err(ActionError::Unreadable),
        }
    }
}

common::serde_as_text!(Action);
