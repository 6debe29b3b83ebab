use std::sync::atomic::Ordering;

use parlor_arena::{
    Forfeit, ForfeitCause, Match, Record,
    common::{Seat, Seed, Turn},
};

use crate::counter::{APPLIED, Add, Config, Counter};

fn add(played: &mut Match<Counter>, amount: u32) {
    let Turn::Seat(seat) = played.turn() else { panic!("the game is over") };
    played.apply(seat, Add(amount)).unwrap();
}

#[test]
fn the_game_decides_what_being_late_means_and_the_record_agrees() {
    let reason = |amount, cause| {
        let mut played = Match::new(Config::default(), Seed::new(1)).unwrap();
        add(&mut played, amount);
        played.forfeit(Seat::new(1), Forfeit::new(cause, ""));
        let record = Record::<Counter>::read(Record::text_of(&played, &["a", "b"]).as_bytes());
        assert_eq!(record.unwrap().played().outcome(), played.outcome());
        played.outcome().unwrap().reason()
    };
    assert_eq!(reason(0, ForfeitCause::Late), "blank");
    assert_eq!(reason(1, ForfeitCause::Late), "forfeit");
    assert_eq!(reason(0, ForfeitCause::Illegal), "forfeit");
}

#[test]
fn taking_back_a_long_match_action_by_action_is_far_from_quadratic() {
    const PLIES: usize = 10_000;
    let config = Config { seats: 1, plies: PLIES, metered: true, label: 0 };
    let mut played = Match::new(config, Seed::new(1)).unwrap();
    (0..PLIES).for_each(|_| add(&mut played, 1));
    for left in (0..PLIES as u32).rev() {
        played.undo(1);
        assert_eq!(played.game().totals, [left]);
    }
    assert!(APPLIED.load(Ordering::Relaxed) < 40 * PLIES as u64);
}

#[test]
fn an_undone_line_of_play_leaves_no_trace() {
    let config = Config { seats: 1, plies: usize::MAX, ..Config::default() };
    let mut played = Match::new(config, Seed::new(1)).unwrap();
    let mut rng = Seed::new(2).chance();
    for _ in 0..300 {
        (0..rng.below(100)).for_each(|_| add(&mut played, rng.below(4)));
        played.undo(rng.below(80) as usize);
        let sum = |plies| played.history()[..plies].iter().map(|ply| ply.action.0).sum::<u32>();
        let earlier = rng.below(played.history().len() as u32) as usize;
        assert_eq!(played.game().totals, [sum(played.history().len())]);
        assert_eq!(played.at(earlier).game().totals, [sum(earlier)]);
        assert_eq!(played.at(earlier).history().len(), earlier);
    }
}
