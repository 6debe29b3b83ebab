use point24_core::{Grade, difficulty, is_solvable};

use crate::{every_hand, hand};

#[test]
fn exactly_the_solvable_hands_have_a_difficulty() {
    for hand in every_hand() {
        let difficulty = difficulty(&hand, 24);
        assert_eq!(difficulty.is_some(), is_solvable(&hand, 24));
        assert!(difficulty.is_none_or(|difficulty| (0.0..=1.0).contains(&difficulty)));
    }
}

#[test]
fn famous_hands_get_the_grade_they_are_known_for() {
    let grade = |cards| difficulty(&hand(cards), 24).map(Grade::of);
    for cards in ["6 6 6 6", "1 1 3 8", "1 2 3 4"] {
        assert_eq!(grade(cards), Some(Grade::Easy), "{cards}");
    }
    for cards in ["3 3 8 8", "1 3 4 6", "1 5 5 5", "4 4 10 10"] {
        assert_eq!(grade(cards), Some(Grade::Hard), "{cards}");
    }
}

/// Seeded deals hang on these figures, so this test must never be brought up to date.
#[test]
fn difficulty_is_frozen() {
    let figures: Vec<f64> = every_hand().filter_map(|hand| difficulty(&hand, 24)).collect();
    let count = |grade| figures.iter().filter(|&&figure| Grade::of(figure) == grade).count();
    let digest = figures.iter().fold(0u64, |digest, figure| {
        digest.wrapping_mul(31).wrapping_add((figure * 1e4).round() as u64)
    });
    assert_eq!((Grade::ALL.map(count), digest), ([464, 455, 443], 15_332_870_692_614_255_807));
}
