use board_core::chess::{
    Action, ActionError, ChessGame, Config, Ending, Event, MoveError, Position, Square, Variant,
};
use common::{Game, Refusal, RefusalKind, Sample, Seat, Seed, Turn, View};
use proptest::prelude::*;
use serde_json::{json, to_value};

use crate::{history, position, seeded};

fn seat(game: &ChessGame) -> Seat {
    game.position().turn().seat()
}

fn attempt(game: &mut ChessGame, typed: &str) -> Result<(), ActionError> {
    game.apply(seat(game), game.read(seat(game), typed)?).map(drop)
}

fn after(start: Position, lines: &str) -> ChessGame {
    let mut game = ChessGame::new(&Config::default().with_start(start), Seed::new(0)).unwrap();
    lines.split_whitespace().for_each(|line| attempt(&mut game, line).expect(line));
    game
}

#[test]
fn each_ending_has_its_outcome() {
    let (start, dance) = (Position::default(), "Nf3 Nf6 Ng1 Ng8 ");
    for (start, lines, winners, scores, reason) in [
        (start, "f3 e5 g4 Qh4".to_owned(), json!([1]), json!([0, 1]), "checkmate"),
        (start, "e4 resign".into(), json!([0]), json!([1, 0]), "resignation"),
        (start, "e4 draw e5 draw".into(), json!([]), json!([0.5, 0.5]), "agreement"),
        (start, "end".into(), json!([]), json!([0, 0]), "ended"),
        (start, dance.repeat(2) + "claim", json!([]), json!([0.5, 0.5]), "threefold_repetition"),
        (start, dance.repeat(4), json!([]), json!([0.5, 0.5]), "fivefold_repetition"),
        (
            position("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"),
            "Qf7".into(),
            json!([]),
            json!([0.5, 0.5]),
            "stalemate",
        ),
        (
            position("7k/8/6K1/8/8/8/8/R7 w - - 99 80"),
            "Ra2 claim".into(),
            json!([]),
            json!([0.5, 0.5]),
            "fifty_moves",
        ),
    ] {
        let mut game = after(start, &lines);
        let outcome = json!({"winners": winners, "scores": scores, "reason": reason});
        assert_eq!(to_value(game.outcome()).unwrap(), outcome);
        assert_eq!(game.view(seat(&game)).legal_actions(), Some(vec![]));
        assert_eq!(
            attempt(&mut game, "resign").map_err(|error| error.kind()),
            Err(RefusalKind::GameOver)
        );
    }
}

#[test]
fn an_offer_of_a_draw_stands_until_the_opponent_moves() {
    let mut game = after(Position::default(), "draw");
    assert_eq!(attempt(&mut game, "draw"), Err(ActionError::AlreadyOffered));
    let declined = after(Position::default(), "draw e4 e5 Nf3 draw");
    assert_eq!(declined.turn(), Turn::Seat(Seat::new(1)));
}

