//! Outcomes and events, written and read back.

use parlor_common::{Events, Outcome, Score, Scoring, Seat};

fn read(json: &str) -> serde_json::Result<Outcome> {
    serde_json::from_str(json)
}

#[test]
fn an_outcome_is_read_back_with_its_scoring() {
    let scores = [Score::new(3), Score::from_halves(15)];
    for (winner, scoring) in [(0, Scoring::LowIsGood), (1, Scoring::HighIsGood)] {
        let outcome = Outcome::new([Seat::new(winner)], scores, "counted").with_scoring(scoring);
        let json = serde_json::to_string(&outcome).unwrap();
        assert_eq!(
            json,
            format!(r#"{{"winners":[{winner}],"scores":[3,7.5],"reason":"counted"}}"#)
        );
        assert_eq!(read(&json).unwrap(), outcome);
        assert_eq!(read(&json).unwrap().scoring(), scoring);
    }
}

#[test]
fn scoring_is_no_part_of_equality() {
    let outcome = Outcome::new([], [], "ended");
    assert_eq!(outcome.clone().with_scoring(Scoring::LowIsGood), outcome);
}

#[test]
fn a_quarter_point_and_an_endless_reason_are_refused() {
    assert!(read(r#"{"winners":[],"scores":[0.25],"reason":"x"}"#).is_err());
    assert!(
        read(&format!(r#"{{"winners":[],"scores":[],"reason":"{}"}}"#, "x".repeat(65))).is_err()
    );
}

#[test]
fn the_win_is_shared_by_the_winners_or_else_by_the_table() {
    let (joint, none) = (Outcome::new(Seat::all(2), [], "tie"), Outcome::new([], [], "none"));
    assert_eq!([1, 2].map(|seat| joint.share(Seat::new(seat), 4)), [0.5, 0.0]);
    assert_eq!([2, 1].map(|seats| none.share(Seat::FIRST, seats)), [0.5, 0.0]);
}

#[test]
fn events_are_a_list_however_many_there_are() {
    let events: Events<u8> = (1..=8).collect();
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(json, "[1,2,3,4,5,6,7,8]");
    assert_eq!(serde_json::from_str::<Events<u8>>(&json).unwrap(), events);
}

#[test]
fn an_outcome_reads_as_a_phrase() {
    let [first, second] = [Seat::FIRST, Seat::new(1)];
    let scores = [Score::new(3), Score::from_halves(7)];
    assert_eq!(
        Outcome::new([second], scores, "counted").to_string(),
        "seat 1 wins (counted), scores 3, 3.5"
    );
    assert_eq!(
        Outcome::new([first, second], [], "forfeit").to_string(),
        "seats 0, 1 win (forfeit)"
    );
    assert_eq!(Outcome::new([], [], "fifty_moves").to_string(), "no winner (fifty moves)");
}
