use board_core::chess::{Color, Mark, Square, Svg};

use crate::position;

#[test]
fn pieces_stand_on_their_squares_from_either_side_and_need_no_font() {
    let position = position("7k/8/8/8/8/8/8/K6R b - - 0 1");
    let places = |side| {
        let image = Svg::from(&position).with_side(side).without_coordinates().to_string();
        assert!(!image.contains("<text") && image.is_ascii());
        let after = image.split("translate(").skip(1);
        after.map(|rest| rest.split(')').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(places(Color::White), ["0 420", "420 420", "420 0"]);
    assert_eq!(places(Color::Black), ["420 0", "0 0", "0 420"]);
}

#[test]
fn a_check_the_last_move_arrows_and_marks_are_drawn() {
    let position = position("7k/8/8/8/8/8/8/K6R b - - 0 1");
    let image = Svg::from(&position)
        .with_last_move("b1h1".parse().ok())
        .with_arrow(Square::H8, Square::G7, Mark::Good)
        .with_mark(Square::A1, Mark::Note)
        .to_string();
    for part in
        ["M420 0h60", "M60 420h60", "translate(450 30) rotate(135.0)", r#"cx="30" cy="450""#]
    {
        assert!(image.contains(part), "{part}");
    }
    assert_eq!(image.matches("<text").count(), 16);
}
