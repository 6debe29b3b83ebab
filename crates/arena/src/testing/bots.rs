use common::{Game, Seat, Seed};

use super::shares::or_fail;
use crate::{
    forfeit::{Forfeit, ForfeitCause},
    lineup::SeatedPlayer,
    matches::Match,
    player::{Entrant, Player},
    record::Record,
    setup::SimulationError,
    simulation::plan::{Rotation, Simulation},
};

/// How a bot broke its contract, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "game {index}, whose seed is {seed}, after {actions} actions: {fault}\nIts record:\n{record}"
)]
pub struct BotFault {
    index: u64,
    seed: Seed,
    actions: usize,
    fault: String,
    record: String,
}

/// Asserts that `bot` has none of the faults that [`find_bot_fault`] looks for.
///
/// # Panics
/// With the fault, if there is one.
#[track_caller]
pub fn assert_sound_bot<G: Game>(bot: &Entrant<G>, config: G::Config, seed: Seed, games: u64) {
    if let Some(fault) = or_fail(find_bot_fault(bot, config, seed, games)) {
        panic!("{} fails in {fault}", bot.name());
    }
}

/// Plays `games` games with `bot` in each seat in turn, against random players, and finds the
/// first decision at which it
///
/// - has no action, or one that is refused;
/// - chooses differently when asked afresh with the same view and random numbers, as a bot does
///   that reads a clock, another generator, or the order of a `HashMap`;
/// - chooses differently because it made the game's earlier decisions.
pub fn find_bot_fault<G: Game>(
    bot: &Entrant<G>,
    config: G::Config,
    seed: Seed,
    games: u64,
) -> Result<Option<BotFault>, SimulationError<G::ConfigError>> {
    let seats = G::new(&config, seed).map_err(SimulationError::Config)?.seats();
    let examined = bot.clone();
    let examiner =
        move || Examiner { veteran: SeatedPlayer::new(&examined), bot: examined.clone() };
    let mut entrants = vec![Entrant::player(bot.name(), examiner)];
    entrants.resize(seats, Entrant::random());
    let simulation = Simulation::new(config, seed, entrants).with_rotation(Rotation::EachGame);
    simulation.with_games(games).find_map(|game| {
        let (_, forfeit) = game.forfeited().filter(|(seat, _)| game.entrant_in(*seat) == 0)?;
        let fault = match forfeit.cause() {
            IMPURE => forfeit.detail().to_owned(),
            _ => forfeit.to_string(),
        };
        let before = game.played().at(usize::MAX);
        let names: Vec<_> = Seat::all(seats).map(|seat| format!("seat{seat}")).collect();
        let (actions, record) = (before.history().len(), Record::text_of(&before, &names));
        Some(BotFault { index: game.index(), seed: game.seed(), actions, fault, record })
    })
}

/// The forfeit cause that an examiner uses for an impure bot. No bot can cause it in any other way.
const IMPURE: ForfeitCause = ForfeitCause::Flooded;

/// Compares the choice of a bot that has played the game so far with those of two fresh bots.
struct Examiner<G: Game> {
    bot: Entrant<G>,
    veteran: SeatedPlayer<G>,
}

impl<G: Game> Player<G> for Examiner<G> {
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        let afresh = || SeatedPlayer::new(&self.bot).choose(played, seat);
        let (first, second, kept) = (afresh()?, afresh()?, self.veteran.choose(played, seat)?);
        let fault = if first != second {
            format!("it chose `{first}` and then `{second}` from the same view and stream")
        } else if first != kept {
            format!("it keeps state: it chose `{kept}`, where a fresh one chose `{first}`")
        } else {
            return Ok(kept);
        };
        Err(Forfeit::new(IMPURE, fault))
    }

    /// Starts a fresh bot, so that the fault found does not depend on a thread's earlier games.
    fn finish(&mut self, _: &Match<G>, _: Seat) {
        self.veteran = SeatedPlayer::new(&self.bot);
    }
}
