//! Games stepped together are the games of the rules.

use std::num::NonZeroUsize;

use arena::{Batch, BatchError, Entrant, Openings, Puct, PuctError, Record, Status, StepError};
use board_core::{chess, go};
use common::{Encode, Game, Refusal, Rng, Sample, Seat, Seed, Turn};

use crate::{encodings::observation, setups::*};

const SEED: Seed = Seed::new(7);

fn arrays<G: Encode>(batch: &Batch<G>) -> (Vec<u8>, Vec<bool>) {
    let mut observations = vec![0; batch.rows() * batch.layout().observation_len()];
    let mut masks = vec![false; batch.rows() * batch.layout().actions()];
    batch.observe(&mut observations).unwrap();
    batch.mask(&mut masks).unwrap();
    (observations, masks)
}

fn random_actions<G: Encode>(batch: &Batch<G>, rng: &mut Rng) -> Vec<usize> {
    let pick = |mask: &[bool]| {
        let legal: Vec<_> = (0..mask.len()).filter(|&number| mask[number]).collect();
        *rng.pick(&legal).unwrap()
    };
    arrays(batch).1.chunks(batch.layout().actions()).map(pick).collect()
}

/// Plays these actions in a batch of one game, and tells what the last did.
fn last_step<G: Encode>(config: G::Config, actions: &str) -> (Status, Vec<f32>, &'static str) {
    let mut batch = Batch::<G>::new(config, 1, SEED).unwrap();
    for text in actions.split(' ') {
        assert!(batch.statuses().eq([Status::Playing]), "over before {text}");
        let (game, seat) = (batch.game(0).unwrap(), batch.turns().next().unwrap());
        let number = G::number(&game.view(seat), &game.read(seat, text).unwrap()).unwrap();
        batch.step(&[number]).unwrap();
    }
    let reason = batch.ended(0).and_then(G::outcome).map_or("", |outcome| outcome.reason());
    (batch.statuses().next().unwrap(), batch.rewards().to_vec(), reason)
}

fn is_the_same_on_three_threads<G: Encode>(config: G::Config, steps: usize) {
    let mut one = Batch::<G>::new(config, 5, SEED).unwrap();
    let mut three = one.clone().with_threads(NonZeroUsize::new(3).unwrap()).unwrap();
    let (mut rng, mut ends) = (SEED.chance(), 0);
    for _ in 0..steps {
        let actions = random_actions(&one, &mut rng);
        one.step(&actions).unwrap();
        let (mut observations, mut masks) = arrays(&three);
        three.step_into(&actions, &mut observations, &mut masks).unwrap();
        assert!(arrays(&one) == (observations, masks) && arrays(&one) == arrays(&three));
        assert_eq!(one.rewards(), three.rewards());
        assert!(one.statuses().eq(three.statuses()));
        ends += one.statuses().filter(|&status| status != Status::Playing).count();
    }
    assert!(ends > 0);
}

#[test]
fn threads_change_nothing() {
    is_the_same_on_three_threads::<SevensGame>(Default::default(), 60);
    is_the_same_on_three_threads::<PacmanGame>(
        pacman_core::Config::default().with_max_ticks(9),
        20,
    );
    is_the_same_on_three_threads::<GoGame>(
        go::Config::default().with_size("3".parse().unwrap()),
        60,
    );
}

#[test]
fn a_row_plays_the_games_of_its_derived_seeds() {
    let config = sevens_core::Config::default();
    let mut batch = Batch::<SevensGame>::new(config.clone(), 3, SEED).unwrap();
    let mut rng = SEED.chance();
    for index in 0..3 {
        let mut game = SevensGame::new(&config, SEED.derive(2).derive(index)).unwrap();
        while let Turn::Seat(seat) = game.turn() {
            assert_eq!(batch.turns().last(), Some(seat));
            assert!(arrays(&batch).0.ends_with(&observation(&game, seat)));
            let actions = random_actions(&batch, &mut rng);
            game.apply(seat, SevensGame::action(&game.view(seat), actions[2]).unwrap()).unwrap();
            batch.step(&actions).unwrap();
        }
        assert_eq!(batch.ended(2), Some(&game));
        let (rewards, outcome) = (&batch.rewards()[8..], game.outcome().unwrap());
        assert!(rewards.iter().sum::<f32>().abs() < 1e-6);
        assert!(Seat::all(4).filter(|s| rewards[s.index()] > 0.0).eq(outcome.winners().to_vec()));
    }
}

