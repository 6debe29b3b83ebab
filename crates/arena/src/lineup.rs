use std::{fmt, mem, time::Duration};

use common::{Game, Outcome, Seat, Seed, Turn, View};

use crate::{
    adjudication::Adjudication,
    forfeit::Forfeit,
    matches::Match,
    player::{Entrant, TakeTurn, no_answer},
};

/// The players in the seats of a match. A seat may be left open, for a person.
pub struct Lineup<G: Game> {
    seats: Vec<Option<SeatedPlayer<G>>>,
}

pub(crate) struct SeatedPlayer<G: Game> {
    /// `None` for the random bot, whose choice costs less than an indirect call.
    player: Option<Box<dyn TakeTurn<G>>>,
    /// In a race a player is asked once, and its answer waits here until its time comes.
    waiting: Option<(Question, Decision<G>)>,
}

/// Identifies the moment at which a player was asked, so that a stale answer is not reused.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    seed: Seed,
    undos: usize,
    ply: usize,
}

/// What a player chose to do, not yet carried out.
#[derive(Clone, Debug)]
pub struct Decision<G: Game> {
    seat: Seat,
    choice: Result<G::Action, Forfeit>,
}

impl<G: Game> Decision<G> {
    /// Who decided.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// How long after the start of its race the action is due. Outside a race it is due at once.
    pub fn due(&self) -> Duration {
        self.choice.as_ref().map_or(Duration::ZERO, G::elapsed)
    }

    /// Like [`carry_out`](Self::carry_out), for a decision that took `time`. If that is too long
    /// for a running clock, the seat loses on time instead.
    pub fn carry_out_timed(self, played: &mut Match<G>, time: Duration) -> Option<G::Events> {
        if played.check_flag(time) {
            return None;
        }
        let action = self.choice.as_ref().ok().cloned();
        let events = action.and_then(|action| played.apply_timed(self.seat, action, time).ok());
        events.or_else(|| self.carry_out(played))
    }

    /// Applies the chosen action to the match and returns its events. If the player failed to
    /// choose or the action is refused, the seat forfeits and the result is `None`.
    pub fn carry_out(self, played: &mut Match<G>) -> Option<G::Events> {
        played.apply_or_forfeit(self.seat, self.choice)
    }
}

