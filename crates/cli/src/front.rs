//! What a game supplies to get a whole program.

use std::ops::ControlFlow;

use arena::{Entrant, Record};
use clap::Args;
use common::{Game, Outcome, Seat, Seed};

use crate::{
    failure::Result,
    outside::Engine,
    remark::{Mistake, Remark},
    say,
    scene::{Scene, Step},
    seating::{BotKind, Effort},
    table::Table,
    words,
};

type Action<F> = <<F as Front>::Game as Game>::Action;
type Config<F> = <<F as Front>::Game as Game>::Config;
type Error<F> = <<F as Front>::Game as Game>::Error;

/// A game's face: how it is set up, drawn and worded. The rest is the same for all games.
///
/// Its catalogue has `PREFIX-title`, `PREFIX-rules` and `PREFIX-help`, which tells the game's own
/// commands in at most 12 lines. For `simulate` it may have `PREFIX-ending-REASON` for each reason
/// of an outcome, and for `history`, `PREFIX-concealed` to stand for a secret action.
/// `PREFIX-verb-WORD` is shown for the first word of an action, and must be one of its aliases.
pub trait Front {
    /// The rules.
    type Game: Game;
    /// The options of `play` and `simulate` that set the game up.
    type Options: Args;
    /// The options of `play` and `replay` that only change how it is shown.
    type Flags: Args;

    /// What a user types to run it, such as `board chess`.
    const COMMAND: &'static str;
    /// What its messages' names begin with.
    const PREFIX: &'static str = <Self::Game as Game>::NAME;
    /// How many people `play` seats if there is no `--players`.
    const PEOPLE: usize = 1;
    /// Who takes the seats that `play` is not given.
    const OPPONENT: BotKind = BotKind::Search(Effort::Usual);
    /// Who takes the seats that `simulate` is not given.
    const SIMULATED: BotKind = BotKind::Random;
    /// Chinese words and what they stand for at the start of a line, such as `("掷", "roll")`.
    const ALIASES: &'static [(&'static str, &'static str)] = &[];
    /// What an empty line stands for.
    const ENTER: Option<&'static str> = None;
    /// Whether people who share a screen must not see each other's view.
    const HAS_SECRETS: bool = false;
    /// Whether each player's actions are listed when the game ends.
    const ENDS_WITH_HISTORY: bool = false;

