//! The free rules through their public API.

use board_core::{
    chess::{self, Color, Role, Square},
    common::{Game, Refusal, Score, Seat, Seed, Turn, View},
    free::{Action, Board, ChessBoard, Config, ConfigError, FreeGame, GoBoard},
    go::Size,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn start<B: Board>(board: B) -> FreeGame<B> {
    FreeGame::new(&Config::default().with_board(board), Seed::new(0)).unwrap()
}

fn chess_after(lines: &[&str]) -> FreeGame<ChessBoard> {
    after(start(ChessBoard::default()), lines)
}

fn go_after(lines: &[&str]) -> FreeGame<GoBoard> {
    after(start(GoBoard::new(Size::new(5, 3).unwrap())), lines)
}

fn after<B: Board>(mut game: FreeGame<B>, lines: &[&str]) -> FreeGame<B> {
    for line in lines {
        assert_eq!(attempt(&mut game, line), "ok", "{line}");
    }
    game
}

/// `ok`, or the reason for a refusal, which must have changed nothing.
fn attempt<B: Board>(game: &mut FreeGame<B>, line: &str) -> &'static str {
    let seat = if let Turn::Seat(seat) = game.turn() { seat } else { Seat::FIRST };
    let before = game.clone();
    let Err(error) = game.read(seat, line).and_then(|action| game.apply(seat, action)) else {
        return "ok";
    };
    assert_eq!(*game, before);
    error.reason()
}

#[test]
fn chess_pieces_go_anywhere_and_come_back() {
    let game = chess_after(&["capture a1 e8", "put king d4", "skip", "move d4 h5"]);
    assert_eq!(
        game.board().rows()[..5],
        ["rnbqRbnr", "pppppppp", "........", ".......k", "........"]
    );
    assert_eq!((game.board().count(), game.turn()), ([16, 16], Turn::Seat(Seat::FIRST)));
}

#[test]
fn chess_checks_ownership_bounds_and_occupancy() {
    let mut game = chess_after(&["capture a1 d8", "capture h8 h1"]);
    let refusals = [
        ("move a8 a5", "not_yours"),
        ("capture a8 b8", "not_yours"),
        ("move a4 a5", "empty"),
        ("move b1 a2", "occupied"),
        ("move b1 a7", "occupied"),
        ("move b1 b1", "occupied"),
        ("capture b1 c1", "own_piece"),
        ("capture b1 d4", "empty"),
        ("put queen d4", "none_off_board"),
        ("put rook a2", "occupied"),
        ("move b1 b9", "unreadable"),
        ("move 2 1 9 1", "unreadable"),
        ("put dragon d4", "unreadable"),
    ];
    for (line, reason) in refusals {
        assert_eq!(attempt(&mut game, line), reason, "{line}");
    }
}

#[test]
fn what_a_position_lacks_of_a_set_starts_off_the_board() {
    let mut pieces = chess::Board::EMPTY;
    for square in [Square::A1, Square::B1, Square::C1] {
        pieces.put(square, Role::Queen.of(Color::White));
    }
    let game = start(ChessBoard::new(pieces));
    assert_eq!(Color::ALL.map(|color| game.board().off_board(color).count()), [15, 16]);
    // A third queen comes back too.
    after(game, &["skip", "put pawn h8", "skip", "capture h8 a1", "put queen d4"]);
}

#[test]
fn go_stones_stay_until_they_are_lifted() {
    let game = go_after(&["put A2", "put A1", "put B1", "skip"]);
    assert_eq!(game.board().rows(), [".....", "X....", "OX..."]);
    let game = after(game, &["capture A1", "put A1"]);
    assert_eq!(game.board().count(), [2, 1]);
}

