use std::time::Duration;

use point24_core::{
    Action, ActionError, Answer, Config, ConfigError, Deals, Event, Grade, Point24Game, RaceReview,
    Rules, SearchBot,
    common::{Bot, Game, Level, Sample, Seat, Seed, Turn, View},
    difficulty, is_solvable, solve,
};
use serde_json::{Value, json};

use crate::hand;

const ANN: Seat = Seat::new(0);
const BOB: Seat = Seat::new(1);

fn start(config: Config) -> Point24Game {
    Point24Game::new(&config, Seed::new(7)).unwrap()
}

fn duel(cards: &str) -> Point24Game {
    start(Config::default().with_players(2).with_deals(Deals::Fixed(hand(cards))))
}

fn say(game: &mut Point24Game, seat: Seat, text: &str) -> Vec<Value> {
    let action = game.read(seat, text).unwrap();
    assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
    let events = game.apply(seat, action).unwrap();
    let read_back = |event: &Event| serde_json::from_value::<Event>(json!(event)).unwrap();
    assert!(events.iter().all(|event| read_back(event) == *event));
    events.iter().map(|event| json!(event)).collect()
}

fn right_answer(game: &Point24Game) -> Action {
    let solution = solve(game.view(ANN).cards(), 24).into_iter().next();
    solution.map_or(Answer::Impossible, Answer::from).into()
}

/// The hands of a game in which the one player skips them all.
fn deals(config: Config) -> Vec<point24_core::Hand> {
    let (mut game, mut hands) = (start(config), Vec::new());
    while game.turn() != Turn::Over {
        hands.push(game.view(ANN).cards().clone());
        say(&mut game, ANN, "skip");
    }
    hands
}

#[test]
fn a_wrong_answer_says_why_and_the_round_goes_on() {
    let mut game = duel("1 2 3 4");
    let judged = json!({"type": "judged", "seat": 0, "answer": "1+2+3+4", "verdict": "wrong_value",
        "value": "10", "elapsed_ms": 1500});
    assert_eq!(say(&mut game, ANN, "1+2+3+4 @1500"), [judged]);
    assert!(game.may_act(ANN));
    say(&mut game, ANN, "1*2*3*4");
    let outcome = json!({"winners": [0], "scores": [1, 0], "reason": "last_round"});
    assert_eq!(json!(game.outcome()), outcome);
    assert_eq!(game.apply(BOB, Action::SKIP), Err(ActionError::GameOver));
}

#[test]
fn a_right_claim_scores_and_a_wrong_one_sits_the_player_out() {
    let mut game = duel("1 1 1 1");
    say(&mut game, BOB, "impossible");
    assert_eq!(game.outcome().unwrap().winners(), [BOB]);

    let mut game = duel("1 2 3 4");
    assert_eq!(say(&mut game, BOB, "impossible")[1], json!({"type": "sat_out", "seat": 1}));
    let before = game.clone();
    assert_eq!(game.apply(BOB, right_answer(&before)), Err(ActionError::SittingOut));
    assert_eq!(game.apply(Seat::new(2), Action::SKIP), Err(ActionError::NoSuchSeat));
    assert_eq!(game, before);
    assert_eq!(game.view(BOB).legal_actions(), Some(vec![]));
    assert_eq!(game.view(ANN).legal_actions(), None);
}

#[test]
fn the_round_ends_when_all_are_out_and_all_are_back_for_the_next() {
    let mut game = start(Config::default().with_players(2));
    say(&mut game, ANN, "skip");
    assert_eq!(game.turn(), Turn::Race(1));
    let events = say(&mut game, BOB, "SKIP");
    assert_eq!((&events[1]["type"], &events[1]["winner"]), (&json!("round_ended"), &Value::Null));
    assert_eq!((game.turn(), game.may_act(ANN)), (Turn::Race(2), true));
}

#[test]
fn a_game_of_wrong_answers_ends_with_no_winner() {
    let mut game = start(Config::default().with_rounds(2).with_tries(3));
    for _ in 0..6 {
        say(&mut game, ANN, "24");
    }
    assert_eq!(game.outcome().unwrap().winners(), []);
}