#[test]
fn a_draw_is_claimed_only_when_it_is_listed() {
    let mut game = after(Position::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let is_listed =
        |game: &ChessGame| game.view(seat(game)).legal_actions().unwrap().contains(&Action::Claim);
    assert!(!is_listed(&game));
    assert_eq!(attempt(&mut game, "claim"), Err(ActionError::NothingToClaim));
    attempt(&mut game, "Ng8").unwrap();
    assert!(is_listed(&game));
}

#[test]
fn a_draw_is_agreed_only_once_both_sides_have_moved() {
    let mut game = after(Position::default(), "draw e4");
    let before = game.clone();
    assert_eq!(attempt(&mut game, "draw"), Err(ActionError::TooEarlyToAgree));
    assert_eq!(game, before);
}

#[test]
fn resigning_to_a_bare_king_is_a_draw() {
    let start = position("7k/8/8/8/8/8/Q7/K7 w - - 0 1");
    let drawn = json!({"winners": [], "scores": [0.5, 0.5], "reason": "resignation"});
    assert_eq!(to_value(after(start, "resign").outcome()).unwrap(), drawn);
    assert_eq!(after(start, "Qb3 resign").outcome().unwrap().winners(), [Seat::FIRST]);
}

#[test]
fn running_out_of_time_against_a_bare_king_is_a_draw() {
    let game = after(position("7k/8/8/8/8/8/Q7/K7 w - - 0 1"), "");
    let drawn = json!({"winners": [], "scores": [0.5, 0.5], "reason": "drawn_timeout"});
    assert_eq!(to_value(game.outcome_on_time(Seat::FIRST)).unwrap(), drawn);
    assert_eq!(game.outcome_on_time(Seat::new(1)), None);
}

#[test]
fn a_config_with_no_revision_keeps_the_laws_that_it_was_played_by() {
    for (fen, lines, winners) in [
        (Position::default().to_string(), "draw e4 draw", &[][..]),
        ("7k/8/8/8/8/8/Q7/K7 w - - 0 1".into(), "resign", &[Seat::new(1)]),
    ] {
        let config = serde_json::from_value(json!({"start": fen})).unwrap();
        let mut game = ChessGame::new(&config, Seed::new(0)).unwrap();
        lines.split(' ').for_each(|line| attempt(&mut game, line).unwrap());
        assert_eq!(game.outcome().unwrap().winners(), winners);
    }
}

#[test]
fn a_draw_is_claimed_by_the_move_that_brings_it_about() {
    let mut game = after(Position::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let before = game.clone();
    assert_eq!(attempt(&mut game, "claim e5"), Err(ActionError::NothingToClaim));
    assert_eq!(game, before);
    assert_eq!(game.read(seat(&game), "Claim ng8"), "claim f6g8".parse());
    attempt(&mut game, "claim Ng8").unwrap();
    assert_eq!(game.ending(), Some(Ending::ThreefoldRepetition));

    let mut game = after(position("7k/8/6K1/8/8/8/8/R7 w - - 99 80"), "");
    assert_eq!(attempt(&mut game, "claim Ra8"), Err(ActionError::NothingToClaim), "it is mate");
    attempt(&mut game, "claim Ra2").unwrap();
    assert_eq!(game.ending(), Some(Ending::FiftyMoves));
}

#[test]
fn a_sample_keeps_the_repetitions() {
    let game = after(Position::default(), "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let mut sample = ChessGame::sample(&game.view(Seat::FIRST), &mut Seed::new(1).chance());
    attempt(&mut sample, "Ng8").unwrap();
    assert_eq!(attempt(&mut sample, "claim"), Ok(()));
}

#[test]
fn a_game_goes_on_from_a_history_past_an_automatic_draw() {
    let history = history(&Position::default().to_string(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(4));
    assert_eq!(attempt(&mut ChessGame::from(history), "e4"), Ok(()));
}

#[test]
fn a_view_is_drawn_in_ascii() {
    let text = after(Position::default(), "e4 f6 Qh5").view(Seat::FIRST).to_string();
    let lines: Vec<_> = text.split('\n').collect();
    assert_eq!([lines[0], lines[3]], ["8 r n b q k b n r", "5 . . . . . . . Q"]);
    assert_eq!(lines[8..], ["  a b c d e f g h", "Black to move, in check"]);
}

#[test]
fn a_move_is_read_as_people_type_it() {
    let game = after(position("4k3/P7/8/8/8/2p5/1P1B4/4K1NR w K - 0 1"), "");
    for (lines, wanted) in [
        (
            &[
                "NF3",
                "nf3",
                "G1F3",
                "g1 f3",
                "Move g1 f3",
                "move 7 1 6 3",
                "knight f3",
                "\u{feff}Ｎｆ３\r",
            ][..],
            "g1f3",
        ),
        (&["bxc3", "capture b2 c3"], "b2c3"),
        (&["Bxc3", "BXC3", "capture 4 2 3 3"], "d2c3"),
        (&["be3", "Be3"], "d2e3"),
        (&["B4", "b4"], "b2b4"),
        (&["a7 a8 rook", "A8=R", "move a7 a8 r", "a8(R)"], "a7a8r"),
        (&["Resign "], "resign"),
    ] {
        for line in lines {
            assert_eq!(game.read(Seat::FIRST, line), wanted.parse(), "{line}");
        }
    }
    assert_eq!(
        game.read(Seat::FIRST, "capture g1 f3"),
        Err(ActionError::NothingToCapture(Square::F3))
    );
    assert_eq!(game.read(Seat::FIRST, "what?"), Err(MoveError::Unreadable.into()));
    assert_eq!(game.read(Seat::new(1), "Kd8"), Err(ActionError::NotYourTurn));
}

#[test]
fn events_and_views_have_their_json() {
    let mut game = after(Position::default(), "e4 f6 Qh5 g6 draw");
    let [event] = game.apply(Seat::FIRST, "h5g6".parse().unwrap()).unwrap();
    assert_eq!(
        to_value(event).unwrap(),
        json!({"type": "moved", "seat": 0, "move": "h5g6", "san": "Qxg6+", "piece": "queen", "captured": "pawn", "check": true,
            "to": "g6", "castling_rook": null, "en_passant_pawn": null,
            "before": "rnbqkbnr/ppppp2p/5pp1/7Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 3"})
    );
    assert_eq!(serde_json::from_value::<Event>(to_value(event).unwrap()).unwrap(), event);
    let fen = "rnbqkbnr/ppppp2p/5pQ1/8/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 3";
    assert_eq!(
        to_value(game.view(Seat::new(1))).unwrap(),
        json!({"fen": fen, "check": true, "last_move": "h5g6", "repetitions": 1, "draw_offer": 0})
    );
}

#[test]
fn a_config_survives_json_and_is_validated() {
    let usual_960 = Config::default().with_start(Position::chess960(518).unwrap());
    for config in [Config::default(), Config::default().with_random_chess960(), usual_960] {
        assert_eq!(serde_json::from_value::<Config>(to_value(&config).unwrap()).unwrap(), config);
    }
    assert_eq!(serde_json::from_str::<Config>(r#"{"revision":3}"#).unwrap(), Config::default());
    assert!(serde_json::from_str::<Config>(r#"{"revision":4}"#).is_err());
    assert!(
        serde_json::from_value::<Config>(json!({"start": "8/8/8/8/8/8/8/8 w - - 0 1"})).is_err()
    );
    assert!(serde_json::from_value::<Config>(json!({"fen": null})).is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The frozen definition of a random game, spelled out with no help from the generator's order.
    #[test]
    fn a_seed_picks_the_start_and_each_move_by_its_place(seed: u64) {
        let (seed, config) = (Seed::new(seed), Config::default().with_random_chess960());
        let mut game = ChessGame::new(&config, seed)?;
        prop_assert_eq!(Some(*game.position()), Position::chess960(seed.chance().below(960) as u16));
        prop_assert_eq!(game.position().variant(), Variant::Chess960);
        let mut rng = seed.chance();
        while let Turn::Seat(seat) = game.turn() {
            let mut actions = game.view(seat).legal_actions().unwrap();
            actions.sort_by_key(|action| match action {
                Action::Move(mv) => (mv.from().index(), mv.to().index(), mv.promotion()),
                _ => (64, 0, None),
            });
            let wanted = actions[rng.clone().below(actions.len() as u32) as usize];
            prop_assert_eq!(game.view(seat).random_action(&mut rng), Some(wanted));
            prop_assert_eq!(wanted.to_string().parse(), Ok(wanted));
            game.apply(seat, wanted)?;
        }
    }
}
