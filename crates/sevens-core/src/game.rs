use arrayvec::ArrayVec;
use common::{Game, Outcome, Rng, Sample, Score, Scoring, Seat, Seed, Turn};

use crate::{
    Action, ActionError, Config, ConfigError, Deal, Event, Events, Hands, View, hands::MAX_SEATS,
    notation, playouts, progress::Progress, sample,
};

/// A match of Sevens: one deal or several, won by the lowest total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SevensGame {
    config: Config,
    seed: Seed,
    progress: Progress,
}

impl SevensGame {
    /// The rules and the setup. A sample's has no given hands, as they would tell the real ones.
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// The deal in play, or the last one, with every card face up. A player gets a [`View`].
    pub const fn deal(&self) -> &Deal {
        &self.progress.deal
    }

    /// Puts a finished deal on the sheet of a match, and starts the next if there is one.
    #[cold]
    fn end_deal(&mut self) {
        let progress = &mut self.progress;
        progress.write_down();
        let ended = progress.sheet().len();
        if ended < progress.deals {
            let hands = shuffle(self.seed, ended, progress.seats());
            progress.deal = Deal::start(self.config.rules(), hands);
            progress.log.clear();
        }
    }
}

/// The hands of the deal at `index`, which no earlier play can change.
#[inline]
pub(crate) fn shuffle(seed: Seed, index: usize, seats: usize) -> Hands {
    Hands::shuffled(seats, &mut seed.derive(index as u64).chance())
}

#[inline(always)]
pub(crate) fn lowest_total_wins(totals: &[u32]) -> Outcome {
    let lowest = totals.iter().copied().fold(u32::MAX, u32::min);
    let winners = Seat::all(totals.len()).filter(|seat| totals[seat.index()] == lowest);
    let scores = totals.iter().map(|&total| Score::new(total.into()));
    Outcome::new(winners, scores, "lowest_total").with_scoring(Scoring::LowIsGood)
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
            ended: None,
            deal: Deal::start(config.rules(), hands),
            log: ArrayVec::new(),
        };
        Ok(Self { config: config.clone(), seed, progress })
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
            let deal = *self.deal();
            if self.progress.deals > 1 {
                self.end_deal();
            }
            ended = Some((self.progress.sheet().len(), deal));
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
        Some(lowest_total_wins(totals))
    }

    /// Reads `play S7`, `7s`, `♠7`, `cover 10h`, `蓋 黑桃K` and the like. A card with no verb is
    /// covered if the seat has to cover, and played otherwise. A rank alone is enough where only
    /// one card of it fits.
    fn read(&self, seat: Seat, text: &str) -> Result<Action, ActionError> {
        notation::action(text, self.view(seat))
    }

    fn concealed(action: &Action) -> Option<&'static str> {
        matches!(action, Action::Cover(_)).then_some("cover")
    }

    #[inline]
    fn random_playouts(config: &Config, seeds: &[Seed], each: impl FnMut(u64, Outcome)) {
        playouts::play(config, seeds, each);
    }
}

/// Every deal in which the rivals could have covered and passed as they did is as likely as another.
/// The deals to come are shuffled afresh.
impl Sample for SevensGame {
    #[inline]
    fn sample(view: &View<'_>, rng: &mut Rng) -> Self {
        let config = Config::default().with_rules(view.rules());
        Self {
            config: config.with_players(view.seats()).with_deals(view.deals()),
            seed: Seed::new(rng.next_u64()),
            progress: sample::redeal(view.progress, view.seat(), rng),
        }
    }
}