    /// Turns the options into a game. `seats` is how many `--players` gave: a game that needs more
    /// raises it, and one of fixed size ignores it. A config that cannot be played is best refused
    /// here, in the user's language.
    fn setup(
        options: &Self::Options,
        seats: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self::Game>>;

    /// Whether the options name a position to go on from. Without `--players`, the person then
    /// takes the seat that is to act.
    fn goes_on_from_a_position(options: &Self::Options) -> bool {
        let _ = options;
        false
    }

    /// The bot of this kind, named `kind.to_string()`, if the game has one.
    fn bot(kind: BotKind) -> Option<Entrant<Self::Game>>;

    /// A `uci:` or `gtp:` seat, named `engine.to_string()`, if the game speaks its protocol.
    fn engine(engine: &Engine) -> Option<Entrant<Self::Game>> {
        let _ = engine;
        None
    }

    /// The position as `viewer` may see it, with no last line break. It is drawn before each prompt
    /// and at the end, so it is the place to say what can be done now.
    fn draw(scene: Scene<'_, Self::Game>, viewer: Seat) -> String;

    /// What a step did, as every seat may hear it. `scene` is the position after it.
    fn tell(scene: Scene<'_, Self::Game>, step: &Step<Self::Game>) -> Vec<String>;

    /// Why `seat` may not do what it typed. The end of the game is worded elsewhere.
    fn explain(scene: Scene<'_, Self::Game>, seat: Seat, error: &Error<Self>) -> String;

    /// How the game ended by its rules. A forfeit is worded elsewhere.
    fn verdict(scene: Scene<'_, Self::Game>, outcome: &Outcome) -> String {
        match outcome.winners() {
            [] => say!("no-winner"),
            [seat] => say!("winner", name = scene.name(*seat)),
            seats => say!("winners", names = words::list(seats.iter().map(|&s| scene.name(s)))),
        }
    }

    /// Advice for `seat`, which has `asked` for it so many times before in this position or race.
    fn hint(scene: Scene<'_, Self::Game>, seat: Seat, asked: usize) -> Hint<Self::Game>;

    /// An action of `game` as `moves` and `history` show it, or `None` to leave it out of both.
    fn notate(game: &Self::Game, action: &Action<Self>) -> Option<String> {
        let _ = game;
        Some(action.to_string())
    }

    /// An action that was taken in `before`, as `history` shows it. Unlike a move that is only on
    /// offer, it may tell what came of it.
    fn recount(before: &Self::Game, action: &Action<Self>) -> Option<String> {
        Self::notate(before, action)
    }

    /// What can be typed now, if the listed actions would be a poor guide to it.
    fn guide(scene: Scene<'_, Self::Game>) -> Option<String> {
        let _ = scene;
        None
    }

    /// Answers a command of the game's own, such as `count`. `word` is the line's first, in lower
    /// case, and `rest` is [tidy](common::text::tidy).
    fn command(
        scene: Scene<'_, Self::Game>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Remark, Mistake>> {
        let _ = (scene, word, rest);
        None
    }

    /// The actions in one line, each to be [read](Game::read). They are taken all or none.
    fn steps(line: &str) -> Vec<String> {
        vec![line.to_owned()]
    }

    /// What the program does for the person in `seat` before prompting, such as marking dead
    /// stones. It follows from the position alone, and is empty in the position that it leads to.
    fn act_for(scene: Scene<'_, Self::Game>, seat: Seat) -> Vec<Action<Self>> {
        let _ = (scene, seat);
        Vec::new()
    }

    /// The game in another format, if `save` is given a file with that lower-case `extension`.
    fn export(scene: Scene<'_, Self::Game>, extension: &str) -> Option<Vec<u8>> {
        let _ = (scene, extension);
        None
    }

    /// The exact figures of random play, for `simulate` to print beside the sampled ones.
    fn exact(config: &Config<Self>) -> Option<Exact> {
        let _ = config;
        None
    }

    /// Plays in some other way than line by line, and says `Break` if it did.
    fn take_over(table: &mut Table<Self::Game>, flags: &Self::Flags) -> Result<ControlFlow<()>> {
        let _ = (table, flags);
        Ok(ControlFlow::Continue(()))
    }

    /// Shows a record in some other way than line by line, and says `Break` if it did.
    fn watch(record: &Record<Self::Game>, flags: &Self::Flags) -> Result<ControlFlow<()>> {
        let _ = (record, flags);
        Ok(ControlFlow::Continue(()))
    }

    /// Runs once as the players leave the table, whether or not the game has ended.
    fn leave(table: &Table<Self::Game>) -> Result {
        let _ = table;
        Ok(())
    }
}

/// How a game starts.
#[derive(Debug)]
pub struct Setup<G: Game> {
    /// The rules and the starting position.
    pub config: G::Config,
    /// Actions that have been played already, as in a PGN file to go on from.
    pub opening: Vec<G::Action>,
}

impl<G: Game> Setup<G> {
    /// A game from its first move.
    pub fn new(config: G::Config) -> Self {
        Self { config, opening: Vec::new() }
    }
}

/// Advice for a player.
#[derive(Debug)]
pub struct Hint<G: Game> {
    /// The advice in words.
    pub text: String,
    /// The action that it comes to, if it goes that far.
    pub action: Option<G::Action>,
}

/// What random play comes to, computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Exact {
    /// Each seat's chance of winning.
    pub win_chances: Vec<f64>,
    /// The mean number of actions in a game.
    pub mean_actions: f64,
}
