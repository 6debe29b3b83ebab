//! What a game supplies in order to be played at a prompt.

use common::{Game, Outcome, Seat};

use super::{MatchContext, Race, Step, wording};
use crate::{
    prompt::{InputError, Reply},
    setup::GameSetup,
    text::Prefs,
};

/// How a game reads input, is drawn and is described. The rest of a session is common to all games.
///
/// The game's messages start with its [`Game::NAME`]. The catalogue must have `NAME-title`,
/// `NAME-rules` and `NAME-help`, which gives the game's own commands in at most 12 lines. It may
/// have:
///
/// - `NAME-ending-REASON` for each reason of an outcome, which `simulate` shows;
/// - `NAME-concealed`, which `history` shows in place of a secret action;
/// - `NAME-verb-WORD`, the translation of an action's first word, which must be an alias too.
pub trait GameText: GameSetup {
    const KIND: Kind = Kind::Other;
    /// Chinese words and what they stand for at the start of a line, such as `("掷", "roll")`.
    const ALIASES: &'static [(&'static str, &'static str)] = &[];
    /// How lines are read while several people may answer at once, if the game has such turns.
    const RACE: Option<Race<Self>> = None;

    /// The position as `viewer` may see it, with no last line break. It is drawn before each prompt
    /// and at the end, so it is the place to say what can be done now.
    fn draw(context: MatchContext<'_, Self>, viewer: Seat) -> String;

    /// What a step did, in words that every seat may read. `context` is the position after it.
    fn describe_step(context: MatchContext<'_, Self>, step: &Step<Self>) -> Vec<String>;

    /// Why `seat` may not do what it typed. It is never called when the game is over.
    fn explain(context: MatchContext<'_, Self>, seat: Seat, error: &Self::Error) -> String;

    /// How the game ended by its rules. It is never called after a forfeit.
    fn verdict(context: MatchContext<'_, Self>, outcome: &Outcome) -> String {
        wording::winners(context, outcome)
    }

    /// Advice for `seat`. `asked` counts the earlier hints in this position or race.
    fn hint(context: MatchContext<'_, Self>, seat: Seat, asked: usize) -> Hint<Self>;

    /// An action in this position as `moves` and `history` show it, or `None` to omit it.
    fn notate(&self, prefs: &Prefs, action: &Self::Action) -> Option<String> {
        let _ = prefs;
        Some(action.to_string())
    }

    /// The answer to `history`.
    fn history(context: MatchContext<'_, Self>, viewer: Seat) -> Reply {
        wording::actions_by_seat(context, viewer, Self::notate)
    }

    /// What can be typed now, in a game whose legal actions are too many to list.
    fn guide(context: MatchContext<'_, Self>) -> Option<String> {
        let _ = context;
        None
    }

    /// Answers a command of the game's own, such as `count`. `word` is the line's first, in lower
    /// case, and `rest` is [tidied](common::text::tidy).
    fn command(
        context: MatchContext<'_, Self>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let _ = (context, word, rest);
        None
    }

    /// The line that an empty line from `seat` stands for in this position, if any.
    fn enter(context: MatchContext<'_, Self>, seat: Seat) -> Option<String> {
        let _ = (context, seat);
        None
    }

    /// Splits a line into actions, each to be [read](Game::read). If one is refused, none is taken.
    fn steps(line: &str) -> Vec<String> {
        vec![line.to_owned()]
    }

    /// What the program does for the person in `seat` before prompting, such as marking dead
    /// stones. It must depend on the position alone, and be empty once these actions are taken.
    fn automatic_actions(context: MatchContext<'_, Self>, seat: Seat) -> Vec<Self::Action> {
        let _ = (context, seat);
        Vec::new()
    }

    /// The game in another format, if `save` is given a file with that lower-case `extension`.
    fn export(context: MatchContext<'_, Self>, extension: &str) -> Option<Vec<u8>> {
        let _ = (context, extension);
        None
    }
}

/// The family that a game belongs to, which decides how the screen treats it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The board stays on the screen while a bot thinks, and the moves are listed at the end.
    Board {
        /// Whether `flip` rotates the board. If so, `draw` must follow [`Prefs::is_flipped`].
        flips: bool,
    },
    /// People who share a screen must not see each other's hands.
    Cards,
    /// Each roll of a bot stays on the screen for a moment.
    Dice,
    Other,
}

impl Kind {
    pub const fn is_board(self) -> bool {
        matches!(self, Self::Board { .. })
    }

    pub const fn has_secrets(self) -> bool {
        matches!(self, Self::Cards)
    }

    /// The most actions in a game that is reviewed, or viewed from a PGN or SGF file.
    pub const fn most_actions(self) -> usize {
        if self.is_board() { 5000 } else { 200_000 }
    }
}

/// A source of hints that replaces the game's own. If it returns `None`, the game's hint is used.
pub type Advise<G> = Box<dyn Fn(MatchContext<'_, G>, Seat) -> Option<Hint<G>>>;

/// Advice for a player.
#[derive(Debug)]
pub struct Hint<G: Game> {
    /// The advice in words.
    pub text: String,
    /// The action that it recommends, if it names one.
    pub action: Option<G::Action>,
}
