//! What a player sees.

use alloc::vec::Vec;
use core::{fmt, time::Duration};

use common::{Card, Rng, Seat};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{action::Action, config::Config, deal::Deal, summary::Summary};
use crate::{
    expression::{Expression, Token},
    hand::Hand,
    judge::Answer,
    puzzle::Puzzle,
    rational::Operator,
    rules::Rules,
};

/// Where a player stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Player {
    /// How many more answers they may give this round. With none they are out.
    pub(super) tries_left: u32,
    /// The parts of an answer that they have worked out this round. No two share a card.
    pub(super) steps: Vec<Expression>,
    pub(super) summary: Summary,
}

/// The table: everything but the deals to come and the clock.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) config: &'a Config,
    pub(super) deal: &'a Deal,
    pub(super) round: u32,
    pub(super) players: &'a [Player],
    pub(super) buzz: Option<(Seat, Duration)>,
    pub(super) over: bool,
    pub(super) seat: Seat,
    pub(super) may_act: bool,
}

impl<'a> View<'a> {
    /// The numbers on the table. After the game they are those of the last round.
    pub fn cards(&self) -> &'a Hand {
        &self.deal.hand
    }

    /// The same cards with their suits, if they came from the deck.
    pub fn faces(&self) -> Option<&'a [Card]> {
        self.deal.faces.as_ref().map(|faces| faces.as_slice())
    }

    /// The number to be made.
    pub fn target(&self) -> i64 {
        self.deal.target
    }

    /// What an answer may do with the numbers.
    pub fn rules(&self) -> Rules {
        self.config.rules()
    }

    /// The cards, the target and the rules together.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.cards().clone(), self.target()).with_rules(self.rules())
    }

    /// The round being played, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many rounds the game has.
    pub fn rounds(&self) -> u32 {
        self.config.rounds()
    }

    /// Each seat's points.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        self.players.iter().map(|player| player.summary.points())
    }

    /// The seats that are sitting this round out.
    pub fn sitting_out(&self) -> impl Iterator<Item = Seat> + use<'a> {
        let seats = Seat::all(self.players.len()).zip(self.players);
        seats.filter(|(_, player)| player.tries_left == 0).map(|(seat, _)| seat)
    }

    /// Who has buzzed, and has yet to answer.
    pub fn buzzed(&self) -> Option<Seat> {
        self.buzz.map(|(seat, _)| seat)
    }

    /// The seat that looks.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether the seat that looks may still answer.
    pub fn may_act(&self) -> bool {
        self.may_act
    }

    /// The cards as they lie, joined from left to right by random operators.
    fn guess(&self, rng: &mut Rng) -> Expression {
        let mut tokens = Vec::new();
        for (place, &number) in self.cards().numbers().iter().enumerate() {
            tokens.push(Token::Number(number.into()));
            if place > 0 {
                tokens.extend(rng.pick(&Operator::ALL).copied().map(Token::Operator));
            }
        }
        Expression::from_postfix(tokens)
    }
}

impl common::View for View<'_> {
    type Action = Action;

    fn legal_actions(&self) -> Option<Vec<Action>> {
        (!self.may_act).then(Vec::new)
    }

    /// A skip one time in eight, `impossible` as often, and otherwise a wild guess.
    fn random_action(&self, rng: &mut Rng) -> Option<Action> {
        self.may_act.then(|| match rng.below(8) {
            0 => Action::SKIP,
            1 => Answer::Impossible.into(),
            _ => Answer::from(self.guess(rng)).into(),
        })
    }
}

/// The puzzle, and then a line for each seat.
impl fmt::Display for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (round, rounds, target) = (self.round, self.rounds(), self.target());
        write!(
            f,
            "round {round} of {rounds}: make {target} from {} ({})",
            self.cards(),
            self.rules()
        )?;
        for (seat, player) in Seat::all(self.players.len()).zip(self.players) {
            let state = match player.tries_left {
                0 => ", out",
                _ if self.buzzed() == Some(seat) => ", buzzed",
                _ => "",
            };
            write!(f, "\nseat {}: {}{state}", seat.index(), player.summary.points())?;
        }
        Ok(())
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut view = serializer.serialize_struct("View", 9)?;
        view.serialize_field("cards", self.cards())?;
        view.serialize_field("faces", &self.faces())?;
        view.serialize_field("target", &self.target())?;
        view.serialize_field("round", &self.round)?;
        view.serialize_field("rounds", &self.rounds())?;
        view.serialize_field("scores", &self.scores().collect::<Vec<_>>())?;
        view.serialize_field("sitting_out", &self.sitting_out().collect::<Vec<_>>())?;
        view.serialize_field("rules", &self.rules())?;
        view.serialize_field("buzzed", &self.buzzed())?;
        view.end()
    }
}
