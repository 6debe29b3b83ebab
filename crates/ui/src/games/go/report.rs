//! Draws the Go board as SVG for the HTML review.

use board_core::go::{Color, GoGame, Mark, Svg};
use common::Seat;
use maud::html;

use crate::{
    report::review::{GameReport, Marked},
    say,
    text::Prefs,
};

impl GameReport for GoGame {
    fn figure(&self, prefs: &Prefs, _: Seat, marks: Marked<'_, Self>) -> String {
        let position = self.position();
        let marked = [(marks.played, Mark::Bad), (marks.better, Mark::Good)].into_iter();
        let points = marked.filter_map(|(action, mark)| Some((action?.played()?.point()?, mark)));
        let points = position.last_captured().map(|point| (point, Mark::Cross)).chain(points);
        let image =
            points.fold(Svg::from(position), |image, (point, mark)| image.with_mark(point, mark));
        let [black, white] = Color::ALL.map(|color| position.board().prisoners(color));
        let caption = say!(prefs, "review-go-prisoners", black, white);
        format!("{image}{}", html! { p.caption { (caption) } }.into_string())
    }
}
