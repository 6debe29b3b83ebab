//! The clocks of a timed match.

use std::time::Duration;

use common::{Clock, Game, Seat, TimeControl, Turn, View};

use crate::{
    forfeit::{Forfeit, ForfeitCause},
    matches::{Match, MatchError},
};

/// The forfeit detail that marks a loss on time, as opposed to a program that does not answer.
const FLAG: &str = "clock";

#[derive(Clone, Debug)]
pub(crate) struct Timing {
    control: TimeControl,
    /// By seat.
    clocks: Vec<Clock>,
    /// In the order of their plies.
    charges: Vec<Charge>,
}

/// The time that one action took.
#[derive(Clone, Copy, Debug)]
struct Charge {
    ply: usize,
    seat: Seat,
    time: Duration,
    before: Clock,
    after: Clock,
}

impl Timing {
    /// Gives back the time of every action after the first `plies`.
    pub fn go_back_to(&mut self, plies: usize) {
        while let Some(charge) = self.charges.pop_if(|last| last.ply >= plies) {
            self.clocks[charge.seat.index()] = charge.before;
        }
    }
}

impl<G: Game> Match<G> {
    /// Gives each seat a full clock, which counts from this point of the match.
    ///
    /// The match reads no time. [`apply_timed`](Self::apply_timed) is told how long an action took,
    /// and [`check_flag`](Self::check_flag) how long a seat has been thinking. An undo gives the time back.
    #[must_use]
    pub fn with_clock(mut self, control: TimeControl) -> Self {
        let clocks = vec![Clock::new(control); self.game().seats()];
        self.timing = Some(Box::new(Timing { control, clocks, charges: Vec::new() }));
        self
    }

    /// The time that each seat began with, if the match is timed.
    pub fn time_control(&self) -> Option<TimeControl> {
        Some(self.timing.as_ref()?.control)
    }

    /// A seat's clock as its last action left it, or at zero if the seat lost on time.
    pub fn clock(&self, seat: Seat) -> Option<Clock> {
        let mut clock = *self.timing.as_ref()?.clocks.get(seat.index())?;
        if self.lost_on_time() == Some(seat) {
            clock.run(clock.time_left());
        }
        Some(clock)
    }

    /// The seat whose clock is running, and that clock as it stood when its wait began.
    #[inline]
    pub fn running_clock(&self) -> Option<(Seat, Clock)> {
        self.timing.as_ref()?;
        let Turn::Seat(seat) = self.turn() else { return None };
        Some((seat, self.clock(seat).filter(|_| self.game().is_on_the_clock())?))
    }

    /// How long the action with this index in the history took, if it was on the clock.
    pub fn time_taken(&self, ply: usize) -> Option<Duration> {
        self.charge(ply).map(|charge| charge.time)
    }

    /// The mover's clock just after action number `ply` of the history, if the action was timed.
    pub fn clock_after(&self, ply: usize) -> Option<Clock> {
        self.charge(ply).map(|charge| charge.after)
    }

    fn charge(&self, ply: usize) -> Option<&Charge> {
        let charges = &self.timing.as_ref()?.charges;
        charges.get(charges.binary_search_by_key(&ply, |charge| charge.ply).ok()?)
    }

    /// The mover's clock after each entry of a list that the game keeps, such as its moves. `length`
    /// gives the length of that list, which an action may add to or shorten.
    pub fn clocks_along(&self, length: impl Fn(&G) -> usize) -> Vec<Option<Clock>> {
        let mut game = self.at(0).game().clone();
        let mut clocks = vec![None; length(&game)];
        for (index, ply) in self.history().iter().enumerate() {
            // The match accepted this action in this position, so it cannot be refused now.
            let _ = game.apply(ply.seat, ply.action.clone());
            clocks.resize(length(&game), self.clock_after(index));
        }
        clocks
    }

    /// How long a program in the seat whose clock is running should think.
    pub fn allowance(&self) -> Option<Duration> {
        let (seat, clock) = self.running_clock()?;
        // Expect a third as many more moves as there are legal actions, which suits Go.
        let choices = self.game().view(seat).legal_actions().map_or(0, |actions| actions.len());
        Some(clock.allowance((choices as u32 / 3).max(25)))
    }

    /// Carries out an action that took `time`, which counts in whole milliseconds against a
    /// running clock. One that is too late is refused, and changes nothing.
    #[inline]
    pub fn apply_timed(
        &mut self,
        seat: Seat,
        action: G::Action,
        time: Duration,
    ) -> Result<G::Events, MatchError<G::Error>> {
        let Some((_, before)) = self.running_clock().filter(|running| running.0 == seat) else {
            return self.apply(seat, action);
        };
        if time >= before.time_left() {
            return Err(MatchError::OutOfTime);
        }
        let (ply, time) = (self.history().len(), Duration::from_millis(time.as_millis() as u64));
        let events = self.apply(seat, action)?;
        // An offer of a draw takes time, but earns none.
        let has_moved = self.turn() != Turn::Seat(seat);
        if let Some(timing) = &mut self.timing {
            let mut after = before;
            after.run(time);
            if has_moved {
                after.press();
            }
            timing.clocks[seat.index()] = after;
            timing.charges.push(Charge { ply, seat, time, before, after });
        }
        Ok(events)
    }

    /// Ends the match against the seat whose clock is running, if a wait of `time` uses that up.
    /// It is a forfeit for being [late](ForfeitCause::Late). Tells whether the flag fell.
    #[inline]
    pub fn check_flag(&mut self, time: Duration) -> bool {
        let late = self.running_clock().filter(|(_, clock)| time >= clock.time_left());
        late.map(|(seat, _)| self.forfeit(seat, Forfeit::new(ForfeitCause::Late, FLAG))).is_some()
    }

    /// The seat whose flag fell.
    pub fn lost_on_time(&self) -> Option<Seat> {
        let (seat, forfeit) = self.forfeited()?;
        (forfeit.cause() == ForfeitCause::Late && forfeit.detail() == FLAG).then_some(seat)
    }
}
