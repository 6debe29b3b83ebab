//! Judgements, from an evaluator whose values are given.

use std::ops::ControlFlow;

use parlor_arena::{
    Match, Mcts,
    common::{ActionValue, ActionValues, Evaluator, Game, Rng, Seat, Seed},
    review::{Choice, Grade, Review},
};

use crate::gamble::{Gamble, Play, Sight};

/// Sharing is worth 0.5, with an error; the rest fall short of it by a grade each.
struct Given(f64);

impl Evaluator<Gamble> for Given {
    fn evaluate(&mut self, _: Sight<'_, false>, _: &mut Rng) -> ActionValues<Play> {
        let rest = [(Play::Heads, 0.44), (Play::Tails, 0.39), (Play::Fold, 0.3)];
        let rest = rest.map(|(play, value)| ActionValue::new(play, value));
        rest.into_iter().chain([ActionValue::new(Play::Share, 0.5).with_error(self.0)]).collect()
    }
}

fn choices() -> impl Iterator<Item = Choice<Gamble>> + Send {
    let game = Gamble::new(&(), Seed::new(0)).unwrap();
    let plays = [Play::Tails, Play::Share, Play::Heads, Play::Dare, Play::Fold].into_iter();
    plays
        .enumerate()
        .map(move |(index, play)| Choice::new(game.clone(), 3 * index, Seat::FIRST, play))
}

fn grades(review: &Review<Play>) -> Vec<Grade> {
    review.moves().iter().map(|judged| judged.grade()).collect()
}

#[test]
fn a_loss_is_graded_unless_it_is_within_the_sampling_error() {
    use Grade::{Blunder, Good, Inaccuracy, Mistake};
    let [exact, noisy] = [0.0, 0.06].map(|error| Review::new(choices(), || Given(error)));
    assert_eq!(grades(&exact), [Mistake, Good, Inaccuracy, Good, Blunder]);
    assert_eq!(grades(&noisy), [Good, Good, Good, Good, Blunder]);
}

#[test]
fn accuracy_follows_the_published_formula_and_key_moments_are_the_costliest() {
    let review = Review::new(choices(), || Given(0.0));
    assert!((review.at(12).unwrap().accuracy() - 41.02).abs() < 0.01);
    assert_eq!(review.accuracy(Seat::new(1)), None);
    assert!(review.key_moments(2).iter().map(|judged| judged.index()).eq([0, 12]));
    // The inaccuracy between those two misses the same move, and is no moment of its own.
    assert_eq!(review.key_moments(3), review.key_moments(2));
}

#[test]
fn a_judgement_rests_on_neither_the_seed_nor_the_hidden_coin() {
    let reviews = (0..12).map(|seed| {
        let mut played = Match::<Gamble>::new((), Seed::new(seed)).unwrap();
        played.apply(Seat::FIRST, Play::Tails).unwrap();
        Review::new(Choice::all_of(&played), || Mcts::new(1000))
    });
    let reviews: Vec<_> = reviews.collect();
    assert_eq!(grades(&reviews[0]), [Grade::Blunder]);
    assert!(reviews.iter().all(|review| *review == reviews[0]));
}

#[test]
fn a_review_that_is_stopped_gives_nothing() {
    assert_eq!(Review::with_progress(choices(), || Given(0.0), || ControlFlow::Break(())), None);
}
