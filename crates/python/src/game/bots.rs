//! Parlor's bots in a single game. They play on a copy, which Ctrl-C can leave behind.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use arena::{Lineup, Match};
use common::Seat;
use pyo3::prelude::*;
use ui::setup::bots::BotKind;

use crate::{games::Playable, interrupt, players};

/// A bot that does not search takes a few milliseconds for so many actions, and needs no thread.
const QUICK_PLIES: usize = 5000;

pub fn choose<G: Playable>(
    py: Python<'_>,
    played: &Match<G>,
    bot: &str,
    seat: Seat,
) -> PyResult<Option<G::Action>> {
    let next = play(py, played, bot, Some(seat), 1)?;
    Ok(next.history().get(played.history().len()).map(|ply| ply.action.clone()))
}

pub fn play_out<G: Playable>(py: Python<'_>, played: &Match<G>, bot: &str) -> PyResult<Match<G>> {
    play(py, played, bot, None, usize::MAX)
}

/// Lets `bot` take up to `plies` actions, in one seat or in all.
fn play<G: Playable>(
    py: Python<'_>,
    played: &Match<G>,
    bot: &str,
    only: Option<Seat>,
    plies: usize,
) -> PyResult<Match<G>> {
    let kind = players::bot_kind::<G>(bot)?;
    let entrant = players::bot::<G>(kind)?;
    let seats = Seat::all(played.game().seats());
    let mut lineup = Lineup::new(seats.map(|s| only.is_none_or(|it| it == s).then_some(&entrant)));
    let mut played = played.clone();
    let mut step = move |played: &mut Match<G>| {
        lineup.decide(played).map(|decision| decision.carry_out(played)).is_some()
    };
    let is_quick = matches!(kind, BotKind::Random | BotKind::Greedy);
    let quick = if is_quick { plies.min(QUICK_PLIES) } else { 0 };
    if !(0..quick).all(|_| step(&mut played)) || quick == plies {
        return Ok(played);
    }
    let stop = Arc::<AtomicBool>::default();
    let is_stopped = stop.clone();
    interrupt::run(py, &stop, move || {
        (quick..plies).all(|_| !is_stopped.load(Ordering::Relaxed) && step(&mut played));
        played
    })
}