#[test]
fn times_and_streaks_are_summed_up() {
    let mut game = start(Config::default().with_players(2).with_rounds(5));
    say(&mut game, BOB, "24");
    for (seat, seconds) in [(ANN, 9), (ANN, 3), (BOB, 20), (ANN, 6), (BOB, 1)] {
        game.apply(seat, right_answer(&game).after(Duration::from_secs(seconds))).unwrap();
    }
    let [ann, bob] = game.summaries().collect::<Vec<_>>()[..] else { panic!("two play") };
    assert_eq!((ann.points(), ann.longest_streak(), ann.streak()), (3, 2, 0));
    assert_eq!([ann.fastest(), ann.mean_time()], [3, 6].map(|s| Some(Duration::from_secs(s))));
    assert_eq!((bob.wrong_answers(), bob.streak()), (1, 1));
}

#[test]
fn deals_keep_to_their_filter() {
    let config = |deals| Config::default().with_rounds(60).with_deals(deals);
    assert!(deals(config(Deals::Any)).iter().any(|hand| !is_solvable(hand, 24)));
    assert!(deals(config(Deals::Solvable)).iter().all(|hand| is_solvable(hand, 24)));
    for grade in Grade::ALL {
        let graded = |hand: &_| difficulty(hand, 24).map(Grade::of) == Some(grade);
        assert!(deals(config(Deals::Graded(grade))).iter().all(graded));
    }
}

#[test]
fn the_rarest_hand_is_found_and_one_that_does_not_exist_is_refused() {
    let config = |target| Config::default().with_deals(Deals::Solvable).with_target(target);
    assert_eq!(deals(config(28_561).with_rounds(2)), [hand("K K K K"), hand("K K K K")]);
    let refusal = Point24Game::new(&config(28_562), Seed::new(7));
    assert_eq!(refusal, Err(ConfigError::NoSuchHand { target: 28_562 }));
}

/// This test must never be brought up to date.
#[test]
fn a_seed_deals_the_same_cards_for_ever() {
    let first_two = |kind| {
        let hands = deals(Config::default().with_rounds(2).with_deals(kind));
        format!("{}, {}", hands[0], hands[1])
    };
    assert_eq!(
        [Deals::Any, Deals::Graded(Grade::Hard)].map(first_two),
        ["4 8 12 8, 10 1 2 5", "12 5 6 4, 7 3 4 8"]
    );
}

#[test]
fn a_config_past_its_limits_is_refused() {
    let refusal = |config| Point24Game::new(&config, Seed::new(7)).unwrap_err();
    assert_eq!(refusal(Config::default().with_players(0)), ConfigError::Players(0));
    assert_eq!(refusal(Config::default().with_players(101)), ConfigError::Players(101));
    assert_eq!(refusal(Config::default().with_rounds(0)), ConfigError::Rounds(0));
    assert_eq!(refusal(Config::default().with_tries(0)), ConfigError::NoTries);
}

#[test]
fn a_bot_is_right_and_is_slower_on_a_hard_hand_and_at_a_low_level() {
    let delay = |cards, level| {
        let (mut game, mut bot) = (duel(cards), SearchBot::at_level(Level::new(level).unwrap()));
        let action = bot.choose(game.view(BOB), &mut Seed::new(7).bot(BOB, 0)).unwrap();
        game.apply(BOB, action.clone()).unwrap();
        assert_eq!(game.outcome().unwrap().winners(), [BOB]);
        action.elapsed()
    };
    assert!(delay("1 1 4 6", 4) < delay("3 3 8 8", 4));
    assert!(delay("3 3 8 8", 4) < delay("1 1 1 1", 4));
    assert!((1..8).all(|level| delay("3 3 8 8", level) > delay("3 3 8 8", level + 1)));
}

#[test]
fn the_school_deck_stops_at_ten_and_its_preset_needs_no_fraction_or_negative() {
    let cards = |config: Config| deals(config.with_rounds(60)).into_iter().flat_map(Vec::from);
    assert_eq!(cards(Config::default().with_max_card(10)).max(), Some(10));
    assert!(cards(Config::default().with_max_card(1)).all(|card| card == 1));
    let all = match Config::school().deal(Config::MAX_DEALT, Seed::new(7)) {
        Err(ConfigError::TooFewHands { most }) => {
            Config::school().deal(most, Seed::new(7)).unwrap()
        }
        other => panic!("{other:?}"),
    };
    for (hand, target) in all {
        let simplest = solve(&hand, target).remove(0);
        let mut values = simplest.steps().filter_map(|step| Some(step.ok()?.operation?.value));
        assert!(values.all(|value| value.denominator() == 1 && value.numerator() >= 0), "{hand}");
    }
    assert_eq!(Config::default().with_max_card(14).validate(), Err(ConfigError::MaxCard(14)));
    let aces = Config::default().with_max_card(1).with_deals(Deals::Solvable);
    assert_eq!(aces.validate(), Err(ConfigError::NoSuchHand { target: 24 }));
}

