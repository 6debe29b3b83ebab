//! The game and its odds, as a dependent sees them.

use beetle_core::{
    Action, ActionError, Beetle, BeetleGame, Config, ConfigError, Dice, Odds, Part, Roll,
    common::{Die, Game, Sample, Seat, Seed, Turn},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn after(config: Config, faces: &[u8]) -> BeetleGame {
    let mut game = BeetleGame::new(&config.with_dice(Dice::Own), Seed::new(0)).unwrap();
    for &face in faces {
        let Turn::Seat(seat) = game.turn() else { panic!("the game ended early") };
        game.apply(seat, Action::Report(Die::new(face).unwrap())).unwrap();
    }
    game
}

#[test]
fn a_sample_keeps_the_beetles_and_rolls_a_die_of_its_own() {
    let start = |seed| BeetleGame::new(&Config::default(), Seed::new(seed)).unwrap();
    let sample = |game: &BeetleGame, seed| {
        BeetleGame::sample(&game.view(Seat::FIRST), &mut Seed::new(seed).chance())
    };
    assert_eq!(sample(&start(1), 5), sample(&start(2), 5));
    assert_ne!(sample(&start(1), 5), sample(&start(1), 6));

    let game = after(Config::default(), &[1, 2, 1]);
    assert_eq!(
        (sample(&game, 5).beetles(), sample(&game, 5).turn()),
        (game.beetles(), game.turn())
    );
    assert!(game.awaits_chance() && !start(1).awaits_chance());
}

fn assert_near(got: &[f64], wanted: &[f64]) {
    assert_eq!(got.len(), wanted.len());
    assert!(got.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-9), "{got:?} for {wanted:?}");
}

#[test]
fn a_part_earns_another_roll_and_any_other_roll_passes_the_die() {
    assert_eq!(after(Config::default(), &[1, 2]).turn(), Turn::Seat(Seat::new(0)));
    assert_eq!(after(Config::default(), &[1, 1]).turn(), Turn::Seat(Seat::new(1)));
    assert_eq!(after(Config::default(), &[2, 2]).turn(), Turn::Seat(Seat::new(0)));
}

#[test]
fn the_first_whole_beetle_wins() {
    let game = after(Config::default(), &[1, 3, 1, 1, 2, 3, 3, 3, 4, 4, 5, 5, 6]);
    let outcome = serde_json::to_string(&game.outcome()).unwrap();
    assert_eq!(outcome, r#"{"winners":[1],"scores":[3,13],"reason":"whole_beetle"}"#);
    assert_eq!(game.odds().win_chances(), [0.0, 1.0]);
}

#[test]
fn nobody_wins_at_the_limit_on_rolls() {
    let outcome = after(Config::default().with_max_rolls(2), &[1, 2]).outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.reason()), (&[][..], "roll_limit"));
}

#[test]
fn a_face_is_named_with_own_dice_and_only_then() {
    let mut seeded = BeetleGame::new(&Config::default(), Seed::new(0)).unwrap();
    let one = Action::Report(Die::ALL[0]);
    assert_eq!(seeded.apply(Seat::FIRST, one), Err(ActionError::SeededDie));
    let mut own = after(Config::default(), &[]);
    assert_eq!(own.apply(Seat::FIRST, Action::Roll), Err(ActionError::FaceNeeded));
    assert_eq!(own.read(Seat::FIRST, " ＲＯＬＬ　１\r"), Ok(one));
    assert_eq!(own.read(Seat::FIRST, "roll 7"), Err(ActionError::NoSuchFace));
}

#[test]
fn a_table_seats_one_to_a_hundred() {
    let start = |players| BeetleGame::new(&Config::default().with_players(players), Seed::new(0));
    assert_eq!(start(0), Err(ConfigError::Players(0)));
    assert_eq!(start(101), Err(ConfigError::Players(101)));
    assert_eq!(start(100).unwrap().seats(), 100);
}

