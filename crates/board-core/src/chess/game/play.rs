use core::hash::{Hash, Hasher};

use common::{Game, Outcome, Score, Seat, Seed, Turn};

use super::{
    action::{Action, ActionError},
    config::{Config, ConfigError, Revision},
    event::{Event, Moved},
    typed,
    view::View,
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

/// The plies to reserve room for: enough that a random game seldom reallocates its history.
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
    config: Config,
    history: History,
    /// The legal moves, generated once a ply to detect the end and to check the next move.
    pub(super) legal: LegalMoves,
    pub(super) claimable: Option<Ending>,
    pub(super) draw_offer: Option<Color>,
    ending: Option<Ending>,
}

impl ChessGame {
    fn after(config: Config, history: History) -> Self {
        let legal = LegalMoves::NONE;
        let mut game =
            Self { config, history, legal, claimable: None, draw_offer: None, ending: None };
        game.update_status();
        game
    }

    /// What the game was started from.
    pub fn config(&self) -> &Config {
        &self.config
    }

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
    fn update_status(&mut self) {
        let (position, repetitions) = (self.history.position(), self.history.repetitions());
        self.legal.refill(position);
        self.claimable = history::claimable_draw(position, repetitions);
        self.ending = history::ending(position, self.legal.len(), repetitions);
        if self.ending.is_none() && self.config.revision >= Revision::Third {
            self.ending = position.dead_ending();
        }
    }

    #[inline]
    fn make_move(&mut self, mv: Move) -> Result<Moved, ActionError> {
        let before = *self.position();
        if !self.legal.contains(mv) {
            before.validate(mv)?;
        }
        self.draw_offer = self.draw_offer.filter(|&offerer| offerer == before.turn());
        with_bit_instructions(
            #[inline(always)]
            || {
                self.history.make(mv);
                self.update_status();
            },
        );
        Ok(Moved { before, mv })
    }

    fn offer_or_accept_draw(&mut self, us: Color) -> Result<Event, ActionError> {
        match self.draw_offer {
            Some(offerer) if offerer == us => Err(ActionError::AlreadyOffered),
            Some(_) if !self.may_agree() => Err(ActionError::TooEarlyToAgree),
            Some(_) => Ok(self.end(Ending::Agreement, Event::DrawAccepted { seat: us.seat() })),
            None => {
                self.draw_offer = Some(us);
                Ok(Event::DrawOffered { seat: us.seat() })
            }
        }
    }

    /// A draw may be agreed once both sides have moved (FIDE 5.2.3).
    pub(super) fn may_agree(&self) -> bool {
        self.position().fullmove_number() > 1 || self.config.revision == Revision::First
    }

    /// Claims the draw that `mv` brings about (FIDE 9.2.1.1 and 9.3.1).
    fn claim_by(&mut self, mv: Move) -> Result<Event, ActionError> {
        let mut next = self.clone();
        let moved = next.make_move(mv)?;
        let is_mate = matches!(next.ending, Some(Ending::Checkmate(_)));
        let draw = next.claimable.filter(|_| !is_mate).ok_or(ActionError::NothingToClaim)?;
        *self = next;
        let seat = moved.before.turn().seat();
        Ok(self.end(draw, Event::DrawClaimed { seat, moved: Some(moved) }))
    }

    /// A side that could never mate does not win by the other's resigning or running out of time
    /// (FIDE 5.1.2 and 6.9).
    fn may_win(&self, color: Color) -> bool {
        !self.position().has_insufficient_material(color) || self.config.revision == Revision::First
    }

    fn resign(&mut self, us: Color) -> Event {
        let ending = match self.may_win(!us) {
            true => Ending::Resignation { winner: !us },
            false => Ending::DrawnResignation,
        };
        self.end(ending, Event::Resigned { seat: us.seat() })
    }

    fn identity(&self) -> impl Eq + Hash {
        (&self.config, &self.history, self.draw_offer, self.ending)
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
        Ok(Self::after(config.clone(), history))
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
            Action::Move(mv) => Event::Moved(self.make_move(mv)?),
            Action::Draw => self.offer_or_accept_draw(us)?,
            Action::Claim => {
                let draw = self.claimable.ok_or(ActionError::NothingToClaim)?;
                self.end(draw, Event::DrawClaimed { seat, moved: None })
            }
            Action::ClaimBy(mv) => self.claim_by(mv)?,
            Action::Resign => self.resign(us),
            Action::End => self.end(Ending::Ended, Event::Ended { seat }),
        }])
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(outcome)
    }

    fn outcome_on_time(&self, seat: Seat) -> Option<Outcome> {
        let is_drawn = !self.may_win(!Color::of_seat(seat)?);
        is_drawn.then(|| Outcome::new([], [Score::from_halves(1); 2], "drawn_timeout"))
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Action, ActionError> {
        self.color_to_act(seat)?;
        typed::read(self.position(), text)
    }
}

fn outcome(ending: Ending) -> Outcome {
    let halves = Color::ALL.map(|color| match ending.winner() {
        Some(winner) => 2 * i64::from(color == winner),
        None => i64::from(ending != Ending::Ended),
    });
    let winner = ending.winner().map(Color::seat);
    Outcome::new(winner, halves.map(Score::from_halves), ending.reason())
}

/// A game that continues after these moves. An automatic draw is ignored, since recorded games
/// often play past one, but mate and stalemate still end the game.
impl From<History> for ChessGame {
    fn from(history: History) -> Self {
        let mut game = Self::after(Config::default().with_start(*history.start()), history);
        game.ending = game.ending.filter(|_| game.legal.is_empty());
        game
    }
}

impl PartialEq for ChessGame {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for ChessGame {}

impl Hash for ChessGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
