use alloc::{string::ToString, vec::Vec};

use common::{Game, Outcome, Rng, Score, Seat, Seed, Turn};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    action::{Action, ActionError},
    config::{Config, ConfigError},
    event::{Event, Moved},
    typed,
};
use crate::chess::{
    cpu::with_bit_instructions,
    ending::Ending,
    history::{self, History},
    legal_moves::LegalMoves,
    moves::Move,
    piece::Color,
    position::Position,
};

/// Enough for nearly every game of random moves, so that none has to move its history.
const USUAL_PLIES: usize = 512;

/// A game of chess between two seats. Seat 0 plays White.
///
/// ```
/// use board_core::chess::{ChessGame, Config};
/// use board_core::common::{Game, Seed, Turn};
///
/// let mut game = ChessGame::new(&Config::default(), Seed::new(7))?;
/// for typed in ["f3", "e7e5", "move g2 g4", "Qh4"] {
///     let Turn::Seat(seat) = game.turn() else { unreachable!() };
///     game.apply(seat, game.read(seat, typed)?)?;
/// }
/// assert_eq!(game.outcome().unwrap().reason(), "checkmate");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ChessGame {
    history: History,
    /// Generated once a ply. They tell whether the game is over, and check the next move.
    legal: LegalMoves,
    claimable: Option<Ending>,
    draw_offer: Option<Color>,
    ending: Option<Ending>,
}

impl ChessGame {
    /// The position now.
    #[inline]
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    /// The moves so far.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Why the game is over, once it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    #[inline(always)]
    fn take_stock(&mut self) {
        let (position, repetitions) = (self.history.position(), self.history.repetitions());
        self.legal.refill(position);
        self.claimable = history::claimable_draw(position, repetitions);
        self.ending = history::ending(position, self.legal.len(), repetitions);
    }

    #[inline]
    fn make_move(&mut self, mv: Move) -> Result<Event, ActionError> {
        let before = *self.position();
        if !self.legal.contains(mv) {
            before.validate(mv)?;
        }
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == before.turn());
        with_bit_instructions(
            #[inline(always)]
            || {
                self.history.make(mv);
                self.take_stock();
            },
        );
        Ok(Event::Moved(Moved { before, mv }))
    }

    fn offer_or_accept_draw(&mut self, us: Color) -> Result<Event, ActionError> {
        match self.draw_offer {
            Some(offerer) if offerer == us => Err(ActionError::AlreadyOffered),
            Some(_) => Ok(self.end(Ending::Agreement, Event::DrawAccepted { seat: us.seat() })),
            None => {
                self.draw_offer = Some(us);
                Ok(Event::DrawOffered { seat: us.seat() })
            }
        }
    }

    fn end(&mut self, ending: Ending, event: Event) -> Event {
        self.ending = Some(ending);
        event
    }

    #[inline]
    fn color_to_act(&self, seat: Seat) -> Result<Color, ActionError> {
        match self.turn() {
            Turn::Seat(to_act) if to_act == seat => Ok(self.position().turn()),
            Turn::Over => Err(ActionError::GameOver),
            _ => Err(ActionError::NotYourTurn),
        }
    }
}

impl Game for ChessGame {
    const NAME: &'static str = "chess";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = [Event; 1];
    type Error = ActionError;

    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        let mut history = History::new(config.position(seed));
        history.reserve(USUAL_PLIES);
        let mut game = Self {
            history,
            legal: LegalMoves::NONE,
            claimable: None,
            draw_offer: None,
            ending: None,
        };
        game.take_stock();
        Ok(game)
    }

    fn seats(&self) -> usize {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.ending.is_some() { Turn::Over } else { Turn::Seat(self.position().turn().seat()) }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        View { game: self, seat }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<[Event; 1], ActionError> {
        let us = self.color_to_act(seat)?;
        Ok([match action {
            Action::Move(mv) => self.make_move(mv)?,
            Action::Draw => self.offer_or_accept_draw(us)?,
            Action::Claim => {
                let draw = self.claimable.ok_or(ActionError::NothingToClaim)?;
                self.end(draw, Event::DrawClaimed { seat })
            }
            Action::Resign => {
                self.end(Ending::Resignation { winner: !us }, Event::Resigned { seat })
            }
            Action::End => self.end(Ending::Ended, Event::Ended { seat }),
        }])
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending?;
        let halves = Color::ALL.map(|color| match ending.winner() {
            Some(winner) => 2 * i64::from(color == winner),
            None => i64::from(ending != Ending::Ended),
        });
        let winner = ending.winner().map(Color::seat);
        Some(Outcome::new(winner, halves.map(Score::from_halves), ending.reason()))
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Action, ActionError> {
        self.color_to_act(seat)?;
        typed::read(self.position(), text)
    }
}

/// What a seat sees of a [`ChessGame`], which is everything.
///
/// **Stability:** the legal actions are the moves in the order of [`Move`], then `claim`. A random
/// action is the one whose place among them is a single [`Rng::below`].
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    game: &'a ChessGame,
    seat: Seat,
}

impl<'a> View<'a> {
    /// The position now.
    pub fn position(&self) -> &'a Position {
        self.game.position()
    }

    /// The moves so far.
    pub fn history(&self) -> &'a History {
        &self.game.history
    }

    /// The legal moves of the side to move.
    #[inline]
    pub(super) fn moves(&self) -> &'a LegalMoves {
        &self.game.legal
    }

    /// Whether the side to move may claim a draw in this position.
    #[inline]
    pub(super) fn may_claim(&self) -> bool {
        self.game.claimable.is_some()
    }

    /// The seat's side, if it has one.
    pub(super) fn color(&self) -> Option<Color> {
        Color::of_seat(self.seat)
    }

    /// Whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Color> {
        self.game.draw_offer
    }

    /// Why the game is over, once it is.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending
    }

    /// Whether it is this seat's turn.
    #[inline]
    pub fn is_to_act(&self) -> bool {
        self.game.may_act(self.seat)
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        let moves = self.game.legal.iter().map(Action::Move);
        let claim = self.game.claimable.map(|_| Action::Claim);
        Some(if self.is_to_act() { moves.chain(claim).collect() } else { Vec::new() })
    }

    #[inline]
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        let ChessGame { legal, claimable, .. } = self.game;
        self.is_to_act().then(|| {
            let place = rng.below(legal.len() as u32 + u32::from(claimable.is_some()));
            legal.get(place as usize).map_or(Action::Claim, Action::Move)
        })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("View", 5)?;
        fields.serialize_field("fen", &self.position().to_string())?;
        fields.serialize_field("check", &self.position().is_check())?;
        fields
            .serialize_field("last_move", &self.history().plies().next_back().map(|(_, mv)| mv))?;
        fields.serialize_field("repetitions", &self.history().repetitions())?;
        fields.serialize_field("draw_offer", &self.draw_offer().map(Color::seat))?;
        fields.end()
    }
}
