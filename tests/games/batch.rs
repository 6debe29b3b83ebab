//! Games stepped together are the games of the rules.

use std::num::NonZeroUsize;

use arena::{Batch, BatchError, Status, StepError};
use board_core::{chess, go};
use common::{Encode, Game, Refusal, Rng, Seat, Seed, Turn};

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