#[test]
fn go_checks_ownership_bounds_and_occupancy() {
    let mut game = go_after(&["put A2", "put A1"]);
    let refusals = [
        ("put A1", "occupied"),
        ("capture A2", "own_piece"),
        ("capture C3", "empty"),
        ("put F1", "off_board"),
        ("capture 1 4", "off_board"),
        ("move A2 A3", "unreadable"),
    ];
    for (line, reason) in refusals {
        assert_eq!(attempt(&mut game, line), reason, "{line}");
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = chess_after(&[]);
    let spellings = [
        (
            "move e2 e4",
            &["MOVE  E2 E4\r", "e2e4", "e2-e4", "e2 e4", "move 5 2 5 4", "５,２ ５,４"][..],
        ),
        ("capture a1 h8", &["a1h8", "capture 1 1 h8"]),
        ("put bishop d4", &["put B d4", "bishop 4 4", "b d4"]),
        ("skip", &["pass", "Skip"]),
    ];
    for (action, spellings) in spellings {
        for typed in spellings {
            assert_eq!(game.read(Seat::FIRST, typed).unwrap().to_string(), action, "{typed}");
        }
    }
    for typed in ["put J3", "j3", "9 3", "PUT (9, 3)"] {
        assert_eq!(go_after(&[]).read(Seat::FIRST, typed).unwrap().to_string(), "put J3");
    }
}

#[test]
fn a_game_ends_with_no_winner_by_a_word_or_by_its_limit() {
    let mut ended = go_after(&["A1", "skip", "skip", "skip", "end"]);
    let outcome = ended.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.reason()), (&[][..], "ended"));
    assert_eq!(outcome.scores(), [1, 0].map(Score::new));
    assert_eq!(attempt(&mut ended, "skip"), "game_over");

    let config = Config::<GoBoard>::default().with_max_actions(2);
    let game = after(FreeGame::new(&config, Seed::new(0)).unwrap(), &["skip", "skip"]);
    assert_eq!(game.outcome().unwrap().reason(), "action_limit");
}

#[test]
fn the_config_says_who_starts() {
    let config = Config::<GoBoard>::default();
    let new = |config: &Config<GoBoard>| FreeGame::new(config, Seed::new(0));
    let mut game = new(&config.clone().with_first(Seat::new(1))).unwrap();
    assert_eq!(game.apply(Seat::FIRST, Action::Skip).unwrap_err().reason(), "not_your_turn");
    assert_eq!(new(&config.clone().with_first(Seat::new(2))), Err(ConfigError::FirstSeat));
    assert_eq!(new(&config.with_max_actions(0)), Err(ConfigError::NoActions));
}

#[test]
fn a_malformed_board_is_refused() {
    for rows in [&[][..], &[""], &["..", "."], &[".", ".."], &["x"], &["é."], &["."; 26]] {
        assert!(serde_json::from_value::<GoBoard>(serde_json::json!({ "rows": rows })).is_err());
    }
    let many = "p".repeat(97);
    for (row, off) in
        [(".......", ""), ("......é", ""), ("x.......", ""), ("........", "?"), ("........", &many)]
    {
        let json = serde_json::json!({ "rows": vec![row; 8], "off_board": off });
        assert!(serde_json::from_value::<ChessBoard>(json).is_err(), "{row} {off}");
    }
}

fn random_play_survives_text_and_json<B: Board>(mut game: FreeGame<B>, seed: u64) {
    let mut rng = Seed::new(seed).chance();
    for seat in Seat::all(2).cycle().take(60) {
        let action = game.view(seat).random_action(&mut rng).unwrap();
        assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
        assert_eq!(game.read(seat, &action.to_string()).as_ref(), Ok(&action));
        game.apply(seat, action).unwrap();
    }
    let config = Config::default().with_board(game.board().clone());
    assert_eq!(
        serde_json::from_value::<Config<B>>(serde_json::to_value(&config).unwrap()).unwrap(),
        config
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn actions_and_boards_survive_their_text(seed: u64) {
        random_play_survives_text_and_json(chess_after(&[]), seed);
        random_play_survives_text_and_json(go_after(&[]), seed);
    }

    #[test]
    fn a_refused_line_changes_nothing(line in "(put |move |capture )?([a-i0-9qé七]{1,4}[ ,-]?){0,4}") {
        attempt(&mut chess_after(&[]), &line);
        attempt(&mut go_after(&["A1"]), &line);
    }
}
