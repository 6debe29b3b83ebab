//! Go's estimate at the prompt.

use ui::text::Mode;

use crate::go::going_on_from;

/// Black has 28 points with White's stone on A7 dead, and White has 21.
const SETTLED: &str = "(;SZ[7]KM[0]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa])";

#[test]
fn the_estimate_is_drawn_on_the_board_and_the_hint_gives_its_lead() {
    let mut player = going_on_from(SETTLED, Mode::Transcript, "ann,bob");
    let screen = player.enter("形势");
    assert!(
        screen.contains(" 7  o b b X O w w") && screen.contains("x o likely to die"),
        "{screen}"
    );
    assert!(screen.contains("ann seems to lead by about 7 points"), "{screen}");
    assert!(player.enter("hint").contains("ann seems to lead by about"), "{}", player.screen);
}

#[test]
fn json_has_the_lead_and_each_points_owner_in_rows_from_the_top() {
    let reply = going_on_from(SETTLED, Mode::Json, "ann,bob").act("estimate");
    let number = |pointer: &str| reply.pointer(pointer).and_then(|it| it.as_f64()).unwrap();
    assert!((number("/estimate/black_lead") - 7.0).abs() < 1.0, "{reply}");
    assert!(number("/estimate/ownership/0/0") > 0.9 && number("/estimate/ownership/0/6") < -0.9);
}
