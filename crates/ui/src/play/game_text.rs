use std::time::Duration;

use common::{Game, Outcome, Seat};

use super::context::{MatchContext, Step};
use crate::{
    prompt::reply::{InputError, Reply},
    say,
    text::prefs::Prefs,
};

/// How a game is read, drawn and worded. The rest of a session is the same for all games.
///
/// Its catalogue has `PREFIX-title`, `PREFIX-rules` and `PREFIX-help`, which tells the game's own
/// commands in at most 12 lines. For `simulate` it may have `PREFIX-ending-REASON` for each reason
/// of an outcome, and for `history`, `PREFIX-concealed` to stand for a secret action.
/// `PREFIX-verb-WORD` is shown for the first word of an action, and must be one of its aliases.
pub trait GameText: Game {
    /// What its messages' names begin with.
    const PREFIX: &'static str = Self::NAME;
    /// Chinese words and what they stand for at the start of a line, such as `("掷", "roll")`.
    const ALIASES: &'static [(&'static str, &'static str)] = &[];
    /// What a player's name alone stands for in a race.
    const BARE_NAME: Option<&'static str> = None;
    /// Lines that ask for the last hint at once.
    const LAST_HINT: &'static [&'static str] = &[];
    /// Whether people who share a screen must not see each other's view.
    const HAS_SECRETS: bool = false;
    /// Whether the position is shown while a bot thinks.
    const BOTS_TAKE_TIME: bool = false;
    /// Whether each player's actions are listed after `end`, and in the last reply of a replay or of
    /// the JSON protocol.
    const ENDS_WITH_HISTORY: bool = false;
    /// Whether `flip` turns the board round. `draw` then goes by [`Prefs::is_flipped`].
    const FLIPS: bool = false;

    /// For how long a terminal shows the position after a step, if no person is to act next.
    fn time_to_watch(context: MatchContext<'_, Self>) -> Option<Duration> {
        let _ = context;
        None
    }

    /// What an empty line from `seat` stands for here.
    fn enter(context: MatchContext<'_, Self>, seat: Seat) -> Option<String> {
        let _ = (context, seat);
        None
    }

    /// The position as `viewer` may see it, with no last line break. It is drawn before each prompt
    /// and at the end, so it is the place to say what can be done now.
    fn draw(context: MatchContext<'_, Self>, viewer: Seat) -> String;

    /// What a step did, as every seat may hear it. `context` is the position after it.
    fn describe_step(context: MatchContext<'_, Self>, step: &Step<Self>) -> Vec<String>;

    /// Why `seat` may not do what it typed. The end of the game is worded elsewhere.
    fn explain(context: MatchContext<'_, Self>, seat: Seat, error: &Self::Error) -> String;

    /// How the game ended by its rules. A forfeit is worded elsewhere.
    fn verdict(context: MatchContext<'_, Self>, outcome: &Outcome) -> String {
        let prefs = context.prefs;
        match outcome.winners() {
            [] => say!(prefs, "no-winner"),
            [seat] => say!(prefs, "winner", name = context.name(*seat)),
            seats => {
                say!(prefs, "winners", names = prefs.list(seats.iter().map(|&s| context.name(s))))
            }
        }
    }

    /// Advice for `seat`, which has `asked` for it so many times before in this position or race.
    fn hint(context: MatchContext<'_, Self>, seat: Seat, asked: usize) -> Hint<Self>;

    /// An action here as `moves` and `history` show it, or `None` to leave it out of both.
    fn notate(&self, prefs: &Prefs, action: &Self::Action) -> Option<String> {
        let _ = prefs;
        Some(action.to_string())
    }

    /// An action that was taken here, as `history` shows it. Unlike a move that is only on
    /// offer, it may tell what came of it.
    fn history_text(&self, prefs: &Prefs, action: &Self::Action) -> Option<String> {
        self.notate(prefs, action)
    }

    /// The whole of `history`, in a game that does not list each player's actions apart.
    fn score_sheet(context: MatchContext<'_, Self>) -> Option<String> {
        let _ = context;
        None
    }

    /// What can be typed now, if the listed actions would be a poor guide to it.
    fn guide(context: MatchContext<'_, Self>) -> Option<String> {
        let _ = context;
        None
    }

    /// Answers a command of the game's own, such as `count`. `word` is the line's first, in lower
    /// case, and `rest` is [tidy](common::text::tidy).
    fn command(
        context: MatchContext<'_, Self>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let _ = (context, word, rest);
        None
    }

    /// The actions in one line, each to be [read](Game::read). They are taken all or none.
    fn steps(line: &str) -> Vec<String> {
        vec![line.to_owned()]
    }

    /// The action that a line in a race takes for every person. It `names_nobody` if several could
    /// have typed it.
    fn for_everyone(line: &str, names_nobody: bool) -> Option<Self::Action> {
        let _ = (line, names_nobody);
        None
    }

    /// Marks or refuses what a person typed in a race. It `was_hinted` if a hint has named an action.
    fn admit(
        context: MatchContext<'_, Self>,
        action: Self::Action,
        was_hinted: bool,
    ) -> Result<Self::Action, InputError> {
        let _ = (context, was_hinted);
        Ok(action)
    }

    /// What the program does for the person in `seat` before prompting, such as marking dead
    /// stones. It follows from the position alone, and is empty in the position that it leads to.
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

/// Advice for a player.
#[derive(Debug)]
pub struct Hint<G: Game> {
    /// The advice in words.
    pub text: String,
    /// The action that it comes to, if it goes that far.
    pub action: Option<G::Action>,
}
