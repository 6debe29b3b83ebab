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
/// - chooses otherwise when asked afresh with the same view and stream, as one does that reads a
///   clock, or another generator, or the order of a `HashMap`;
/// - chooses otherwise for having made the game's earlier decisions.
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

/// The cause under which an examiner reports, as no bot can give it.
const IMPURE: ForfeitCause = ForfeitCause::Flooded;

/// Asks a bot that has played the game so far, and two that have not.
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

    /// Which fault is found must not depend on the games that a thread has had before.
    fn finish(&mut self, _: &Match<G>, _: Seat) {
        self.veteran = SeatedPlayer::new(&self.bot);
    }
}
