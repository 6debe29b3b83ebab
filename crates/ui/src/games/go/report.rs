//! The board, for a page.

use board_core::go::{GoGame, Mark, Svg};
use common::Seat;

use crate::{
    report::review::game_report::{GameReport, Marked},
    text::prefs::Prefs,
};

impl GameReport for GoGame {
    fn figure(&self, _: &Prefs, _: Seat, marks: Marked<'_, Self>) -> String {
        let marked = [(marks.played, Mark::Bad), (marks.better, Mark::Good)].into_iter();
        let points = marked.filter_map(|(action, mark)| Some((action?.played()?.point()?, mark)));
        let image = Svg::from(self.position());
        points.fold(image, |image, (point, mark)| image.with_mark(point, mark)).to_string()
    }
}
