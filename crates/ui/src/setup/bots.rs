//! Parlor's built-in bots, and their names in `--players`.

use std::fmt;

use arena::{Entrant, Mcts};
use board_core::chess::Rating;
use common::{Bot, Game, Level, Sample};

/// The most iterations that `bot:mcts` accepts. At this limit a move takes up to a minute.
const MOST_ITERATIONS: u32 = 1_000_000;

/// One of Parlor's own players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    /// `bot:random`
    Random,
    /// `bot:greedy`
    Greedy,
    /// `bot:search`
    Search(Effort),
    /// `bot:search:elo1500`, or `--elo 1500`.
    Rated(Rating),
    /// `bot:mcts`, or with its iterations `bot:mcts:500`.
    Mcts(Option<u32>),
}

/// How hard a search bot thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// `bot:search`: the game's default.
    Usual,
    /// `bot:search:500`
    Nodes(u32),
    /// `bot:search:level3`, or `--level 3`.
    Level(Level),
}

/// How to make each kind of bot that a game has.
pub struct Bots<G: Game> {
    pub has_random: bool,
    pub greedy: Option<fn() -> Entrant<G>>,
    pub search: Option<fn(Effort) -> Entrant<G>>,
    /// The level at which a plain `bot:search` plays.
    pub usual_level: Option<Level>,
    /// Makes the search bot for a rating. If a game has this, its levels have ratings too.
    pub rated: Option<fn(Rating) -> Entrant<G>>,
    /// Makes `bot:mcts` from its name and the generic tree search, which the game may adjust.
    pub mcts: Option<fn(String, Mcts) -> Entrant<G>>,
}

impl<G: Game> Bots<G> {
    /// The bots of a game that has only `bot:random`.
    pub const RANDOM: Self = Self {
        has_random: true,
        greedy: None,
        search: None,
        usual_level: None,
        rated: None,
        mcts: None,
    };

    /// The bot that `play` puts in each seat for which no player is named.
    pub fn opponent(&self) -> BotKind {
        if self.search.is_some() { BotKind::Search(Effort::Usual) } else { BotKind::Random }
    }

    /// The bot that `simulate` puts in each seat for which no player is named.
    pub fn simulated(&self) -> BotKind {
        if self.has_random { BotKind::Random } else { self.opponent() }
    }

    /// The bot of this kind, under the kind's name, if the game has one.
    pub fn entrant(&self, kind: BotKind) -> Option<Entrant<G>> {
        match kind {
            BotKind::Random => self.has_random.then(Entrant::random),
            BotKind::Greedy => self.greedy.map(|make| make()),
            BotKind::Search(effort) => self.search.map(|make| make(effort)),
            BotKind::Rated(rating) => self.rated.map(|make| make(rating)),
            BotKind::Mcts(iterations) => {
                let search = iterations.map_or_else(Mcts::default, Mcts::new);
                self.mcts.map(|make| make(kind.to_string(), search))
            }
        }
    }
}

/// A game's greedy bot.
pub fn greedy<G: Game, B: Bot<G> + Default + Clone + Send + Sync + 'static>() -> Entrant<G> {
    Entrant::bot(BotKind::Greedy.to_string(), B::default())
}

/// The generic tree search, with no adjustment.
pub fn mcts<G: Sample>(name: String, search: Mcts) -> Entrant<G> {
    Entrant::bot(name, search)
}

impl Effort {
    /// Makes a game's search bot for this effort, with `B::default`, `with_nodes` or `at_level`.
    pub fn entrant<G: Game, B: Bot<G> + Default + Clone + Send + Sync + 'static>(
        self,
        with_nodes: fn(u64) -> B,
        at_level: fn(Level) -> B,
    ) -> Entrant<G> {
        let bot = match self {
            Self::Usual => B::default(),
            Self::Nodes(nodes) => with_nodes(nodes.into()),
            Self::Level(level) => at_level(level),
        };
        Entrant::bot(BotKind::Search(self).to_string(), bot)
    }
}

impl BotKind {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["random"] => Self::Random,
            ["greedy"] => Self::Greedy,
            ["search"] => Self::Search(Effort::Usual),
            ["search", effort] if let Some(rating) = effort.strip_prefix("elo") => {
                Self::Rated(rating.parse().ok()?)
            }
            ["search", effort] => Self::Search(match effort.strip_prefix("level") {
                Some(level) => Effort::Level(level.parse().ok()?),
                None => Effort::Nodes(effort.parse().ok().filter(|&nodes| nodes > 0)?),
            }),
            ["mcts"] => Self::Mcts(None),
            ["mcts", count] => {
                Self::Mcts(Some(count.parse().ok().filter(|n| (1..=MOST_ITERATIONS).contains(n))?))
            }
            _ => return None,
        })
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "bot:random"),
            Self::Greedy => write!(f, "bot:greedy"),
            Self::Search(Effort::Usual) => write!(f, "bot:search"),
            Self::Search(Effort::Nodes(nodes)) => write!(f, "bot:search:{nodes}"),
            Self::Search(Effort::Level(level)) => write!(f, "bot:search:level{level}"),
            Self::Rated(rating) => write!(f, "bot:search:elo{rating}"),
            Self::Mcts(None) => write!(f, "bot:mcts"),
            Self::Mcts(Some(iterations)) => write!(f, "bot:mcts:{iterations}"),
        }
    }
}
