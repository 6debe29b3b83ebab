use std::time::Duration;

use point24_core::{
    Action, Config, Deals, Expression, Grade, Hand, Point24Game, Rational, Verdict,
    common::{Game, Seat, Seed, Turn, View},
    is_solvable, judge, solve,
};
use proptest::{prelude::*, test_runner::RngSeed};

/// Fully bracketed text, with its value worked out beside it as a numerator and a denominator.
fn sum() -> impl Strategy<Value = (String, Option<(i128, i128)>)> {
    let number = (0..14i128).prop_map(|number| (number.to_string(), Some((number, 1))));
    number.prop_recursive(4, 12, 2, |part| {
        let negated = part.clone().prop_map(|(t, v)| (format!("-({t})"), v.map(|(a, b)| (-a, b))));
        let joined =
            (part.clone(), 0..4usize, part).prop_map(|((left, x), operator, (right, y))| {
                let value =
                    x.zip(y).map(|(x, y)| combine(x, y)[operator]).filter(|value| value.1 != 0);
                (format!("({left}){}({right})", ["+", "-", "*", "/"][operator]), value)
            });
        prop_oneof![1 => negated, 5 => joined]
    })
}

fn combine((a, b): (i128, i128), (c, d): (i128, i128)) -> [(i128, i128); 4] {
    [(a * d + c * b, b * d), (a * d - c * b, b * d), (a * c, b * d), (a * d, b * c)]
}

/// The plainest solver: join any two values, and go on with the rest.
fn brute_force(values: &[(i128, i128)], target: i128) -> bool {
    if let [(above, below)] = values {
        return *above == target * below;
    }
    let places = || 0..values.len();
    places().flat_map(|i| places().map(move |j| (i, j))).filter(|(i, j)| i != j).any(|(i, j)| {
        let rest = places().filter(|&k| k != i && k != j).map(|k| values[k]);
        let mut joined = combine(values[i], values[j]).into_iter().filter(|value| value.1 != 0);
        joined.any(|value| brute_force(&rest.clone().chain([value]).collect::<Vec<_>>(), target))
    })
}

fn hands(most: usize) -> impl Strategy<Value = Hand> {
    let number = prop_oneof![9 => 0..14u32, 1 => 0..=Hand::MAX_NUMBER];
    prop::collection::vec(number, 2..=most).prop_map(|numbers| Hand::new(numbers).unwrap())
}

const PIECES: [&str; 30] = [
    "1",
    "2",
    "3",
    "4",
    "1+2",
    "3*4",
    "=",
    "=3",
    "-",
    "/",
    "*",
    "(",
    ")",
    ",",
    "\n",
    " ",
    ".",
    "、",
    "加",
    "十",
    "\\frac",
    "\\boxed{",
    "{",
    "}",
    "\\",
    "<answer>",
    "</answer>",
    "</think>",
    "答案：",
    "x",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn evaluation_is_exact((text, expected) in sum()) {
        let value: Option<Rational> = text.parse::<Expression>()?.evaluate().ok();
        prop_assert_eq!(value.is_some(), expected.is_some());
        if let Some((value, (above, below))) = value.zip(expected) {
            prop_assert_eq!(value.numerator() * below, above * value.denominator());
            prop_assert!(value.denominator() > 0);
        }
    }

    #[test]
    fn an_action_survives_its_text_and_json((text, _) in sum(), millis: u64) {
        let action = text.parse::<Action>()?.after(Duration::from_millis(millis));
        prop_assert_eq!(&action.to_string().parse::<Action>()?, &action);
        prop_assert_eq!(serde_json::from_str::<Action>(&serde_json::to_string(&action)?)?, action);
    }

    #[test]
    fn any_text_is_read_back_or_has_a_column(text in "[-+*/()0-9AKx.=:@ ×（答]{0,12}|\\PC{0,12}") {
        match text.parse::<Expression>() {
            Ok(expression) => prop_assert_eq!(expression.to_string().parse(), Ok(expression)),
            Err(error) => prop_assert!((1..=text.chars().count() + 1).contains(&error.column())),
        }
    }

    #[test]
    fn each_line_of_a_working_has_the_same_value((text, _) in sum()) {
        let expression: Expression = text.parse()?;
        if let Ok(value) = expression.evaluate() {
            prop_assert!(expression.working().all(|line| line.evaluate() == Ok(value)));
            prop_assert_eq!(expression.working().last().unwrap().to_string(), value.to_string());
        }
    }

    #[test]
    fn what_is_read_or_extracted_from_any_text_can_be_written_and_read_back(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24),
    ) {
        let (text, puzzle) = (pieces.concat(), crate::puzzle("1 2 3 4", 24));
        for text in puzzle.extract(&text).into_iter().chain([text]) {
            if let Ok(reading) = puzzle.read(&text) {
                prop_assert_eq!(reading.answer.to_string().parse(), Ok(reading.answer));
            }
        }
    }

    #[test]
    fn a_hand_and_a_config_survive_text_and_json(hand in hands(6), target: i64, kind in 0..3usize) {
        prop_assert_eq!(&hand.to_string().parse::<Hand>()?, &hand);
        let deals = [Deals::Fixed(hand), Deals::Graded(Grade::Hard), Deals::Any][kind].clone();
        let config = Config::default().with_deals(deals).with_target(target);
        prop_assert_eq!(serde_json::from_str::<Config>(&serde_json::to_string(&config)?)?, config);
    }

    #[test]
    fn the_solver_agrees_with_brute_force(hand in hands(5), target in -30..130i64) {
        let values: Vec<_> = hand.numbers().iter().map(|&number| (number.into(), 1)).collect();
        // A leading minus turns a solution for the opposite target into one for this.
        let solvable = [target, -target].iter().any(|&it| brute_force(&values, it.into()));
        let solutions = solve(&hand, target);
        prop_assert_eq!((is_solvable(&hand, target), !solutions.is_empty()), (solvable, solvable));
        for solution in solutions {
            prop_assert_eq!(judge(&hand, target, &solution.to_string()), Verdict::Correct);
        }
    }

    #[test]
    fn whatever_six_numbers_make_is_found(
        numbers in prop::collection::vec(1..200u32, 6),
        operators in prop::collection::vec("[-+*]", 5),
        shape in prop::sample::select(vec!["(n?n?n)?(n?n?n)", "(n?n)?((n?n)?(n?n))", "n?(n?(n?n)?n?n)"]),
    ) {
        let text = numbers.iter().fold(shape.to_owned(), |t, n| t.replacen('n', &n.to_string(), 1));
        let text = operators.iter().fold(text, |text, operator| text.replacen('?', operator, 1));
        let target = text.parse::<Expression>()?.evaluate()?.numerator();
        prop_assert!(is_solvable(&Hand::new(numbers)?, target.try_into()?));
    }

    #[test]
    fn random_actions_are_accepted_until_the_game_ends(seed: u64, players in 1..4usize) {
        let seed = Seed::new(seed);
        let mut game = Point24Game::new(&Config::default().with_players(players), seed)?;
        let mut rng = seed.bot(Seat::FIRST, 0);
        while let Some(seat) = Seat::all(players).find(|&seat| game.may_act(seat)) {
            game.apply(seat, game.view(seat).random_action(&mut rng).unwrap())?;
        }
        prop_assert_eq!((game.turn(), game.view(Seat::FIRST).round()), (Turn::Over, 10));
    }
}
