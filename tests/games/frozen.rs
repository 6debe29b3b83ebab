//! The promises of a release: a seed keeps its game, JSON keeps its fields, and records open.
//!
//! The files in `playthroughs/` and `records/` are never rewritten. A new setup gets its files
//! from one run with `PARLOR_FREEZE=1`.

use std::{env, fs, path::Path, time::Duration};

use arena::{Entrant, Lineup, Match, Record, RecordWriter, Simulation};
use common::{Game, Seat, Seed, Turn};
use serde_json::{Value, json};

use crate::setups::{GoGame, PacmanGame, RuleSet, SevensGame, Size, for_each_setup};

const SEED: Seed = Seed::new(2026);

/// How many actions are shown with their events.
const IN_FULL: usize = 12;

pub fn frozen(file: &str, text: impl FnOnce() -> String) -> String {
    let path = Path::new("tests/games").join(file);
    if env::var_os("PARLOR_FREEZE").is_some() && !path.exists() {
        fs::write(&path, text()).unwrap();
    }
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// A match as labelled lines of JSON.
fn transcript<G: Game>(played: &Match<G>) -> Vec<(&'static str, Value)> {
    let view = |played: &Match<G>| ("view", json!(played.game().view(Seat::FIRST)));
    let mut replayed = played.at(0);
    let mut lines = vec![("config", json!(played.config())), view(&replayed)];
    let (first, rest) = played.history().split_at(IN_FULL.min(played.history().len()));
    for ply in first {
        let events = replayed.apply(ply.seat, ply.action.clone()).unwrap();
        let events: Vec<_> = events.into_iter().collect();
        lines.push(("action", json!([ply.seat, ply.action.to_string(), events])));
    }
    for plies in rest.chunks(10) {
        lines.push(("then", plies.iter().map(|ply| ply.action.to_string()).collect()));
    }
    lines.extend([view(played), ("outcome", json!(played.outcome()))]);
    lines
}

/// Whether `now` still has all that `then` had. A later release may add fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

fn assert_is_playthrough(name: &str, lines: &[(&str, Value)]) {
    let write = || lines.iter().map(|(label, value)| format!("{label} {value}\n")).collect();
    let text = frozen(&format!("playthroughs/{name}.txt"), write);
    for ((label, now), line) in lines.iter().zip(text.lines()) {
        let then = line.strip_prefix(label).and_then(|json| serde_json::from_str(json).ok());
        assert!(then.is_some_and(|then| keeps(now, &then)), "was: {line}\nnow: {label} {now}");
    }
    assert_eq!(lines.len(), text.lines().count());
}

/// A record of the match in which the first action was taken back once.
fn record_with_an_undo<G: Game>(played: &Match<G>) -> String {
    let names = vec!["bot:random"; played.game().seats()];
    let mut record = RecordWriter::start(Vec::new(), &played.at(1), &names).unwrap();
    record.undo(1).unwrap();
    played.history().iter().for_each(|ply| record.action(ply.seat, &ply.action).unwrap());
    String::from_utf8(record.into_inner()).unwrap()
}

fn plays_as_ever<G: Game>(name: &str, config: G::Config, entrant: Entrant<G>) -> Match<G> {
    let mut played = Match::<G>::new(config.clone(), SEED).unwrap();
    let entrants = vec![entrant; played.game().seats()];
    Lineup::new(entrants.iter().map(Some)).play_on(&mut played);
    let run = Simulation::new(config, SEED, entrants).with_games(50).run().unwrap();
    let mut lines = transcript(&played);
    lines.push(("digest of 50 games", format!("{:016x}", run.digest()).into()));
    assert_is_playthrough(name, &lines);
    played
}

fn is_kept<G: Game>(name: &str, config: G::Config) {
    let played = plays_as_ever::<G>(name, config, Entrant::random());
    let text = frozen(&format!("records/{name}.jsonl"), || record_with_an_undo(&played));
    let record = Record::<G>::read(text.as_bytes()).unwrap();
    // An older record's config may lack what a new game's has.
    let (now, then) = (transcript(&played), transcript(record.played()));
    assert_eq!(now[1..], then[1..]);
    assert_eq!(record.played().undos(), 1);
}

for_each_setup!(is_kept);

#[test]
fn sevens_greedy() {
    let greedy = Entrant::bot("bot:greedy", sevens_core::GreedyBot);
    plays_as_ever::<SevensGame>("sevens_greedy", Default::default(), greedy);
}

#[test]
fn pacman_greedy() {
    let greedy = Entrant::bot("bot:greedy", pacman_core::GreedyBot::default());
    let config = pacman_core::Config::default().with_lasting_fright(false);
    plays_as_ever::<PacmanGame>("pacman_greedy", config, greedy);
}

#[test]
fn pacman_greedy_endless() {
    let greedy = Entrant::bot("bot:greedy", pacman_core::GreedyBot::default());
    let config = pacman_core::Preset::Endless.config();
    plays_as_ever::<PacmanGame>("pacman_greedy_endless", config, greedy);
}

/// Holds a game that no random play would reach. Each action takes a second longer than the last.
fn scripted_is_kept<G: Game>(name: &str, mut played: Match<G>, script: &str) {
    for (text, seconds) in script.split(',').zip(0..) {
        let Turn::Seat(seat) = played.turn() else { panic!("{text} comes after the end") };
        played.apply_timed(seat, text.parse().unwrap(), Duration::from_secs(seconds)).unwrap();
    }
    assert_is_playthrough(name, &transcript(&played));
    let text = frozen(&format!("records/{name}.jsonl"), || Record::text_of(&played, &["a", "b"]));
    let recorded = Record::<G>::read(text.as_bytes()).unwrap().into_played();
    assert_eq!(transcript(&recorded)[1..], transcript(&played)[1..]);
    assert_eq!(recorded.clock(Seat::FIRST), played.clock(Seat::FIRST));
}

fn go_on_three(set: RuleSet) -> Match<GoGame> {
    let config = board_core::go::Config::default().with_size(Size::square(3).unwrap());
    Match::new(config.with_rules(set), SEED).unwrap()
}

#[test]
fn go_japanese_dispute() {
    let script = "B2,A1,pass,pass,dead A1,accept,alive A1,accept,resume,pass,A2,pass,B1,pass,pass";
    scripted_is_kept("go_japanese_dispute", go_on_three(RuleSet::Japanese), script);
}

#[test]
fn go_aga_passing_twice_on_the_clock() {
    let played = go_on_three(RuleSet::Aga).with_clock("0.05+3x4".parse().unwrap());
    scripted_is_kept("go_aga_timed", played, "B2,A1,pass,pass,dead A1,resume,pass,pass");
}

/// Release 1.0 wrote these, and today's laws would refuse their actions after `resume`.
#[test]
fn go_resumed_under_the_first_revision() {
    for name in ["go_japanese_resumed", "go_aga_resumed"] {
        let text = fs::read(format!("tests/games/records/{name}.jsonl")).unwrap();
        assert_eq!(Record::<GoGame>::read(&text[..]).unwrap().played().history().len(), 7);
    }
}

/// The laws that random play never meets.
#[test]
fn chess_laws() {
    use board_core::chess::{ChessGame, Config};
    for (name, fen, actions) in [
        ("chess_claim_by_move", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", &["claim a1a2"][..]),
        ("chess_drawn_resignation", "7k/8/8/8/8/8/Q7/K7 w - - 0 1", &["a2a3", "h8h7", "resign"]),
    ] {
        let config: Config = serde_json::from_value(json!({"start": fen, "revision": 2})).unwrap();
        let mut played = Match::<ChessGame>::new(config, SEED).unwrap();
        for (seat, action) in Seat::all(2).cycle().zip(actions) {
            played.apply(seat, action.parse().unwrap()).unwrap();
        }
        assert_is_playthrough(name, &transcript(&played));
        let text = frozen(&format!("records/{name}.jsonl"), || record_with_an_undo(&played));
        let record = Record::<ChessGame>::read(text.as_bytes()).unwrap();
        assert_eq!(transcript(record.played())[1..], transcript(&played)[1..]);
        assert_eq!(record.played().outcome().unwrap().winners(), []);
    }
}
