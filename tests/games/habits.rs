//! One small program, written once, works with every core.

use std::{collections::HashSet, fmt::Debug, hash::Hash};

use common::{Game, Outcome, Scoring, Seat, Seed, Turn, View};
use serde::{Serialize, de::DeserializeOwned};

use crate::setups::{BeetleGame, ChessGame, GoGame, PacmanGame, Point24Game, SevensGame};

/// How many different values there are, by their hashes and their equality.
fn distinct<T: Clone + Debug + Eq + Hash>(values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().collect::<HashSet<_>>().len()
}

fn read_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: &T) -> T {
    let back = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    assert_eq!(*value, back);
    back
}

// A macro, because the habits are inherent methods of the same name.
macro_rules! keeps_the_habits {
    ($($name:ident: $game:ty, $scoring:ident;)+) => {$(
        #[test]
        fn $name() {
            let (config, seed) = (<$game as Game>::Config::default(), Seed::new(3));
            assert!(config.validate().is_ok());
            let (mut game, mut rng) = (<$game>::new(&config, seed).unwrap(), seed.chance());
            assert_eq!(distinct([game.config().clone(), read_back(&config)]), 1);
            assert_eq!(distinct([game.clone(), <$game>::new(&config, seed).unwrap()]), 1);

            while game.turn() != Turn::Over {
                for seat in Seat::all(game.seats()) {
                    let view = game.view(seat);
                    assert_eq!((view.seat(), view.may_act()), (seat, game.may_act(seat)));
                }
                let seat = Seat::all(game.seats()).find(|&seat| game.may_act(seat)).unwrap();
                let [view, copy] = [game.view(seat); 2];
                let diagram = copy.to_string();
                assert!(diagram.is_ascii() && !diagram.is_empty() && !diagram.ends_with('\n'));

                let (before, action) = (game.clone(), view.random_action(&mut rng).unwrap());
                assert_eq!(distinct([read_back(&action), action.to_owned()]), 1);
                for event in game.apply(seat, action).unwrap() {
                    assert_eq!(distinct([read_back(&event), event]), 1);
                }
                assert_ne!(before, game);
            }
            let outcome: Outcome = game.outcome().unwrap();
            assert_eq!([outcome.scoring(), read_back(&outcome).scoring()], [Scoring::$scoring; 2]);
        }
    )+};
}

keeps_the_habits! {
    beetle: BeetleGame, HighIsGood;
    pacman: PacmanGame, HighIsGood;
    sevens: SevensGame, LowIsGood;
    chess: ChessGame, HighIsGood;
    go: GoGame, HighIsGood;
    point24: Point24Game, HighIsGood;
}
