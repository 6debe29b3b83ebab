//! The rules of the race.

use alloc::{vec, vec::Vec};
use core::time::Duration;

use common::{Events, Game, Outcome, Rng, Sample, Score, Seat, Seed, Turn};

use super::{
    action::{Action, ActionError, Kind},
    config::{Config, ConfigError},
    deal::Deal,
    event::Event,
    steps,
    summary::Summary,
    view::{Player, View},
};
use crate::{
    expression::Expression,
    judge::{Answer, Verdict},
    puzzle::Puzzle,
};

/// A race over several rounds, each of which is won by the first right answer.
///
/// The game takes answers in the order in which they are applied, so the caller must apply actions
/// in the order of their [elapsed](Action::elapsed) times.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Point24Game {
    config: Config,
    rng: Rng,
    round: u32,
    deal: Deal,
    players: Vec<Player>,
    /// Who has buzzed, and by when they must answer.
    buzz: Option<(Seat, Duration)>,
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
            Some(_) if self.buzz.is_some_and(|(first, _)| first != seat) => {
                Err(ActionError::OtherBuzzed)
            }
            Some(_) => Ok(()),
        }
    }

    fn puzzle(&self) -> Puzzle {
        self.view(Seat::FIRST).puzzle()
    }

    fn sit_out(&mut self, seat: Seat, event: Event, events: &mut Events<Event>) {
        self.players[seat.index()].tries_left = 0;
        self.buzz = None;
        events.push(event);
    }

    fn use_a_try(&mut self, seat: Seat, events: &mut Events<Event>) {
        self.players[seat.index()].tries_left -= 1;
        if self.players[seat.index()].tries_left == 0 {
            self.sit_out(seat, Event::SatOut { seat }, events);
        }
    }

    fn take_step(
        &mut self,
        seat: Seat,
        step: &Expression,
        action: &Action,
        events: &mut Events<Event>,
    ) {
        let puzzle = self.puzzle();
        let left = steps::add(&mut self.players[seat.index()].steps, step.clone(), &puzzle);
        events.push(Event::Stepped { seat, step: step.clone(), claimed: action.claimed, left });
        self.use_a_try(seat, events);
    }

    /// Judges an answer. A right one wins the round. A wrong one costs a try, or puts the player
    /// out of the round if it was `impossible` or followed a buzz.
    fn judge(&mut self, seat: Seat, answer: Answer, action: &Action, events: &mut Events<Event>) {
        let (puzzle, &Action { claimed, hinted, millis: elapsed_ms, .. }) = (self.puzzle(), action);
        let verdict = match puzzle.judge_working(&answer, action.wrong_step.as_deref()) {
            Verdict::WrongClaim if !self.config.leading_minus && puzzle.needs_leading_minus() => {
                Verdict::Correct
            }
            verdict => verdict,
        };
        let player = &mut self.players[seat.index()];
        // An answer that makes the target but leaves cards unused is kept as a step to build on.
        if let Answer::Expression(part) = &answer
            && part.evaluate() == Ok(puzzle.target().into())
            && steps::is_a_step(part, &puzzle)
        {
            steps::add(&mut player.steps, part.clone(), &puzzle);
        }
        events.push(Event::Judged {
            seat,
            answer,
            verdict: verdict.clone(),
            elapsed_ms,
            claimed,
            hinted,
        });
        if verdict.is_correct() {
            return self.end_round(Some((seat, action)), events);
        }
        player.summary.note_wrong_answer();
        if verdict == Verdict::WrongClaim || self.buzz.is_some() {
            self.sit_out(seat, Event::SatOut { seat }, events);
        } else {
            self.use_a_try(seat, events);
        }
    }

    fn end_round(&mut self, winner: Option<(Seat, &Action)>, events: &mut Events<Event>) {
        for (seat, player) in Seat::all(self.players.len()).zip(&mut self.players) {
            match winner.filter(|&(winner, _)| winner == seat) {
                Some((_, Action { hinted: true, .. })) => player.summary.note_hinted_round(),
                taken => player.summary.note_round(taken.map(|(_, action)| action.elapsed())),
            }
            player.tries_left = self.config.tries();
            player.steps.clear();
        }
        self.buzz = None;
        let (Deal { hand: cards, target, .. }, winner) =
            (self.deal.clone(), winner.map(|(seat, _)| seat));
        events.push(Event::RoundEnded { round: self.round, cards, winner, target });
        if self.round < self.config.rounds()
            && let Some(deal) = Deal::draw(&self.config, &mut self.rng)
        {
            self.round += 1;
            events.push(Event::Dealt {
                round: self.round,
                cards: deal.hand.clone(),
                target: deal.target,
            });
            self.deal = deal;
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
        let deal = config.first_deal(&mut rng)?;
        let player =
            Player { tries_left: config.tries(), steps: Vec::new(), summary: Summary::default() };
        let players = vec![player; config.players()];
        Ok(Self { config: config.clone(), rng, round: 1, deal, players, buzz: None, over: false })
    }

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn turn(&self) -> Turn {
        if self.over { Turn::Over } else { Turn::Race(self.round.into()) }
    }

    fn view(&self, seat: Seat) -> View<'_> {
        let Self { config, deal, players, .. } = self;
        let Self { round, buzz, over, .. } = *self;
        View { config, deal, round, players, buzz, over, seat, may_act: self.may_act(seat) }
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<Events<Event>, ActionError> {
        self.must_be_in_the_round(seat)?;
        let mut events = Events::new();
        let is_late = self.buzz.is_some_and(|(_, due)| action.elapsed() > due);
        match &action.kind {
            Kind::Skip => self.sit_out(seat, Event::Skipped { seat }, &mut events),
            Kind::Buzz if self.buzz.is_some() => return Err(ActionError::AlreadyBuzzed),
            Kind::Buzz => {
                self.buzz = Some((seat, action.elapsed().saturating_add(Action::BUZZ_TIME)));
                events.push(Event::Buzzed { seat });
            }
            _ if is_late => {
                events.push(Event::TooLate { seat });
                self.sit_out(seat, Event::SatOut { seat }, &mut events);
            }
            Kind::Step(step) if steps::is_a_step(step, &self.puzzle()) => {
                self.take_step(seat, step, &action, &mut events);
            }
            Kind::Step(whole) => self.judge(seat, whole.clone().into(), &action, &mut events),
            Kind::Answer(answer) => self.judge(seat, answer.clone(), &action, &mut events),
        }
        if self.players.iter().all(|player| player.tries_left == 0) {
            self.end_round(None, &mut events);
        }
        Ok(events)
    }

    /// Also reads chains of equalities and steps. A line that works out a part of an answer, such
    /// as `9-5=4`, is a step, and the seat's later lines may use its result.
    fn read(&self, seat: Seat, text: &str) -> Result<Action, ActionError> {
        let earlier = self.players.get(seat.index()).map_or(&[][..], |player| &player.steps);
        Action::read(text.trim(), &self.puzzle(), earlier)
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

/// Nothing is hidden but the deals to come.
impl Sample for Point24Game {
    fn sample(view: &View<'_>, rng: &mut Rng) -> Self {
        Self {
            config: view.config.clone(),
            rng: Seed::new(rng.next_u64()).chance(),
            round: view.round,
            deal: view.deal.clone(),
            players: view.players.to_vec(),
            buzz: view.buzz,
            over: view.over,
        }
    }
}
