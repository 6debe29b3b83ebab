//! From a bot of one's own to tests that prove it sound, and better than random play.
//!
//!     cargo test --example better_bot

use arena::{Comparison, Entrant};
use common::{Seed, View};
use sevens_core::{Action, Config, SevensGame};

/// Gets rid of high cards, and covers low ones.
fn my_bot() -> Entrant<SevensGame> {
    Entrant::<SevensGame>::from_fn("high cards first", |view, _rng| {
        view.legal_actions()?.into_iter().max_by_key(|action| match action {
            Action::Play(card) => i32::from(card.rank().value()),
            Action::Cover(card) => -i32::from(card.rank().value()),
            _ => 0,
        })
    })
}

fn comparison() -> Comparison<SevensGame> {
    Comparison::new(Config::default(), Seed::new(7), [my_bot(), Entrant::random()])
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let result = comparison().with_pairs(10_000).run()?.matchup();
    println!("{:+.3} of the wins, {:.3?}", result.difference, result.difference_95);
    Ok(())
}

#[test]
fn it_plays_legally_and_keeps_no_state() {
    arena::testing::assert_sound_bot(&my_bot(), Config::default(), Seed::new(7), 100);
}

#[test]
fn it_beats_random_play() {
    // If it leads by 2 points of share or more, this fails once in a thousand at most.
    arena::testing::assert_beats(comparison(), 2.0, 0.001);
}