#[test]
fn an_illegal_action_names_its_row_and_changes_no_game() {
    let mut batch = Batch::<ChessGame>::new(Default::default(), 3, SEED).unwrap();
    let before = arrays(&batch);
    let (e2e4, e2e5) = (2426, 2427);
    let Err(StepError::Illegal { row: 1, cause: Some(cause), .. }) = batch.step(&[e2e4, e2e5, 0])
    else {
        panic!("e2e5 was not refused");
    };
    let refusal = batch.game(1).unwrap().clone().apply(Seat::FIRST, "e2e5".parse().unwrap());
    assert_eq!(cause.reason(), refusal.unwrap_err().reason());
    let beyond = batch.step(&[e2e4, e2e4, usize::MAX]);
    assert!(matches!(beyond, Err(StepError::Illegal { row: 2, cause: None, .. })));
    assert!(matches!(batch.step(&[e2e4]), Err(StepError::Length(_))));
    assert!(batch.observe(&mut [0; 9]).is_err());
    assert!(arrays(&batch) == before);
}

#[test]
fn chess_ends_by_mate_and_by_a_draw_that_could_be_claimed() {
    let end = |moves| last_step::<ChessGame>(Default::default(), moves);
    assert_eq!(end("f3 e5 g4 Qh4"), (Status::Finished, vec![-1.0, 1.0], "checkmate"));
    let shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert_eq!(end(shuffle), (Status::Finished, vec![0.0, 0.0], "threefold_repetition"));
}

#[test]
fn go_is_counted_as_it_stands_after_two_passes() {
    let config = go::Config::default().with_size("5".parse().unwrap());
    let end = |config: &go::Config, moves| last_step::<GoGame>(config.clone(), moves);
    assert_eq!(end(&config, "C3 pass pass"), (Status::Finished, vec![1.0, -1.0], "counted"));
    // White's stone in the corner is not taken for dead, so komi decides.
    let corner = end(&config, "C3 A1 B2 pass pass");
    assert_eq!(corner, (Status::Finished, vec![-1.0, 1.0], "counted"));
    let limited = end(&config.with_max_actions(2), "C3 A1");
    assert_eq!(limited, (Status::CutOff, vec![0.0, 0.0], "action_limit"));
}

#[test]
fn pacman_is_rewarded_by_the_points_of_each_tick() {
    let config = pacman_core::Config::default().with_mazes("%%%%%\n%P.o%\n%%%%%".parse());
    let end = |config: &pacman_core::Config, steps| last_step::<PacmanGame>(config.clone(), steps);
    assert_eq!(end(&config, "right"), (Status::Playing, vec![10.0], ""));
    assert_eq!(end(&config, "right right"), (Status::Finished, vec![50.0], "cleared"));
    let limited = end(&config.with_max_ticks(1), "right");
    assert_eq!(limited, (Status::CutOff, vec![10.0], "tick_limit"));
}

#[test]
fn a_step_limit_cuts_every_game_off() {
    let batch = Batch::<ChessGame>::new(Default::default(), 1, SEED).unwrap();
    let mut batch = batch.with_max_steps(NonZeroUsize::new(2).unwrap());
    let statuses = [(); 4].map(|()| {
        batch.step(&[2426]).unwrap();
        batch.statuses().next().unwrap()
    });
    assert_eq!(statuses, [Status::Playing, Status::CutOff, Status::Playing, Status::CutOff]);
}

#[test]
fn a_batch_needs_rows_and_a_game_to_play() {
    let start = |config, rows| Batch::<ChessGame>::new(config, rows, SEED).unwrap_err();
    assert!(matches!(start(Default::default(), 0), BatchError::Rows(0)));
    assert!(matches!(start(Default::default(), usize::MAX), BatchError::Rows(_)));
    let stalemate = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1".parse().unwrap();
    assert!(matches!(start(chess::Config::default().with_start(stalemate), 1), BatchError::NoTurn));
}

