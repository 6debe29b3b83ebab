//! The rules of the race.

use alloc::{vec, vec::Vec};
use core::time::Duration;

use common::{Events, Game, Outcome, Rng, Score, Seat, Seed, Turn};

use super::{
    action::{Action, ActionError},
    config::{Config, ConfigError},
    deal::Deal,
    event::Event,
    summary::Summary,
    view::{Player, View},
};
use crate::judge::Verdict;

/// A race over several rounds: the first right answer takes each.
///
/// First means first applied. Whoever keeps the clock applies actions in the order of their
/// [elapsed](Action::elapsed) times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point24Game {
    config: Config,
    rng: Rng,
    round: u32,
    deal: Deal,
    players: Vec<Player>,
    over: bool,
}

impl Point24Game {
    /// The setup.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Each seat's times and streaks so far.
    pub fn summaries(&self) -> impl ExactSizeIterator<Item = Summary> {
        self.players.iter().map(|player| player.summary)
    }

    fn must_be_in_the_round(&self, seat: Seat) -> Result<(), ActionError> {
        match self.players.get(seat.index()) {
            _ if self.over => Err(ActionError::GameOver),
            None => Err(ActionError::NoSuchSeat),
            Some(Player { tries_left: 0, .. }) => Err(ActionError::SittingOut),
            Some(_) => Ok(()),
        }
    }

    /// A wrong answer costs a try, and a wrong `impossible` costs the round.
    fn penalise(&mut self, seat: Seat, verdict: &Verdict, events: &mut Events<Event>) {
        let player = &mut self.players[seat.index()];
        player.summary.note_wrong_answer();
        player.tries_left = if *verdict == Verdict::WrongClaim { 0 } else { player.tries_left - 1 };
        if player.tries_left == 0 {
            events.push(Event::SatOut { seat });
        }
    }

    fn end_round(&mut self, winner: Option<Seat>, time: Duration, events: &mut Events<Event>) {
        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            player.summary.note_round((Some(seat) == winner).then_some(time));
            player.tries_left = self.config.tries();
        }
        events.push(Event::RoundEnded { round: self.round, cards: self.deal.hand.clone(), winner });
        if self.round < self.config.rounds()
            && let Some(deal) = Deal::draw(&self.config, &mut self.rng)
        {
            (self.round, self.deal) = (self.round + 1, deal);
            events.push(Event::Dealt { round: self.round, cards: self.deal.hand.clone() });
        } else {
            self.over = true;
        }
    }
}

impl Game for Point24Game {
    const NAME: &'static str = "point24";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = Events<Event>;
    type Error = ActionError;

    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        config.check_limits()?;
        let mut rng = seed.chance();
        let deal = Deal::draw(config, &mut rng);
        let deal = deal.ok_or(ConfigError::NoSuchHand { target: config.target() })?;
        let player = Player { tries_left: config.tries(), summary: Summary::default() };
        let players = vec![player; config.players()];
        Ok(Self { config: config.clone(), rng, round: 1, deal, players, over: false })
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn turn(&self) -> Turn {
        if self.over { Turn::Over } else { Turn::Race(self.round.into()) }
    }

    fn view(&self, seat: Seat) -> View<'_> {
        let Self { config, deal, players, .. } = self;
        View { config, deal, round: self.round, players, may_act: self.may_act(seat) }
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<Events<Event>, ActionError> {
        self.must_be_in_the_round(seat)?;
        let (time, mut events, mut winner) = (action.elapsed(), Events::new(), None);
        if let Some(answer) = action.answer {
            let (verdict, elapsed_ms) =
                (answer.judge(&self.deal.hand, self.config.target()), action.millis);
            events.push(Event::Judged { seat, answer, verdict: verdict.clone(), elapsed_ms });
            if verdict.is_correct() {
                winner = Some(seat);
            } else {
                self.penalise(seat, &verdict, &mut events);
            }
        } else {
            self.players[seat.index()].tries_left = 0;
            events.push(Event::Skipped { seat });
        }
        if winner.is_some() || self.players.iter().all(|player| player.tries_left == 0) {
            self.end_round(winner, time, &mut events);
        }
        Ok(events)
    }

    /// The most points win, if anyone scored.
    fn outcome(&self) -> Option<Outcome> {
        let points = || self.summaries().map(|summary| summary.points());
        self.over.then(|| {
            let best = points().max().filter(|&best| best > 0);
            let seats = Seat::all(self.seats()).zip(points());
            let winners = seats.filter(|&(_, points)| Some(points) == best).map(|(seat, _)| seat);
            Outcome::new(winners, points().map(|points| Score::new(points.into())), "last_round")
        })
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.must_be_in_the_round(seat).is_ok()
    }

    fn elapsed(action: &Action) -> Duration {
        action.elapsed()
    }

    fn with_elapsed(action: Action, elapsed: Duration) -> Action {
        action.after(elapsed)
    }
}
