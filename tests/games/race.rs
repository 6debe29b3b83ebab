//! A lineup in a race.

use arena::{Entrant, Lineup, Match};
use common::{Game, Seat, Seed};
use point24_core::{Config, Point24Game, SearchBot};

fn race() -> (Match<Point24Game>, [Option<Entrant<Point24Game>>; 3]) {
    let bot = || Some(Entrant::bot("bot", SearchBot::default()));
    (Match::new(Config::default().with_players(3), Seed::new(5)).unwrap(), [None, bot(), bot()])
}

#[test]
fn the_earliest_answer_goes_first() {
    let (mut played, entrants) = race();
    let mut lineup = Lineup::new(entrants.iter().map(Option::as_ref));
    while let Some(first) = lineup.decide(&played) {
        let alone = |seat: usize| {
            let only = entrants.iter().enumerate().map(|(at, e)| e.as_ref().filter(|_| at == seat));
            Lineup::new(only).decide(&played).unwrap().due()
        };
        assert_eq!(first.due(), alone(1).min(alone(2)));
        first.carry_out(&mut played).unwrap();
    }
    assert_eq!(played.history().len(), 10);
}

#[test]
fn a_persons_wrong_answer_does_not_change_when_a_bot_answers() {
    let (mut played, entrants) = race();
    // A fresh lineup each time, as after resuming.
    let due =
        |played: &_| Lineup::new(entrants.iter().map(Option::as_ref)).decide(played).unwrap().due();
    let before = due(&played);
    played.apply(Seat::FIRST, played.game().read(Seat::FIRST, "1+1").unwrap()).unwrap();
    assert_eq!(due(&played), before);
}
