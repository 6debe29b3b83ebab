//! A Sevens bot that looks ahead: it tries each action in forty guesses at the hidden cards.
//!
//!     cargo run --release --example look_ahead

use arena::{Entrant, Rotation, Simulation};
use common::{Bot, Game, Rng, Sample, Seed, Turn, View as _};
use sevens_core::{Action, Config, GreedyBot, SevensGame, View};

#[derive(Clone)]
struct LookAhead;

impl Bot<SevensGame> for LookAhead {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        let guesses: Vec<_> = (0..40).map(|_| SevensGame::sample(&view, rng)).collect();
        let mut points = |mut game: SevensGame, action| {
            game.apply(view.seat(), action).ok()?;
            while let Turn::Seat(seat) = game.turn() {
                game.apply(seat, GreedyBot.choose(game.view(seat), rng)?).ok()?;
            }
            Some(game.outcome()?.scores()[view.seat().index()].halves())
        };
        view.legal_actions()?.into_iter().min_by_key(|&action| {
            guesses.iter().filter_map(|game| points(game.clone(), action)).sum::<i64>()
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut entrants = vec![Entrant::bot("look-ahead", LookAhead)];
    entrants.resize(4, Entrant::bot("greedy", GreedyBot));
    let run = Simulation::new(Config::default(), Seed::new(7), entrants).with_games(2000);
    let share = run.with_rotation(Rotation::EachGame).run()?.players()[0].win_share();
    println!("It wins {:.1}% against three greedy bots", 100.0 * share);
    Ok(())
}
