//! A view shows no hidden card and no future roll, and no bot can change either.

use arena::{Entrant, Lineup, Match};
use beetle_core::Event;
use common::{Bot, CardSet, Game, Rng, Seat, Seed, View};
use serde_json::{Value, json};
use sevens_core::{GreedyBot, Hands};

use crate::setups::{BeetleGame, PacmanGame, SevensGame};

fn first_view<G: Game>(config: &G::Config, seed: u64) -> Value {
    json!(G::new(config, Seed::new(seed)).unwrap().view(Seat::FIRST))
}

fn played_by<G: Game>(entrants: &[Entrant<G>]) -> Match<G> {
    let mut played = Match::new(Default::default(), Seed::new(3)).unwrap();
    Lineup::new(entrants.iter().map(Some)).play_on(&mut played);
    played
}

#[test]
fn the_first_view_does_not_tell_one_future_from_another() {
    let (beetle, pacman) = Default::default();
    assert_eq!(first_view::<BeetleGame>(&beetle, 1), first_view::<BeetleGame>(&beetle, 2));
    assert_eq!(first_view::<PacmanGame>(&pacman, 1), first_view::<PacmanGame>(&pacman, 2));
}

#[test]
fn rearranging_hidden_cards_leaves_a_view_unchanged() {
    let mut cards: Vec<_> = CardSet::FULL.into_iter().collect();
    let views = [1, 2].map(|seed| {
        // The first hand is all the spades, and so has the opening card.
        Seed::new(seed).chance().shuffle(&mut cards[13..]);
        let hands: Vec<CardSet> =
            cards.chunks(13).map(|hand| hand.iter().copied().collect()).collect();
        let config = sevens_core::Config::default().with_hands(Hands::new(&hands).unwrap());
        first_view::<SevensGame>(&config, 1)
    });
    assert_eq!(views[0], views[1]);
}

#[test]
fn another_bot_in_one_seat_gets_the_same_deal() {
    let mut entrants = vec![Entrant::<SevensGame>::random(); 4];
    let random = played_by(&entrants);
    entrants[1] = Entrant::bot("greedy", GreedyBot);
    let greedy = played_by(&entrants);
    assert_ne!(random.history(), greedy.history());
    for seat in Seat::all(4) {
        assert_eq!(random.at(0).game().view(seat).hand(), greedy.at(0).game().view(seat).hand());
    }
}

#[test]
fn another_bot_in_one_seat_gets_the_same_rolls() {
    #[derive(Clone)]
    struct Fidget;

    impl Bot<BeetleGame> for Fidget {
        fn choose(
            &mut self,
            view: beetle_core::View<'_>,
            rng: &mut Rng,
        ) -> Option<beetle_core::Action> {
            rng.shuffle(&mut [0; 9]);
            view.random_action(rng)
        }
    }

    let rolls = |entrant| -> Vec<Event> {
        let played = played_by::<BeetleGame>(&[Entrant::random(), entrant]);
        let mut again = played.at(0);
        played.history().iter().flat_map(|ply| again.apply(ply.seat, ply.action).unwrap()).collect()
    };
    assert_eq!(rolls(Entrant::random()), rolls(Entrant::bot("fidget", Fidget)));
}
