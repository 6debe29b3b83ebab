use common::{Card, CardSet, Rank, Refusal, RefusalKind};

/// Why an action was refused. It names no card that the seat may not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text is no action.
    #[error("an action is `play CARD`, `cover CARD` or `pass`")]
    Unreadable,
    /// The text is a rank with no suit, and these cards fit it.
    #[error("that could be any of {0}")]
    WhichSuit(CardSet),
    /// The text is a rank with no suit, and no card that the seat may use has it.
    #[error("no card of rank {} fits", .0.letter())]
    NoCardOfRank(Rank),
    /// The last deal has ended.
    #[error("the game is over")]
    GameOver,
    /// Another seat is to act.
    #[error("it is another seat's turn")]
    NotYourTurn,
    /// The seat does not hold this card.
    #[error("{0} is not in the hand")]
    NotInHand(Card),
    /// The table is empty, and only the seven of spades opens it.
    #[error("a deal opens with S7")]
    MustOpen,
    /// The table is not open to the card.
    #[error("{card} cannot be played until {after} is on the table")]
    NotPlayable {
        /// The card that was tried.
        card: Card,
        /// Its neighbour towards the seven.
        after: Card,
    },
    /// The seat can play these cards, so it may neither cover nor pass.
    #[error("a seat that can play must, and this one can play {0}")]
    MustPlay(CardSet),
    /// In Taiwan nobody passes.
    #[error("a seat that cannot play must cover a card")]
    MustCover,
    /// In Fan Tan nobody covers.
    #[error("a seat that cannot play must pass")]
    MustPass,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable | Self::WhichSuit(_) | Self::NoCardOfRank(_) => {
                RefusalKind::Unreadable
            }
            Self::GameOver => RefusalKind::GameOver,
            _ => RefusalKind::Illegal,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::WhichSuit(_) => "which_suit",
            Self::NoCardOfRank(_) => "no_card_of_rank",
            Self::GameOver => "game_over",
            Self::NotYourTurn => "not_your_turn",
            Self::NotInHand(_) => "not_in_hand",
            Self::MustOpen => "must_open",
            Self::NotPlayable { .. } => "not_playable",
            Self::MustPlay(_) => "must_play",
            Self::MustCover => "must_cover",
            Self::MustPass => "must_pass",
        }
    }
}

/// Why a game cannot be set up so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The rules are not for this many players.
    #[error("Sevens takes 4 players, or 3 to 8 as Fan Tan, not {0}")]
    Players(usize),
    /// A match cannot have this many deals.
    #[error("a match has 1 to 1000 deals, not {0}")]
    Deals(usize),
    /// The given hands are for another number of players.
    #[error("{hands} hands are given for {players} players")]
    HandsForPlayers {
        /// How many hands there are.
        hands: usize,
        /// How many players there are.
        players: usize,
    },
}
