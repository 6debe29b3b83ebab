//! A bot of one's own, measured against the built-in greedy one.
//!
//!     cargo run --release --example own_bot

use arena::{Entrant, Rotation, Simulation};
use common::{Bot, Rng, Seed, View as _};
use sevens_core::{Action, Config, GreedyBot, SevensGame, View};

/// Gets rid of high cards, and covers low ones.
#[derive(Clone)]
struct HighCardsFirst;

impl Bot<SevensGame> for HighCardsFirst {
    // A bot sees its own seat's view. If it needs chance it draws from `_rng`, to stay repeatable.
    fn choose(&mut self, view: View<'_>, _rng: &mut Rng) -> Option<Action> {
        view.legal_actions()?.into_iter().max_by_key(|action| match action {
            Action::Play(card) => i32::from(card.rank().value()),
            Action::Cover(card) => -i32::from(card.rank().value()),
            _ => 0,
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut entrants =
        vec![Entrant::bot("mine", HighCardsFirst), Entrant::bot("greedy", GreedyBot)];
    entrants.resize(4, Entrant::random());

    let run = Simulation::new(Config::default(), Seed::new(7), entrants);
    for player in run.with_games(20_000).with_rotation(Rotation::EachGame).run()?.players() {
        println!("{:<10} wins {:.1}%", player.name(), player.win_share() * 100.0);
    }
    Ok(())
}
