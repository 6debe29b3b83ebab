use alloc::vec::Vec;
use core::fmt;

use common::{Game, Outcome, Rng, Score, Seat, Seed, Turn, text};
use serde::Serialize;

use super::{
    action::Action,
    board::Board,
    config::Config,
    error::{ActionError, ConfigError},
    event::Event,
};

/// Two players who take turns at a board with no move rules. Nobody wins, and a seat's score is
/// its pieces on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FreeGame<B: Board> {
    config: Config<B>,
    board: B,
    to_act: Seat,
    actions_left: u32,
    was_ended: bool,
    last_change: Option<Event<B::Point>>,
}

impl<B: Board> FreeGame<B> {
    /// What the game was started from.
    pub const fn config(&self) -> &Config<B> {
        &self.config
    }

    /// The board as it stands.
    pub const fn board(&self) -> &B {
        &self.board
    }

    /// What last changed the board.
    pub const fn last_change(&self) -> Option<Event<B::Point>> {
        self.last_change
    }
}

impl<B: Board> Game for FreeGame<B> {
    const NAME: &'static str = B::GAME;

    type Config = Config<B>;
    type ConfigError = ConfigError;
    type Action = Action<B>;
    type View<'a> = View<'a, B>;
    type Event = Event<B::Point>;
    type Events = [Self::Event; 1];
    type Error = ActionError<B::Point>;

    fn new(config: &Config<B>, _: Seed) -> Result<Self, ConfigError> {
        config.validate()?;
        Ok(Self {
            config: config.clone(),
            board: config.board().clone(),
            to_act: config.first(),
            actions_left: config.max_actions(),
            was_ended: false,
            last_change: None,
        })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        if self.was_ended || self.actions_left == 0 { Turn::Over } else { Turn::Seat(self.to_act) }
    }

    fn view(&self, seat: Seat) -> View<'_, B> {
        View { board: &self.board, seat, may_act: self.may_act(seat) }
    }

    fn apply(&mut self, seat: Seat, action: Action<B>) -> Result<Self::Events, Self::Error> {
        match self.turn() {
            Turn::Over => return Err(ActionError::GameOver),
            turn if turn != Turn::Seat(seat) => return Err(ActionError::NotYourTurn),
            _ => {}
        }
        let event = match action {
            Action::Make(change) => *self.last_change.insert(self.board.make(seat, change)?),
            Action::Skip => Event::Skipped { seat },
            Action::End => Event::Ended { seat },
        };
        self.was_ended = action == Action::End;
        self.actions_left -= 1;
        self.to_act = seat.next(2);
        Ok([event])
    }

    fn outcome(&self) -> Option<Outcome> {
        let reason = if self.was_ended { "ended" } else { "action_limit" };
        let scores = || self.board.count().map(|pieces| Score::new(pieces as i64));
        (self.turn() == Turn::Over).then(|| Outcome::new([], scores(), reason))
    }

    fn can_be_won(&self) -> bool {
        false
    }

    /// Reads any case, points as two numbers, `pass` for `skip`, and moves with no verb.
    fn read(&self, _: Seat, typed: &str) -> Result<Action<B>, Self::Error> {
        match text::tidy(typed).to_ascii_lowercase().as_str() {
            "skip" | "pass" => Ok(Action::Skip),
            "end" => Ok(Action::End),
            line => self.board.read(line).map(Action::Make).ok_or(ActionError::Unreadable),
        }
    }
}

/// What a seat sees, which is the whole board.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent, bound = "")]
pub struct View<'a, B: Board> {
    board: &'a B,
    #[serde(skip)]
    seat: Seat,
    #[serde(skip)]
    may_act: bool,
}

impl<B: Board> Copy for View<'_, B> {}

impl<'a, B: Board> View<'a, B> {
    /// The board as it stands.
    pub const fn board(&self) -> &'a B {
        self.board
    }

    /// Whose view this is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether it is this seat's turn.
    pub const fn may_act(&self) -> bool {
        self.may_act
    }
}

/// The [rows](Board::rows) of the board, one to a line.
impl<B: Board> fmt::Display for View<'_, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.board.rows().join("\n"))
    }
}

/// Nearly anything is legal, so actions are not listed. A random one is any move, or `skip`.
impl<B: Board> common::View for View<'_, B> {
    type Action = Action<B>;

    fn legal_actions(&self) -> Option<Vec<Action<B>>> {
        (!self.may_act).then(Vec::new)
    }

    fn random_action(&self, rng: &mut Rng) -> Option<Action<B>> {
        let moves = self.board.moves(self.may_act.then_some(self.seat)?);
        let drawn = moves.get(rng.below(moves.len() as u32 + 1) as usize);
        Some(drawn.map_or(Action::Skip, |&change| Action::Make(change)))
    }
}
