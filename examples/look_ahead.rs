//! A Sevens bot that looks ahead: it tries each action in 200 guesses at the hidden cards.
//!
//!     cargo run --release --example look_ahead

use arena::{Entrant, Rotation, Simulation};
use common::{Bot, Game, Rng, Sample, Seed, Turn, View as _};
use sevens_core::{Action, Config, GreedyBot, SevensGame, View};

#[derive(Clone)]
struct LookAhead;

impl Bot<SevensGame> for LookAhead {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        let guesses: Vec<_> = (0..200).map(|_| SevensGame::sample(&view, rng)).collect();
        let mut share = |mut game: SevensGame, action| {
            game.apply(view.seat(), action).ok()?;
            while let Turn::Seat(seat) = game.turn() {
                game.apply(seat, GreedyBot.choose(game.view(seat), rng)?).ok()?;
            }
            Some(game.outcome()?.share(view.seat(), game.seats()))
        };
        let wins = view.legal_actions()?.into_iter().map(|action| {
            (action, guesses.iter().filter_map(|game| share(game.clone(), action)).sum::<f64>())
        });
        wins.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(action, _)| action)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut entrants = vec![Entrant::bot("look-ahead", LookAhead)];
    entrants.resize(4, Entrant::bot("greedy", GreedyBot));
    let run = Simulation::new(Config::default(), Seed::new(7), entrants).with_games(1000);
    let share = run.with_rotation(Rotation::EachGame).run()?.players()[0].win_share();
    println!("It wins {:.1}% against three greedy bots", 100.0 * share);
    Ok(())
}
