//! Numbers on the first line, and after it an answer in chains and steps: whole, and as typed at
//! the prompt a line at a time.
#![no_main]

use common::{Game, Seat, Seed};
use point24_core::{Answer, Config, Deals, Numbers, Point24Game, Puzzle, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (cards, typed) = text.split_once('\n').unwrap_or(("2 3 5 9", text));
    let Ok(numbers) = cards.parse::<Numbers>() else { return };
    for &rules in Rules::ALL {
        match Puzzle::new(numbers.clone(), 24).with_rules(rules).read(typed) {
            Ok(reading) => {
                assert_eq!(reading.answer.to_string().parse().as_ref(), Ok(&reading.answer));
                if let Answer::Expression(whole) = reading.answer {
                    assert!(whole.working().take(20).all(|line| {
                        whole.evaluate().is_err() || line.evaluate() == whole.evaluate()
                    }));
                }
            }
            Err(error) => assert!((1..=typed.chars().count() + 1).contains(&error.column())),
        }

        let Ok(hand) = numbers.to_hand() else { continue };
        let config = Config::default().with_rules(rules).with_deals(Deals::Fixed(hand));
        let mut game = Point24Game::new(&config, Seed::new(0)).unwrap();
        for line in typed.lines() {
            let Ok(action) = game.read(Seat::FIRST, line) else { continue };
            assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
            let before = game.clone();
            assert!(game.apply(Seat::FIRST, action).is_ok() || game == before);
        }
    }
});