#[test]
fn the_opening_odds_are_the_known_ones() {
    let odds = |seats| Odds::new(&vec![Beetle::new(); seats], Seat::FIRST);
    assert_near(&[odds(1).expected_rolls()], &[37435.0 / 1152.0]);
    assert_near(odds(2).win_chances(), &[0.514562872, 0.485437128]);
    assert_near(odds(3).win_chances(), &[0.349660999, 0.333002594, 0.317336408]);
    let crowd = odds(100);
    assert_near(&[crowd.win_chances().iter().sum(), crowd.lengths().iter().sum()], &[1.0, 1.0]);
}

#[test]
fn a_race_for_two_tails_is_geometric() {
    let mut tailless = Beetle::new();
    for part in Part::ALL.into_iter().filter(|&part| part != Part::Tail) {
        while tailless.add(part) {}
    }
    let odds = Odds::new(&[tailless; 2], Seat::new(1));
    assert_near(odds.win_chances(), &[5.0 / 11.0, 6.0 / 11.0]);
    assert_near(&odds.lengths()[..4], &[0.0, 1.0 / 6.0, 5.0 / 36.0, 25.0 / 216.0]);
    assert_near(&[odds.expected_rolls()], &[6.0]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn the_odds_are_the_mean_of_those_after_each_face(
        players in 1usize..4,
        faces in prop::collection::vec(1u8..=6, 0..9),
    ) {
        let config = Config::default().with_players(players);
        let (mut chances, mut rolls) = (vec![0.0; players], 1.0);
        for face in 1..=6 {
            let odds = after(config.clone(), &[&faces[..], &[face]].concat()).odds();
            chances.iter_mut().zip(odds.win_chances()).for_each(|(sum, one)| *sum += one / 6.0);
            rolls += odds.expected_rolls() / 6.0;
        }
        let odds = after(config, &faces).odds();
        assert_near(odds.win_chances(), &chances);
        assert_near(&[odds.expected_rolls()], &[rolls]);
    }

    #[test]
    fn any_text_is_refused_or_survives_as_an_action(text in "(roll)? ?[0-9]{0,3}|\\PC{0,8}") {
        if let Ok(action) = after(Config::default(), &[]).read(Seat::FIRST, &text) {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn exactly_the_beetles_that_rolls_can_make_are_deserialised() {
    let mut sound = 0;
    for number in 0..3 * 3 * 8 * 4 * 4 * 3 {
        let mut rest = number;
        let [body, head, legs, eyes, feelers, tail] = [3, 3, 8, 4, 4, 3].map(|base| {
            let digit = rest % base;
            rest /= base;
            digit
        });
        let json = serde_json::json!({
            "body": body, "head": head, "legs": legs, "eyes": eyes, "feelers": feelers, "tail": tail
        });
        if let Ok(beetle) = serde_json::from_value::<Beetle>(json.clone()) {
            assert_eq!(serde_json::to_value(beetle).unwrap(), json);
            sound += 1;
        }
    }
    // Nothing; or a body with its legs and tail, headless or with a head's eyes and feelers.
    assert_eq!(sound, 1 + 4 * 2 * (1 + 3 * 3));
}

#[test]
fn the_luck_of_the_six_faces_adds_up_to_nothing() {
    let config = Config::default().with_dice(Dice::Own);
    let game = BeetleGame::new(&config, Seed::new(0)).unwrap();
    let luck = |face: u8| {
        let actions = [1, 2, face].map(|face: u8| format!("roll {face}").parse().unwrap());
        Roll::all(game.clone(), actions)[2].luck()
    };
    let lucks = [1, 2, 3, 4, 5, 6].map(luck);
    assert!(lucks.iter().any(|&luck| luck > 0.01), "{lucks:?}");
    assert!(lucks.iter().sum::<f64>().abs() < 1e-9, "{lucks:?}");
}