#[test]
fn a_worksheet_has_different_solvable_hands_and_runs_out_at_566() {
    let config = Config::default().with_max_card(10);
    let hands = config.deal(566, Seed::new(7)).unwrap();
    let mut sorted: Vec<_> = hands.iter().map(|(hand, _)| hand.numbers().to_vec()).collect();
    sorted.iter_mut().for_each(|hand| hand.sort());
    assert_eq!(sorted.iter().collect::<std::collections::HashSet<_>>().len(), 566);
    assert!(hands.iter().all(|(hand, target)| is_solvable(hand, *target)));
    assert_eq!(config.deal(5, Seed::new(7)).unwrap(), hands[..5]);
    assert_eq!(config.deal(567, Seed::new(7)), Err(ConfigError::TooFewHands { most: 566 }));
}

#[test]
fn a_hinted_answer_scores_but_earns_no_streak_and_no_time() {
    let mut game = start(Config::default());
    for (seconds, is_hinted) in [(8, false), (1, true), (6, false)] {
        let action = right_answer(&game).after(Duration::from_secs(seconds));
        say(&mut game, ANN, &if is_hinted { action.hinted() } else { action }.to_string());
    }
    let ann = game.summaries().next().unwrap();
    assert_eq!((ann.points(), ann.hinted(), ann.longest_streak()), (3, 1, 1));
    assert_eq!([ann.fastest(), ann.mean_time()], [6, 7].map(|s| Some(Duration::from_secs(s))));
}

#[test]
fn a_buzz_holds_the_others_back_until_its_answer() {
    let mut game = duel("1 2 3 4");
    assert_eq!(say(&mut game, BOB, "buzz"), [json!({"type": "buzzed", "seat": 1})]);
    assert_eq!((game.may_act(ANN), game.view(ANN).buzzed()), (false, Some(BOB)));
    assert_eq!(game.apply(ANN, right_answer(&game)), Err(ActionError::OtherBuzzed));
    assert_eq!(game.apply(BOB, Action::BUZZ), Err(ActionError::AlreadyBuzzed));
    assert_eq!(say(&mut game, BOB, "1+2+3+4")[1]["type"], "sat_out");
    assert_eq!(
        game.view(ANN).to_string(),
        "round 1 of 1: make 24 from 1 2 3 4 (classic)\nseat 0: 0\nseat 1: 0, out"
    );

    say(&mut game, ANN, "buzz @1000");
    assert_eq!(say(&mut game.clone(), ANN, "1*2*3*4 @31001")[0]["type"], "too_late");
    assert_eq!(say(&mut game, ANN, "1*2*3*4 @31000")[0]["verdict"], "correct");
}

#[test]
fn an_answer_may_come_a_step_at_a_time() {
    let mut game = duel("2 3 5 9");
    assert_eq!(say(&mut game, ANN, "9+5=14")[0]["left"], json!(["14", "2", "3"]));
    let step = &say(&mut game, ANN, "9-5=3")[0];
    assert_eq!((&step["left"], &step["claimed"]), (&json!(["4", "2", "3"]), &json!("3")));
    assert_eq!(say(&mut game, ANN, "2*3=6")[0]["left"], json!(["4", "6"]));
    assert_eq!(say(&mut game, BOB, "4*6=24")[0]["verdict"], "wrong_cards");
    assert_eq!(say(&mut game, ANN, "4*6=24")[0]["answer"], "(9-5)*(2*3)");
    assert_eq!(game.outcome().unwrap().winners(), [ANN]);
    assert_eq!(game.summaries().next().unwrap().wrong_answers(), 0);

    for (cards, lines) in [
        ("3 3 8 8", ["8÷3=8/3", "3-8/3=1/3", "8÷1/3=24"]),
        ("1 1 3 8", ["3*8=24", "1*1=1", "24*1=24"]),
    ] {
        let mut game = duel(cards);
        lines.into_iter().for_each(|line| _ = say(&mut game, ANN, line));
        assert_eq!(game.outcome().unwrap().winners(), [ANN], "{cards}");
    }
}

