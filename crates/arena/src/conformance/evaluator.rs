//! The promises of [`Evaluator`].

use common::{ActionValue, Evaluator, Sample, Seat, Seed, View};

use super::{
    sight::{at_each_ply, is_milestone},
    violation::{Violation, require},
};

/// Plays one random game, and checks an evaluator at some twenty positions of it.
///
/// It must value every listed action from 0 to 1, and say the same of a sample as of the real game,
/// whatever it was asked before.
pub fn check_evaluator<G: Sample>(
    evaluator: &mut impl Evaluator<G>,
    config: &G::Config,
    seed: Seed,
) -> Result<(), Violation> {
    at_each_ply(config, seed, |game: &G, history| {
        if !is_milestone(history.len()) || game.awaits_chance() {
            return Ok(());
        }
        for seat in Seat::all(game.seats()) {
            let stream = || seed.bot(seat, history.len() as u64);
            let Some(legal) = game.view(seat).legal_actions() else { continue };
            let values = evaluator.evaluate(game.view(seat), &mut stream());
            require!(
                values.len() == legal.len(),
                "{} of {} have values",
                values.len(),
                legal.len()
            );
            for action in &legal {
                require!(values.of(action).is_some_and(is_sound), "`{action}` has no sound value");
            }
            if let Some(played) = stream().pick(&legal) {
                let both = evaluator.evaluate_played(game.view(seat), played, &mut stream());
                require!(both.of(played).is_some_and(is_sound), "played `{played}` has no value");
            }
            let sample = G::sample(&game.view(seat), &mut stream());
            require!(
                evaluator.evaluate(sample.view(seat), &mut stream()) == values,
                "the values for seat {seat} depend on more than its view and its stream"
            );
        }
        Ok(())
    })
}

fn is_sound<A>(value: &ActionValue<A>) -> bool {
    (0.0..=1.0).contains(&value.value()) && value.error() >= 0.0
}
