//! Reviews of whole games, through the libraries.

use std::{
    error::Error,
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use arena::{
    Match,
    review::{Choice, Grade, Review, ReviewError, Reviewer},
};
use board_core::chess::{Action, ChessGame, Evaluation, Fault, View, pgn};
use common::{
    ActionValue, ActionValues, Effort, Evaluator, Game, GameTree, Level, Rng, Seat, Seed,
};

fn tree(text: &str) -> GameTree<ChessGame> {
    pgn::read(text.as_bytes()).next().unwrap().into_game().unwrap().into()
}

fn review(text: &str) -> Review<Action, Fault> {
    Reviewer::new(Level::new(3)).review(&tree(text)).unwrap()
}

/// Gives White's centipawns by ply and effort, and notes which plies it searched deeply.
#[derive(Clone)]
struct Script {
    usual: Vec<i32>,
    deep: Vec<i32>,
    deepened: Arc<Mutex<Vec<usize>>>,
    has_failed: bool,
}

impl Script {
    fn new(usual: &[i32], deep: &[i32]) -> Self {
        Self { usual: usual.into(), deep: deep.into(), deepened: Arc::default(), has_failed: false }
    }

    fn review(&self, text: &str) -> Result<Review<Action, Fault>, ReviewError> {
        let script = self.clone();
        Reviewer::with_evaluator(move || script.clone()).review(&tree(text))
    }
}

impl Evaluator<ChessGame> for Script {
    fn evaluate(&mut self, _: View<'_>, _: &mut Rng) -> ActionValues<Action> {
        ActionValues::default()
    }

    /// The best move is one of the rook's pawn, which no game here plays.
    fn evaluate_best(
        &mut self,
        view: View<'_>,
        effort: Effort,
        _: &mut Rng,
    ) -> Option<ActionValue<Action>> {
        let ply = view.history().plies().len();
        self.deepened.lock().unwrap().extend((effort == Effort::Deep).then_some(ply));
        let white = if effort == Effort::Deep { self.deep[ply] } else { self.usual[ply] };
        let (score, best) = if ply.is_multiple_of(2) { (white, "h2h3") } else { (-white, "h7h6") };
        Some(Evaluation::Centipawns(score).to_value(best.parse().unwrap()))
    }

    fn failure(&self) -> Option<Box<dyn Error + Send + Sync>> {
        self.has_failed.then(|| "the engine died".into())
    }
}

const QUIET: &str = "1. a3 a6 2. b3 b6 3. c3 c6 *";

fn grades(review: &Review<Action, Fault>) -> Vec<Grade> {
    review.moves().iter().map(|judged| judged.grade()).collect()
}

#[test]
fn a_suspect_is_searched_again_before_it_is_blamed() {
    let script = Script::new(&[0, 0, 0, -300, -300, -300, -300], &[0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(grades(&script.review(QUIET).unwrap()), [Grade::Good; 6]);

    let script = Script::new(&[0, 0, 0, -60, -60, -60, -60], &[0, 0, 0, -300, -300, -300, -300]);
    let review = script.review(QUIET).unwrap();
    assert_eq!(review.moves()[2].grade(), Grade::Blunder);
    assert!(!script.deepened.lock().unwrap().contains(&0), "a quiet position is searched once");
}

#[test]
fn a_move_that_beats_the_search_gives_its_position_its_value() {
    let scores = [0, 0, 0, 0, 0, 400, 400];
    let review = Script::new(&scores, &scores).review(QUIET).unwrap();
    let [.., allowed, found, _] = review.moves() else { panic!() };
    assert_eq!((allowed.grade(), found.best().action()), (Grade::Blunder, found.played().action()));
    assert_eq!(allowed.refutation()[0], *found.played().action());
}

#[test]
fn each_position_has_one_value_and_the_best_move_is_never_blamed() {
    let review = review(
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 Qxg2 6. Rf1 Qxe4+ 7. Be2 Nf3# 0-1",
    );
    for pair in review.moves().windows(2) {
        assert!((pair[0].after() + pair[1].before() - 1.0).abs() < 1e-9);
    }
    for judged in review.moves() {
        let is_error = judged.grade() > Grade::Good;
        assert!(!is_error || judged.played().action() != judged.best().action());
        assert_eq!(judged.better().first(), is_error.then(|| judged.best().action()));
        assert_eq!(judged.refutation().is_empty(), !is_error);
    }
    assert_eq!(review.moves()[13].after(), 1.0);
    assert_eq!(review.moves()[12].fault().unwrap().name(), "allows_mate");
}

#[test]
fn a_null_move_parts_the_positions_on_either_side_of_it() {
    let review = review("1. e4 e5 2. Qh5 -- 3. Qxe5+ Be7 *");
    assert_eq!(review.moves().len(), 5);
    assert!(review.moves()[3].before() > review.moves()[2].after() + 0.05, "a free move helps");
}

/// By hand: White's moves score 100, 32.2 and 100, with the weights 0.5, 12 and 0.5. The weighted
/// mean is 37.4 and the harmonic mean 58.8.
#[test]
fn accuracy_is_the_mean_of_a_weighted_and_a_harmonic_mean() {
    let scores = [0, 0, 0, -300, -300, -300, -300];
    let review = Script::new(&scores, &scores).review(QUIET).unwrap();
    assert!((review.accuracy(Seat::FIRST).unwrap() - 48.2).abs() < 0.2, "{review:?}");
    assert_eq!(review.accuracy(Seat::new(1)), Some(100.0));

    let short = Script::new(&scores, &scores).review("1. a3 a6 *").unwrap();
    assert_eq!(short.accuracy(Seat::FIRST), None);
}

#[test]
fn a_game_of_luck_has_no_accuracy() {
    let mut played =
        Match::<pacman_core::PacmanGame>::new(Default::default(), Seed::new(1)).unwrap();
    for _ in 0..5 {
        let wait = played.game().read(Seat::FIRST, "wait").unwrap();
        played.apply(Seat::FIRST, wait).unwrap();
    }
    let review = Reviewer::new(Some(Level::MIN)).review(&GameTree::from(&played)).unwrap();
    assert_eq!((review.moves().len(), review.accuracy(Seat::FIRST)), (5, None));
}

#[test]
fn the_claim_refutes_a_repetition() {
    let review =
        review("1. d4 e6 2. Nf3 Qg5 3. Bxg5 Nc6 4. Bf4 Nb8 5. Bg5 Nc6 6. Bf4 Nb8 7. Bg5 *");
    let last = review.moves().last().unwrap();
    assert_eq!(last.fault().unwrap().name(), "repetition");
    assert_eq!((last.after(), last.refutation()), (0.5, &[Action::Claim][..]));
}

#[test]
fn a_review_ends_when_its_evaluator_fails_or_its_caller_stops_it() {
    let script = Script { has_failed: true, ..Script::new(&[0; 7], &[0; 7]) };
    assert_eq!(script.review(QUIET).unwrap_err().to_string(), "the engine died");

    let (game, reviewer) = (tree(QUIET), Reviewer::new(Some(Level::MIN)));
    let stopped = reviewer.review_choices(|| Choice::all_in(&game), &|_| ControlFlow::Break(()));
    assert!(matches!(stopped, Err(ReviewError::Stopped)));
}
