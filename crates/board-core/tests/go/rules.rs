use board_core::{
    common::Seed,
    go::{Board, Color, HandicapError, KoRule, Move, MoveError, Position, RuleSet, Rules},
};

use crate::{diagram, play, point, points, size};

fn after(moves: &str, rules: impl Into<Rules>) -> Position {
    let mut position = Position::new(size("5"), rules);
    play(&mut position, moves);
    position
}

#[test]
fn a_snapback_is_no_ko() {
    let mut position = after("b C1 C2 B3 A3 w A2 B2 b A1 w B1", RuleSet::Japanese);
    assert_eq!(position.play(point("A1").into()).unwrap().taken(), 3);
    assert_eq!(Color::ALL.map(|color| position.board().prisoners(color)), [3, 1]);
}

#[test]
fn a_single_stone_never_commits_suicide_and_that_is_no_ko() {
    for &set in RuleSet::ALL {
        let position = after("b A2 w A1 b B1", set);
        assert_eq!(position.check(point("A1").into()), Err(MoveError::Suicide));
    }
}

#[test]
fn a_group_commits_suicide_only_where_the_rules_let_it() {
    let moves = "b A1 w A2 B2 C1";
    assert_eq!(after(moves, RuleSet::Aga).check(point("B1").into()), Err(MoveError::Suicide));

    let mut position = after(moves, RuleSet::NewZealand);
    assert_eq!(position.play(point("B1").into()).unwrap().lost(), 2);
    assert_eq!(position.board().rows()[4], "..O..");
}

#[test]
fn a_ko_is_retaken_only_after_a_move_elsewhere() {
    let mut position = after("b A1 B2 C1 w A2 B1", RuleSet::Chinese);
    assert_eq!(position.board().ko(Color::Black), Some(point("A1")));
    assert_eq!(position.check(point("A1").into()), Err(MoveError::Ko));
    play(&mut position, "b E5 w E4");
    assert_eq!(position.check(point("A1").into()), Ok(()));
}

#[test]
fn sending_two_and_returning_one_is_barred_only_by_positional_superko() {
    let verdict = |ko| {
        after("b B1 C2 D1 w A2 B2 b A1 w C1", Rules::default().with_ko(ko))
            .check(point("B1").into())
    };
    assert_eq!(verdict(KoRule::Simple), Ok(()));
    assert_eq!(verdict(KoRule::Situational), Ok(()));
    assert_eq!(verdict(KoRule::Positional), Err(MoveError::Superko));
}

#[test]
fn undo_forgets_the_position_and_gives_back_the_prisoner() {
    let mut position = after("b E4 w E5 b D5", RuleSet::Chinese);
    assert_eq!(position.undo(), Some((Color::Black, point("D5").into())));
    assert_eq!(position.board().prisoners(Color::Black), 0);
    assert_eq!(position.play(point("D5").into()).unwrap().taken(), 1);
}

#[test]
fn a_refused_move_says_why() {
    let position = after("b C3", RuleSet::Chinese);
    assert_eq!(position.check(point("C3").into()), Err(MoveError::Occupied));
    assert_eq!(position.check(point("F1").into()), Err(MoveError::OffBoard));
    assert_eq!(position.board().stone_at(point("Z25")), None);
}

#[test]
fn handicap_stones_go_where_gtp_puts_them() {
    let fixed = |board, stones| size(board).handicap_points(stones);
    assert_eq!(fixed("19", 3), Some(points("D4 Q16 D16")));
    assert_eq!(fixed("19", 7), Some(points("D4 Q16 D16 Q4 D10 Q10 K10")));
    assert_eq!(fixed("9x13", 5), Some(points("C4 G10 C10 G4 E7")));
    assert_eq!([fixed("7", 5), fixed("10", 5), fixed("6", 2), fixed("19", 1)], [const { None }; 4]);
}

#[test]
fn a_handicap_needs_an_empty_board_and_cannot_be_undone() {
    let mut position = Position::new(size("9"), RuleSet::Chinese);
    assert_eq!(position.place_handicap(&points("C3 C3")), Err(HandicapError::BadPoints));
    position.place_handicap(&points("C3 G7")).unwrap();
    assert_eq!((position.turn(), position.handicap()), (Color::White, 2));
    assert_eq!(position.place_handicap(&points("A1 A2")), Err(HandicapError::BoardNotEmpty));
    assert_eq!(position.undo(), None);
}

#[test]
fn random_moves_follow_their_frozen_definition() {
    let mut position = Position::new(size("5x4"), RuleSet::Chinese);
    let all: Vec<_> = size("5x4").points().map(Move::Play).chain([Move::Pass]).collect();
    for ply in 0..200 {
        let mut rng = Seed::new(ply).chance();
        let mut draws = std::iter::repeat_with(|| all[rng.below(21) as usize]);
        let defined = draws.find(|&drawn| position.check(drawn).is_ok()).unwrap();
        assert_eq!(position.random_move(&mut Seed::new(ply).chance()), defined);
        position.play(defined).unwrap();
    }
}

#[test]
fn random_moves_reach_the_right_point_on_boards_of_every_width() {
    for width in 2..=25 {
        let position = Position::new(size(&format!("{width}x25")), RuleSet::Chinese);
        let all: Vec<_> = position.legal_moves().collect();
        let (mut ours, mut defined) = (Seed::new(width).chance(), Seed::new(width).chance());
        for _ in 0..3000 {
            assert_eq!(Some(&position.random_move(&mut ours)), defined.pick(&all));
        }
    }
}

#[test]
fn random_playouts_have_their_known_length() {
    let mut rng = Seed::new(1).chance();
    for (name, known) in [("9", 111.0), ("19", 455.0)] {
        let mut board = diagram("XO", RuleSet::Chinese).board().clone();
        let empty = Board::new(size(name));
        let lengths = (0..300).map(|_| {
            board.clone_from(&empty);
            board.play_out(Color::Black, &mut rng)
        });
        let mean = lengths.sum::<usize>() as f64 / 300.0;
        assert!((mean / known - 1.0).abs() < 0.03, "{mean} moves on {name}");
    }
}