impl<G: Game> Lineup<G> {
    /// Seats the entrants in order. `None` leaves a seat open.
    pub fn new<'a>(entrants: impl IntoIterator<Item = Option<&'a Entrant<G>>>) -> Self {
        Self { seats: entrants.into_iter().map(|entrant| entrant.map(SeatedPlayer::new)).collect() }
    }

    /// Has every player [get ready](crate::Player::prepare) for the match. The error has the seat
    /// of the first one that cannot, and the reason.
    pub fn prepare(&mut self, played: &Match<G>) -> Result<(), (Seat, Forfeit)> {
        self.occupied().try_for_each(|(seat, seated)| match &mut seated.player {
            Some(player) => player.prepare(played, seat).map_err(|failure| (seat, failure)),
            None => Ok(()),
        })
    }

    /// What a seated player does next, or `None` if only open seats may act. In a race it is the
    /// earliest answer, and asking again gives the same one until it is carried out.
    pub fn decide(&mut self, played: &Match<G>) -> Option<Decision<G>> {
        match played.turn() {
            Turn::Seat(seat) => Some(self.seats.get_mut(seat.index())?.as_mut()?.ask(played, seat)),
            Turn::Race(_) => (self.occupied())
                .filter(|(seat, _)| played.may_act(*seat))
                .map(|(seat, seated)| seated.ask_once(played, seat))
                .min_by_key(Decision::due),
            Turn::Over => None,
        }
    }

    /// Like [`decide`](Self::decide), but a bot on a clock thinks only until `stop` returns true.
    pub fn decide_until(
        &mut self,
        played: &Match<G>,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Decision<G>> {
        let Some((seat, _)) = played.running_clock() else { return self.decide(played) };
        let Some(player) = &mut self.seats.get_mut(seat.index())?.as_mut()?.player else {
            return self.decide(played);
        };
        Some(Decision { seat, choice: player.act_until(played, seat, &mut stop) })
    }

    /// Plays until the match ends, or only open seats may act.
    pub fn play_on(&mut self, played: &mut Match<G>) {
        self.play_while(played, || true);
    }

    /// Tells the players that the match has ended. [`play_on`](Self::play_on) does so itself.
    pub fn finish(&mut self, played: &Match<G>) {
        for (seat, seated) in self.occupied() {
            // The next match may have the same seed, and must not get this one's answer.
            seated.waiting = None;
            if let Some(player) = &mut seated.player {
                player.finish(played, seat);
            }
        }
    }

    /// Plays a game of a run to its end, or gives `None` if `go_on` turns false. The signal that
    /// stops a run may have killed a player too, so a failure at that time does not count.
    #[inline]
    pub(crate) fn play_out(
        &mut self,
        played: &mut Match<G>,
        adjudication: Option<&Adjudication>,
        go_on: impl Fn() -> bool,
    ) -> Result<Option<Outcome>, (Seat, Forfeit)> {
        if !go_on() {
            return Ok(None);
        } else if let Err(failure) = self.prepare(played) {
            return if go_on() { Err(failure) } else { Ok(None) };
        }
        match adjudication {
            Some(rules) => self.play_adjudicated(played, rules, &go_on),
            None => self.play_while(played, &go_on),
        }
        Ok(if played.forfeited().is_some() && !go_on() { None } else { played.outcome() })
    }

    #[inline(never)]
    fn play_while(&mut self, played: &mut Match<G>, go_on: impl Fn() -> bool) {
        loop {
            self.take_random_turns(played);
            match played.turn() {
                Turn::Over => return self.finish(played),
                _ if !go_on() => return,
                Turn::Seat(seat) => match self.seats.get_mut(seat.index()) {
                    Some(Some(SeatedPlayer { player: Some(player), .. })) => {
                        player.take_turn(played, seat);
                    }
                    Some(Some(_)) => played.forfeit(seat, no_answer()),
                    _ => return,
                },
                Turn::Race(_) if self.race_on(played) => {}
                Turn::Race(_) => return,
            }
        }
    }

    #[inline(never)]
    fn play_adjudicated(
        &mut self,
        played: &mut Match<G>,
        rules: &Adjudication,
        go_on: &dyn Fn() -> bool,
    ) {
        let mut leads = Vec::new();
        while go_on()
            && let Some(decision) = self.decide(played)
        {
            let seat = decision.seat;
            let player = self.seats[seat.index()].as_ref().and_then(|it| it.player.as_ref());
            let score = player.and_then(|player| player.score());
            leads.push(score.map(|score| if seat == Seat::FIRST { score } else { -score }));
            decision.carry_out(played);
            if let Some(ruling) = rules.rule(played.history().len(), &leads) {
                played.adjudicate(ruling);
            }
        }
        if played.turn() == Turn::Over {
            self.finish(played);
        }
    }

    /// Plays until someone else is to act, or the random bot has no action.
    #[inline(always)]
    fn take_random_turns(&self, played: &mut Match<G>) {
        while let Turn::Seat(seat) = played.turn()
            && let Some(Some(SeatedPlayer { player: None, .. })) = self.seats.get(seat.index())
            && let Some(action) = random_action(played, seat)
        {
            played.apply_or_forfeit(seat, Ok(action));
        }
    }

    /// Carries out the next answer of a race, if there is one. It is not inlined, since it would
    /// slow the loop over ordinary turns.
    #[inline(never)]
    fn race_on(&mut self, played: &mut Match<G>) -> bool {
        self.decide(played).map(|decision| decision.carry_out(played)).is_some()
    }

    /// Lets `player` and whoever has `seat` change places.
    pub(crate) fn exchange(&mut self, seat: Seat, player: &mut Option<SeatedPlayer<G>>) {
        mem::swap(&mut self.seats[seat.index()], player);
    }

    /// Moves every player `seats` seats on.
    pub(crate) fn shift(&mut self, seats: usize) {
        self.seats.rotate_right(seats);
    }

    fn occupied(&mut self) -> impl Iterator<Item = (Seat, &mut SeatedPlayer<G>)> {
        let seats = Seat::all(self.seats.len()).zip(&mut self.seats);
        seats.filter_map(|(seat, seated)| Some((seat, seated.as_mut()?)))
    }
}

impl<G: Game> SeatedPlayer<G> {
    pub fn new(entrant: &Entrant<G>) -> Self {
        Self { player: entrant.make(), waiting: None }
    }

    pub fn choose(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        match &mut self.player {
            Some(player) => player.act(played, seat),
            None => random_action(played, seat).ok_or_else(no_answer),
        }
    }

    fn ask(&mut self, played: &Match<G>, seat: Seat) -> Decision<G> {
        Decision { seat, choice: self.choose(played, seat) }
    }

    fn ask_once(&mut self, played: &Match<G>, seat: Seat) -> Decision<G> {
        let ply = played.decision_ply(seat);
        let question = Question { seed: played.seed(), undos: played.undos(), ply };
        let decision = match self.waiting.take() {
            Some((asked, decision)) if asked == question => decision,
            _ => self.ask(played, seat),
        };
        self.waiting = Some((question, decision.clone()));
        decision
    }
}

#[inline(always)]
fn random_action<G: Game>(played: &Match<G>, seat: Seat) -> Option<G::Action> {
    played.game().view(seat).random_action(&mut played.stream(seat))
}

impl<G: Game> fmt::Debug for Lineup<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lineup").field("seats", &self.seats.len()).finish_non_exhaustive()
    }
}
