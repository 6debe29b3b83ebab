//! Bots and engines in a single game. They play on a copy, which Ctrl-C can leave behind.

use std::sync::{Arc, atomic::Ordering};

use arena::{Lineup, Match, Mcts};
use common::{ActionValue, Evaluator, Level, Seat};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use ui::setup::{BotKind, Effort, PlayerSpec};

use crate::{
    errors::{bad_value, engine_failed, quoted},
    games::Playable,
    interrupt,
    players::{self, Players},
};

/// A bot that does not search takes a few milliseconds for so many actions, and needs no thread.
const QUICK_PLIES: usize = 5000;

pub fn choose<G: Playable>(
    py: Python<'_>,
    played: &Match<G>,
    (bot, movetime): (&str, u32),
    seat: Seat,
) -> PyResult<Option<G::Action>> {
    let next = play(py, played, (bot, movetime), Some(seat), 1)?;
    Ok(next.history().get(played.history().len()).map(|ply| ply.action.clone()))
}

/// Lets `bot` take up to `plies` actions, in one seat or in all.
pub fn play<G: Playable>(
    py: Python<'_>,
    played: &Match<G>,
    (bot, movetime): (&str, u32),
    only: Option<Seat>,
    plies: usize,
) -> PyResult<Match<G>> {
    let (player, players) = (players::named(bot)?, Players::new(movetime, None)?);
    let quick = if players::is_quick::<G>(&player) { plies.min(QUICK_PLIES) } else { 0 };
    let entrant = players.entrants::<G>(&[player])?.pop();
    let seats = Seat::all(played.game().seats());
    let mut lineup = Lineup::new(
        seats.map(|seat| entrant.as_ref().filter(|_| only.is_none_or(|it| it == seat))),
    );
    let mut step = move |played: &mut Match<G>| {
        lineup.decide(played).map(|decision| decision.carry_out(played)).is_some()
    };
    let mut next = played.clone();
    if (0..quick).all(|_| step(&mut next)) && quick < plies {
        let stop = players.stop.clone();
        next = players.run(py, move || {
            (quick..plies).all(|_| !stop.load(Ordering::Relaxed) && step(&mut next));
            next
        })?;
    }
    match next.forfeited().filter(|_| played.forfeited().is_none()) {
        Some((_, why)) => Err(PyRuntimeError::new_err(format!("{bot} cannot play: {why}"))),
        None => Ok(next),
    }
}

/// The value of each action of `seat`, the best first.
pub fn evaluate<G: Playable>(
    py: Python<'_>,
    played: &Match<G>,
    (judge, level): (&str, Option<Level>),
    seat: Seat,
) -> PyResult<Vec<ActionValue<G::Action>>> {
    let (game, mut rng) = (played.game().clone(), played.stream(seat));
    let mut values = move |evaluator: &mut dyn Evaluator<G>| -> Vec<_> {
        evaluator.evaluate(game.view(seat), &mut rng).into_iter().collect()
    };
    let own = match players::named(judge)? {
        player @ PlayerSpec::Outside(..) => {
            let engine = players::engine(&player.to_string())?;
            let valued = interrupt::run(py, &Arc::default(), move || {
                let mut evaluator = engine.evaluator::<G>(level)?;
                let values = values(&mut evaluator);
                evaluator.check().map(|()| values)
            });
            return valued?.map_err(engine_failed);
        }
        PlayerSpec::Bot(BotKind::Search(Effort::Usual)) => G::own_evaluator(level),
        PlayerSpec::Bot(BotKind::Search(Effort::Level(level))) => G::own_evaluator(Some(level)),
        PlayerSpec::Bot(BotKind::Mcts(iterations)) => {
            Some(Box::new(iterations.map_or_else(Mcts::default, Mcts::new)) as _)
        }
        _ => {
            let known = "bot:search, bot:search:levelN, bot:mcts[:N], uci:COMMAND or gtp:COMMAND";
            return Err(bad_value(format!("a judge is {known}, not {}", quoted(judge))));
        }
    };
    let mut own = own.ok_or_else(|| bad_value(format!("{judge} does not judge {}", G::NAME)))?;
    interrupt::run(py, &Arc::default(), move || values(&mut *own))
}
