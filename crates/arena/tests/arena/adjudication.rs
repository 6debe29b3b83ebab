use parlor_arena::{
    Adjudication, Entrant, Forfeit, Match, MergeError, Player, Record, Ruling, Simulation, Summary,
    common::{Seat, Seed},
};

use crate::counter::{Add, Config, Counter};

/// Reports these scores at its moves in turn, and then the last one for ever.
struct Scoring(&'static [f64], usize);

impl Player<Counter> for Scoring {
    fn act(&mut self, played: &Match<Counter>, _: Seat) -> Result<Add, Forfeit> {
        self.1 = played.history().len() / 2;
        Ok(Add(1))
    }

    fn score(&self) -> Option<f64> {
        self.0.get(self.1).or(self.0.last()).copied()
    }
}

/// One game of 20 moves.
fn run(scores: [&'static [f64]; 2]) -> Simulation<Counter> {
    let players = scores.map(|scores| Entrant::player("engine", move || Scoring(scores, 0)));
    Simulation::new(Config { plies: 40, ..Config::default() }, Seed::new(1), players).with_games(1)
}

/// The ruling and the number of actions, as the game's record has them.
fn ending(rules: Adjudication, scores: [&'static [f64]; 2]) -> (Option<Ruling>, usize) {
    let run = run(scores).with_adjudication(rules);
    let text = run.find_map(|game| Some(Record::text_of(game.played(), &["a", "b"]))).unwrap();
    let played = Record::<Counter>::read(text.unwrap().as_bytes()).unwrap().into_played();
    if let Some(ruling) = played.ruling() {
        assert_eq!(played.outcome().unwrap().winners(), ruling.winner().as_slice());
    }
    (played.ruling(), played.history().len())
}

#[test]
fn a_win_takes_both_scores_for_some_moves_in_a_row() {
    let rules = Adjudication::default().with_resignation(500, 2);
    let [first, second] = [0, 1].map(|seat| Some(Ruling::Win(Seat::new(seat))));
    assert_eq!(ending(rules, [&[500.0], &[-500.0]]), (first, 4));
    assert_eq!(ending(rules, [&[-600.0, -499.0, -600.0], &[600.0]]), (second, 7));
    assert_eq!(ending(rules, [&[900.0], &[900.0]]), (None, 40));
    assert_eq!(ending(rules, [&[900.0], &[]]), (None, 40));
}

#[test]
fn a_draw_waits_for_its_move_number_and_a_limit_needs_no_score() {
    let rules = Adjudication::default().with_draw(10, 2, 6).with_max_moves(15);
    assert_eq!(ending(rules, [&[10.0], &[-3.0]]), (Some(Ruling::Draw), 12));
    assert_eq!(ending(rules, [&[11.0], &[0.0]]), (Some(Ruling::MoveLimit), 30));
    assert_eq!(ending(Adjudication::default().with_max_moves(20), [&[], &[]]), (None, 40));
}

#[test]
fn random_players_are_adjudicated_too_and_shards_must_have_the_same_rules() {
    let run =
        Simulation::<Counter>::new(Config::default(), Seed::new(1), vec![Entrant::random(); 2]);
    let limited = run.clone().with_adjudication(Adjudication::default().with_max_moves(2));
    let summary = limited.with_games(3).run().unwrap();
    assert!(summary.endings().eq([("move_limit", 3)]));
    assert_eq!(summary.players()[0].mean_score(), Some(0.5));
    let summary = serde_json::from_value(serde_json::json!(summary)).unwrap();
    let rest = run.with_first_game(3).with_games(1).run().unwrap();
    assert_eq!(Summary::merge([summary, rest]), Err(MergeError::Different("adjudication")));
}
