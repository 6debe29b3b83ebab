use alloc::vec::Vec;

use arrayvec::ArrayVec;
use common::{Game, Outcome, Score, Seat, Seed, Turn};

use crate::{
    Action, ActionError, Config, ConfigError, Deal, Event, Events, Hands, View, hands::MAX_SEATS,
    notation, progress::Progress,
};

/// A match of Sevens: one deal or several, won by the lowest total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SevensGame {
    seed: Seed,
    progress: Progress,
}

impl SevensGame {
    /// The deal in play, or the last one, with every card face up. A player gets a [`View`].
    pub const fn deal(&self) -> &Deal {
        &self.progress.deal
    }

    /// Puts a finished deal on the sheet of a match, and starts the next if there is one.
    #[cold]
    fn end_deal(&mut self) {
        let Progress { deals, ended, deal, log } = &mut self.progress;
        ended.push(*deal);
        if ended.len() < *deals {
            *deal =
                Deal::start(deal.rules(), shuffle(self.seed, ended.len(), deal.hands().seats()));
            log.clear();
        }
    }
}

/// The hands of the deal at `index`, which no earlier play can change.
#[inline]
fn shuffle(seed: Seed, index: usize, seats: usize) -> Hands {
    Hands::shuffled(seats, &mut seed.derive(index as u64).chance())
}

impl Game for SevensGame {
    const NAME: &'static str = "sevens";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = Events;
    type Error = ActionError;

    #[inline]
    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        config.validate()?;
        let hands = config.hands().copied().unwrap_or_else(|| shuffle(seed, 0, config.players()));
        let progress = Progress {
            deals: config.deals(),
            ended: Vec::new(),
            deal: Deal::start(config.rules(), hands),
            log: ArrayVec::new(),
        };
        Ok(Self { seed, progress })
    }

    #[inline]
    fn seats(&self) -> usize {
        self.progress.seats()
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.deal().turn().map_or(Turn::Over, Turn::Seat)
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        View::new(&self.progress, seat)
    }

    #[inline(always)]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        if self.deal().turn().is_some_and(|turn| turn != seat) {
            return Err(ActionError::NotYourTurn);
        }
        self.progress.deal.apply(action)?;
        self.progress.log.push(action);
        let mut ended = None;
        if self.deal().turn().is_none() {
            ended = Some((self.progress.ended.len() + 1, *self.deal()));
            if self.progress.deals > 1 {
                self.end_deal();
            }
        }
        Ok(Events { seat, action, ended })
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.deal().turn().is_some() {
            return None;
        }
        let mut totals = [0; MAX_SEATS];
        let totals = &mut totals[..self.seats()];
        for (seat, total) in Seat::all(self.seats()).zip(&mut *totals) {
            *total = self.progress.total(seat);
        }
        let lowest = *totals.iter().min()?;
        let winners = Seat::all(self.seats()).filter(|seat| totals[seat.index()] == lowest);
        let scores = totals.iter().map(|&total| Score::new(total.into()));
        Some(Outcome::new(winners, scores, "lowest_total"))
    }

    /// Reads `play S7`, `7s`, `♠7`, `cover 10h`, `蓋 黑桃K` and the like. A card with no verb is
    /// covered if the seat has to cover, and played otherwise.
    fn read(&self, seat: Seat, text: &str) -> Result<Action, ActionError> {
        let must_cover = self.deal().duty(seat).is_some_and(|duty| duty.must_cover());
        notation::action(text, if must_cover { Action::Cover } else { Action::Play })
    }

    fn concealed(action: &Action) -> Option<&'static str> {
        matches!(action, Action::Cover(_)).then_some("cover")
    }
}
