//! The promises of [`Sample`].

use common::{Sample, Seat, Seed, Turn, View};
use serde_json::{Value, json};

use super::{
    sight::{MOST_PLIES, at_each_ply, is_milestone, sight, step, to_json},
    violation::{Verdict, Violation, require},
};

/// How many games from other seeds are played along, to find some that a seat cannot tell apart.
const TWINS: u64 = 16;

/// Plays one random game, and checks the samples of every seat, and of an onlooker, all through it.
///
/// A sample must show the same view, play on to an end, and be the same whichever of the games
/// that look alike it is taken from.
pub fn check_sample<G: Sample>(config: &G::Config, seed: Seed) -> Result<(), Violation> {
    let others = (1..=TWINS).filter_map(|index| G::new(config, seed.derive(index)).ok());
    let mut twins: Vec<(Seat, G)> = others
        .flat_map(|twin| Seat::all(twin.seats() + 1).map(move |seat| (seat, twin.clone())))
        .collect();
    at_each_ply(config, seed, |game: &G, history| {
        let stream = seed.derive(history.len() as u64).derive(0);
        let is_thorough = is_milestone(history.len()) || game.turn() == Turn::Over;
        if let Some(last) = history.last() {
            twins.retain_mut(|(_, twin)| twin.apply(last.seat, last.action.clone()).is_ok());
        }
        for seat in Seat::all(game.seats() + 1) {
            let (known, sample) = (knowledge(game, seat)?, sample_of(game, seat, stream));
            require!(knowledge(&sample, seat)? == known, "seat {seat} can tell its sample apart");
            // Keep only one look-alike game for each seat, as checking all of them is slow.
            let mut kept = 0;
            twins.retain(|(viewer, twin)| {
                *viewer != seat || {
                    let is_kept = kept == 0 && knowledge(twin, seat).is_ok_and(|k| k == known);
                    kept += usize::from(is_kept);
                    is_kept
                }
            });
            if is_thorough {
                check_apply_random(&sample, seat, stream)?;
                let twin = twins.iter().find(|(viewer, _)| *viewer == seat).map(|(_, twin)| twin);
                let lookalike = sample_of(game, seat, stream.derive(1));
                let expected = future(sample, stream)?;
                for other in twin.into_iter().chain([&lookalike]) {
                    require!(
                        future(sample_of(other, seat, stream), stream)? == expected,
                        "the sample of seat {seat} depends on what the seat cannot see"
                    );
                }
            }
        }
        Ok(())
    })
}

fn check_apply_random<G: Sample>(game: &G, seat: Seat, stream: Seed) -> Verdict<()> {
    let (mut quick, mut plain) = ((game.clone(), stream.chance()), (game.clone(), stream.chance()));
    let action = game.view(seat).random_action(&mut plain.1);
    let has_acted = action.is_some_and(|action| plain.0.apply(seat, action).is_ok());
    require!(
        quick.0.apply_random(seat, &mut quick.1) == has_acted
            && quick.1.next_u64() == plain.1.next_u64()
            && sight(&quick.0)? == sight(&plain.0)?,
        "`apply_random` differs from applying the random action of seat {seat}"
    );
    Ok(())
}

fn sample_of<G: Sample>(game: &G, seat: Seat, stream: Seed) -> G {
    G::sample(&game.view(seat), &mut stream.chance())
}

/// All that a seat can ask about a game.
fn knowledge<G: Sample>(game: &G, seat: Seat) -> Verdict<Value> {
    let view = game.view(seat);
    let public = format!("{:?}", (game.seats(), game.turn(), game.awaits_chance()));
    Ok(json!([public, format!("{:?}", view.legal_actions()), to_json(view)?, game.outcome()]))
}

/// Plays a game out at random, which brings out what it hides, and returns all that was seen.
fn future<G: Sample>(mut game: G, stream: Seed) -> Verdict<(Value, Vec<G::Action>, Value)> {
    let (start, mut actions, mut rng) = (sight(&game)?, Vec::new(), stream.derive(2).chance());
    while let Some(ply) = step(&mut game, &mut rng).map_err(|e| format!("in a sample, {e}"))? {
        require!(actions.len() < MOST_PLIES, "a sample does not end");
        actions.push(ply.action);
    }
    Ok((start, actions, sight(&game)?))
}