fn sevens_against_greedy(agent: Option<Seat>) -> Batch<SevensGame> {
    let greedy = Entrant::bot("greedy", sevens_core::GreedyBot);
    Batch::new(Default::default(), 6, SEED).unwrap().with_opponent(greedy, agent).unwrap()
}

#[test]
fn an_opponent_plays_every_other_seat_as_it_would_in_a_match() {
    let (agent, mut rng) = (Seat::new(2), SEED.chance());
    let mut batch = sevens_against_greedy(Some(agent));
    for _ in 0..13 {
        assert!(batch.turns().all(|seat| seat == agent));
        batch.step(&random_actions(&batch, &mut rng)).unwrap();
    }
    let ended = batch.ended_match(0).unwrap();
    let greedy = Entrant::bot("greedy", sevens_core::GreedyBot);
    for (index, ply) in ended.history().iter().enumerate().filter(|(_, ply)| ply.seat != agent) {
        let mut then = ended.at(index);
        let decision = arena::Lineup::new([Some(&greedy); 4]).decide(&then).unwrap();
        decision.carry_out(&mut then);
        assert_eq!(then.history().last(), Some(ply));
    }
    let record = Record::<SevensGame>::read(Record::text_of(ended, &["a"; 4]).as_bytes()).unwrap();
    assert_eq!(record.played().game(), ended.game());
    let drawn: Vec<_> = sevens_against_greedy(None).turns().collect();
    assert!(drawn.iter().any(|&seat| seat != drawn[0]));
}

#[test]
fn an_opponent_that_fails_is_an_error_and_no_win() {
    let batch = Batch::<ChessGame>::new(Default::default(), 2, SEED).unwrap();
    let silent = Entrant::from_fn("silent", |_, _| None);
    let mut batch = batch.with_opponent(silent, Some(Seat::FIRST)).unwrap();
    assert!(matches!(batch.step(&[2426; 2]), Err(StepError::Opponent { row: 0, .. })));
    assert_eq!(batch.rewards(), [0.0; 4]);
    assert!(batch.turns().all(|seat| seat == Seat::FIRST));
}

#[test]
fn a_batch_goes_on_from_its_progress() {
    let build = || sevens_against_greedy(None).with_openings(Openings::random(3)).unwrap();
    let (mut batch, mut rng) = (build(), SEED.chance());
    for _ in 0..17 {
        batch.step(&random_actions(&batch, &mut rng)).unwrap();
    }
    batch.reset(&[false, true, false, false, false, false]).unwrap();
    let stored = serde_json::to_string(&batch.progress()).unwrap();
    let progress: Vec<_> = serde_json::from_str(&stored).unwrap();
    let mut restored = build().with_progress(&progress).unwrap();
    for _ in 0..20 {
        let actions = random_actions(&batch, &mut rng);
        assert_eq!([batch.step(&actions), restored.step(&actions)], [Ok(()), Ok(())]);
        assert!(arrays(&batch) == arrays(&restored) && batch.rewards() == restored.rewards());
    }
    assert!(matches!(build().with_progress(&progress[1..]), Err(BatchError::Progress)));
}

#[test]
fn a_reset_starts_the_next_game_in_the_chosen_rows_only() {
    let mut batch = Batch::<ChessGame>::new(Default::default(), 2, SEED).unwrap();
    batch.step(&[2426; 2]).unwrap();
    batch.reset(&[false, true]).unwrap();
    let row = |row| batch.played(row).map(|it| (it.history().len(), it.seed())).unwrap();
    assert_eq!([row(0), row(1)], [(1, SEED.derive(0).derive(0)), (0, SEED.derive(1).derive(1))]);
}

#[test]
fn listed_openings_must_fit_the_layout() {
    let board = |size: &str| go::Config::default().with_size(size.parse().unwrap());
    let opened = |size| {
        let opening = arena::Opening::new(board(size), ["C3".parse().unwrap()]).unwrap();
        Batch::<GoGame>::new(board("5"), 2, SEED)?.with_openings(Openings::list([opening]).unwrap())
    };
    let batch = opened("5").unwrap();
    assert!(
        batch.turns().eq([Seat::new(1); 2]) && !batch.played(0).unwrap().config().has_marking()
    );
    assert!(matches!(opened("7"), Err(BatchError::Opening(_))));
}

