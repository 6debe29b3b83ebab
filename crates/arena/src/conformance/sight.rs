//! Games as values that can be compared, and random play to reach them.

use common::{Game, Rng, Seat, Seed, Turn, View};
use serde::Serialize;
use serde_json::{Value, json};

use super::violation::{Verdict, Violation, catching, require};
use crate::matches::Ply;

/// A game that is still going after this many actions is taken to be endless.
pub(super) const MOST_PLIES: usize = 1_000_000;

/// All that the seats see of a game.
pub(super) fn sight<G: Game>(game: &G) -> Verdict<Value> {
    let views: Verdict<Vec<_>> = Seat::all(game.seats()).map(|s| to_json(game.view(s))).collect();
    Ok(json!([format!("{:?}", game.turn()), views?, game.outcome()]))
}

pub(super) fn to_json(value: impl Serialize) -> Verdict<Value> {
    serde_json::to_value(value).map_err(|error| format!("no JSON form: {error}"))
}

/// Takes a random action, unless the game is over.
pub(super) fn step<G: Game>(game: &mut G, rng: &mut Rng) -> Verdict<Option<Ply<G::Action>>> {
    if game.turn() == Turn::Over {
        return Ok(None);
    }
    let actors: Vec<_> = Seat::all(game.seats()).filter(|&seat| game.may_act(seat)).collect();
    let &seat = rng.pick(&actors).ok_or("nobody may act")?;
    let action = game.view(seat).random_action(rng).ok_or("the seat has no random action")?;
    game.apply(seat, action.clone()).map_err(|e| format!("legal `{action}` was refused: {e}"))?;
    Ok(Some(Ply { seat, action }))
}

/// Plays one random game, and shows `check` every position with the plies that led to it.
pub(super) fn at_each_ply<G: Game>(
    config: &G::Config,
    seed: Seed,
    mut check: impl FnMut(&G, &[Ply<G::Action>]) -> Verdict,
) -> Result<(), Violation> {
    let (mut history, mut rng) = (Vec::new(), seed.derive(0).chance());
    let run = || {
        let mut game = G::new(config, seed).map_err(|error| error.to_string())?;
        loop {
            require!(history.len() < MOST_PLIES, "the game does not end");
            check(&game, &history)?;
            let Some(ply) = step(&mut game, &mut rng)? else { return Ok(()) };
            history.push(ply);
        }
    };
    catching(run).map_err(|fault| Violation::new::<G>(seed, history.len(), fault))
}

/// The plies at which a costly check is made: each at first, then fewer and fewer.
pub(super) fn is_milestone(ply: usize) -> bool {
    ply.count_ones() <= 1 || (ply.is_multiple_of(3) && (ply / 3).is_power_of_two())
}
