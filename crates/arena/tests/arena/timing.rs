//! Matches on the clock.

use std::time::Duration;

use parlor_arena::{
    Entrant, Lineup, Match, MatchError, Record, RecordFault,
    common::{Bot, Rng, Seat, Seed},
};

use crate::counter::{Add, Counter, View};

const SEATS: [Seat; 2] = [Seat::new(0), Seat::new(1)];

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A match of a minute and two seconds a move, after turns of so many seconds.
fn after(turns: &[u64]) -> Match<Counter> {
    let played = Match::new(Default::default(), Seed::new(1)).unwrap();
    let mut played = played.with_clock("1+2".parse().unwrap());
    for (&turn, &seat) in turns.iter().zip(SEATS.iter().cycle()) {
        played.apply_timed(seat, Add(1), seconds(turn)).unwrap();
    }
    played
}

fn left(played: &Match<Counter>) -> [u64; 2] {
    SEATS.map(|seat| played.clock(seat).unwrap().time_left().as_secs())
}

#[test]
fn each_seat_pays_for_its_own_turns_and_an_undo_gives_the_time_back() {
    let mut played = after(&[10, 20, 5]);
    assert_eq!((left(&played), left(&played.at(1))), ([49, 42], [52, 60]));
    played.undo(1);
    assert_eq!((left(&played), played.time_taken(1)), ([52, 42], Some(seconds(20))));
}

#[test]
fn a_late_action_is_refused_and_the_flag_ends_the_match() {
    let mut played = after(&[10]);
    assert_eq!(played.apply_timed(SEATS[1], Add(1), seconds(60)), Err(MatchError::OutOfTime));
    assert!(!played.check_flag(seconds(59)));
    assert!(played.check_flag(seconds(60)));
    assert_eq!((played.lost_on_time(), left(&played)), (Some(SEATS[1]), [52, 0]));
    assert_eq!(played.outcome().unwrap().winners(), [SEATS[0]]);
}

#[test]
fn a_record_keeps_the_clocks_and_refuses_time_that_nobody_had() {
    let mut played = after(&[10, 20, 5]);
    played.check_flag(seconds(99));
    let text = Record::text_of(&played, &["ann", "bob"]);
    assert!(text.contains(r#""clock":"1+2""#) && text.contains(r#""action":"1","ms":20000}"#));
    let again = Record::<Counter>::read(text.as_bytes()).unwrap().into_played();
    assert_eq!((left(&again), again.lost_on_time()), ([49, 0], Some(SEATS[1])));

    let error = Record::<Counter>::read(text.replace("20000", "60000").as_bytes()).unwrap_err();
    assert!(error.line() == 3 && matches!(error.fault(), RecordFault::Refused(_)));
}

#[test]
fn a_bot_is_told_when_to_stop_and_one_that_overruns_loses() {
    /// Adds the number of times that it was allowed to go on.
    #[derive(Clone)]
    struct Patient;

    impl Bot<Counter> for Patient {
        fn choose(&mut self, _: View, _: &mut Rng) -> Option<Add> {
            None
        }

        fn choose_until(
            &mut self,
            _: View,
            _: &mut Rng,
            stop: &mut dyn FnMut() -> bool,
        ) -> Option<Add> {
            (0..).find(|_| stop()).map(Add)
        }
    }

    let (mut played, bot) = (after(&[]), Entrant::bot("patient", Patient));
    let mut lineup = Lineup::new([Some(&bot); 2]);
    for time in [7, 61] {
        let mut answers = [false, false, true].into_iter();
        let decision = lineup.decide_until(&played, || answers.next().unwrap()).unwrap();
        decision.carry_out_timed(&mut played, seconds(time));
    }
    assert_eq!((&played.game().totals, left(&played)), (&vec![2, 0], [55, 0]));
}