/// The visits of a search whose evaluator gives every leaf this logit for all actions, and this value.
fn searched<G: Encode + Sample>(
    batch: &Batch<G>,
    settings: Puct,
    (logit, value): (f32, f64),
) -> Result<Vec<u32>, PuctError> {
    let (mut observations, mut masks) = arrays(batch);
    let mut search = batch.search(settings, SEED)?;
    while !search.is_done() {
        search.find_leaves(&mut observations, &mut masks)?;
        search.value_leaves(&vec![logit; masks.len()], &vec![value; batch.rows()])?;
    }
    Ok(search.visits())
}

fn best_action<G: Encode + Sample>(config: G::Config, simulations: u32) -> String {
    let batch = Batch::<G>::new(config, 1, SEED).unwrap();
    let visits = searched(&batch, Puct::new(simulations), (0.0, 0.0)).unwrap();
    assert_eq!(visits.iter().sum::<u32>(), simulations);
    let best = (0..visits.len()).max_by_key(|&number| visits[number]).unwrap();
    let view = batch.game(0).unwrap().view(batch.turns().next().unwrap());
    G::action(&view, best).unwrap().to_string()
}

#[test]
fn a_search_finds_what_the_rules_reward() {
    let at = |fen: &str| chess::Config::default().with_start(fen.parse().unwrap());
    assert_eq!(best_action::<ChessGame>(at("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), 200), "a1a8");
    // Black has two moves, and after Kh8 comes Ra8 mate.
    assert_eq!(best_action::<ChessGame>(at("6k1/8/6K1/8/8/8/8/R7 b - - 0 1"), 600), "g8f8");
    let maze = "%%%%%%%%%\n%.   P..%\n%%%%%%%%%".parse();
    assert_eq!(
        best_action::<PacmanGame>(pacman_core::Config::default().with_mazes(maze), 100),
        "right"
    );
}

#[test]
fn a_search_is_the_same_on_any_threads_and_visits_legal_actions_only() {
    let one = sevens_against_greedy(None);
    let three = one.clone().with_threads(NonZeroUsize::new(3).unwrap()).unwrap();
    let noisy = Puct::new(150).with_noise(0.25);
    let visits = searched(&one, noisy, (0.0, 0.1)).unwrap();
    assert_eq!(visits, searched(&three, noisy, (0.0, 0.1)).unwrap());
    assert!(visits.iter().zip(arrays(&one).1).all(|(&count, is_legal)| is_legal || count == 0));
}

#[test]
fn a_search_refuses_what_is_no_evaluation() {
    let batch = Batch::<ChessGame>::new(Default::default(), 2, SEED).unwrap();
    let refusal = |answer| searched(&batch, Puct::new(5), answer).unwrap_err();
    for logit in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_eq!(refusal((logit, 0.0)), PuctError::Logits(0));
    }
    assert_eq!(refusal((0.0, 3.0)), PuctError::Value(0, 3.0));
    assert!(matches!(refusal((0.0, f64::NAN)), PuctError::Value(0, _)));
    assert!(matches!(batch.search(Puct::new(0), SEED), Err(PuctError::Setting(_))));
}

#[test]
fn a_move_names_the_squares_of_every_piece_that_it_shifts() {
    let told = |fen: &str, san| {
        let config = chess::Config::default().with_start(fen.parse().unwrap());
        let mut game = ChessGame::new(&config, SEED).unwrap();
        let events = game.apply(Seat::FIRST, game.read(Seat::FIRST, san).unwrap()).unwrap();
        let event = serde_json::json!(events.into_iter().next());
        serde_json::json!([event["to"], event["castling_rook"], event["en_passant_pawn"]])
            .to_string()
    };
    let fen = "4k3/8/8/3pP3/8/8/8/R3K2R w KQ d6 0 2";
    assert_eq!(told(fen, "O-O-O"), r#"["c1",["a1","d1"],null]"#);
    assert_eq!(told(fen, "exd6"), r#"["d6",null,"d5"]"#);
    assert_eq!(told(fen, "e6"), r#"["e6",null,null]"#);
    assert_eq!(told("k7/8/8/8/8/8/8/1K2R3 w E - 0 1", "O-O"), r#"["g1",["e1","f1"],null]"#);
}