#[test]
fn a_right_answer_with_a_false_claim_scores_and_is_told() {
    let judged = &say(&mut duel("1 2 3 4"), ANN, "1*2*3*4=25")[0];
    assert_eq!((&judged["verdict"], &judged["claimed"]), (&json!("correct"), &json!("25")));
}

#[test]
fn false_steps_do_not_score_and_the_record_keeps_the_first() {
    let mut game = duel("1 2 3 4");
    let action = game.read(ANN, "1+3=5, 2+4=7, 5*7=24 @900").unwrap();
    assert_eq!(action.to_string(), "(1+3)*(2+4) where 1+3=5 @900");
    let judged = &say(&mut game, ANN, &action.to_string())[0];
    let step = json!({"expression": "1+3", "claimed": "5", "value": "4"});
    assert_eq!((&judged["verdict"], &judged["step"]), (&json!("wrong_step"), &step));

    for line in ["1+3=4", "2+4=6"] {
        say(&mut game, ANN, line);
    }
    assert_eq!(say(&mut game, ANN, "4*6=25")[0]["verdict"], "wrong_step");
    assert_eq!(say(&mut game, ANN, "4*6=24")[0]["verdict"], "correct");
}

#[test]
fn countdown_deals_six_tiles_and_a_new_target_each_round() {
    let config =
        Config::default().with_rules(Rules::Countdown).with_deals(Deals::Graded(Grade::Medium));
    let (mut game, mut targets) = (start(config.with_rounds(4)), Vec::new());
    while let Some(action) = SearchBot::default().choose(game.view(ANN), &mut Seed::new(1).chance())
    {
        assert_eq!(game.view(ANN).cards().numbers().len(), 6);
        assert_eq!(action.to_string().matches(['+', '-', '*', '/']).count(), 4);
        targets.push(game.view(ANN).target());
        game.apply(ANN, action).unwrap();
    }
    targets.dedup();
    assert!(targets.len() == 4 && targets.iter().all(|target| (101..1000).contains(target)));
    assert_eq!(game.summaries().next().unwrap().points(), 4);
}

#[test]
fn a_sample_has_the_same_round_and_other_deals_to_come() {
    let mut game = start(Config::default().with_players(2));
    say(&mut game, BOB, "buzz");
    let mut sample = Point24Game::sample(&game.view(ANN), &mut Seed::new(1).chance());
    assert_eq!(json!(sample.view(ANN)), json!(game.view(ANN)));
    for game in [&mut game, &mut sample] {
        game.apply(BOB, right_answer(game)).unwrap();
    }
    assert_ne!(sample.view(ANN).cards(), game.view(ANN).cards());
}

#[test]
fn words_for_giving_up_skip_the_hand() {
    for line in ["不会做", "I don't know"] {
        assert_eq!(duel("1 2 3 4").read(ANN, line), Ok(Action::SKIP), "{line}");
    }
}

#[test]
fn an_older_record_keeps_its_claim_that_a_negative_target_is_impossible() {
    let config = Config::default().with_target(-3).with_deals(Deals::Fixed("1 2".parse().unwrap()));
    let mut stored = serde_json::to_value(&config).unwrap();
    stored.as_object_mut().unwrap().remove("leading_minus");
    let has_won = |config: Config| {
        let mut game = Point24Game::new(&config, Seed::new(1)).unwrap();
        game.apply(ANN, "impossible".parse().unwrap()).unwrap();
        game.outcome().is_some_and(|it| it.winners() == [ANN])
    };
    assert_eq!([config, serde_json::from_value(stored).unwrap()].map(has_won), [false, true]);
}

#[test]
fn a_review_lists_the_rounds_that_its_player_did_not_win() {
    let game = duel("3 3 8 8");
    let actions = [(ANN, "3*8+3-8"), (BOB, "8/(3-8/3)")];
    let actions = actions.map(|(seat, text)| (seat, game.read(seat, text).unwrap()));

    let anns = RaceReview::of(game.clone(), actions.clone(), &[ANN]);
    let [missed] = &anns.missed[..] else { panic!("{anns:?}") };
    assert_eq!((missed.round, missed.winner, missed.wrong_answers.len()), (1, Some(BOB), 1));
    assert_eq!(missed.answer.as_ref().unwrap().to_string(), "8/(3-8/3)");
    let accuracy: Vec<_> = anns.answers.iter().map(|count| count.accuracy()).collect();
    assert_eq!(accuracy, [Some(0.0), Some(100.0)]);
    assert!(RaceReview::of(game, actions, &[BOB]).missed.is_empty());
}
