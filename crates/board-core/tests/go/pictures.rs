use board_core::go::{Mark, Svg};

use crate::{point, points, replay};

#[test]
fn stones_stand_where_their_points_are() {
    let position = replay("(;SZ[3:2];B[aa];W[cb])");
    let image = Svg::from(&position).to_string();
    assert!(image.contains(r#"viewBox="0 0 180 140""#));
    let discs: Vec<_> =
        image.split("<circle ").skip(1).map(|it| it.split(" r=").next().unwrap()).collect();
    assert_eq!(discs, [r#"cx="50" cy="50""#, r#"cx="130" cy="90""#, r#"cx="130" cy="90""#]);
    assert_eq!(image.matches("<text").count(), 2 * (3 + 2));
}

#[test]
fn a_label_stays_text_and_nothing_is_drawn_off_the_board() {
    let position = replay("(;SZ[3])");
    let bare = Svg::from(&position).without_coordinates();
    let image = bare.clone().with_mark(point("A1"), Mark::Label("<&\0".into())).to_string();
    assert!(image.contains(">&#60;&#38; </text>"));
    let outside = bare.clone().with_mark(point("A9"), Mark::Good).with_last_move(point("A9"));
    assert_eq!(outside.with_arrow(point("A1"), point("A9")).to_string(), bare.to_string());
}

#[test]
fn a_count_fades_the_dead_and_shows_territory() {
    let position = replay("(;SZ[7]AB[da:dg]AW[ea:eg][bd])");
    let count = position.count(&points("B4"));
    let image = Svg::new(position.board()).with_count(&count).to_string();
    assert_eq!((image.matches("opacity").count(), image.matches("h14v14").count()), (1, 35));
}
