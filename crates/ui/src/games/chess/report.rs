//! Draws the chess board as SVG for the HTML review.

use board_core::chess::{ChessGame, Color, Mark, Svg};
use common::Seat;

use crate::{
    report::review::{GameReport, Marked},
    text::Prefs,
};

impl GameReport for ChessGame {
    fn figure(&self, _: &Prefs, viewer: Seat, marks: Marked<'_, Self>) -> String {
        let last = self.history().plies().next_back().map(|(_, mv)| mv);
        let side = Color::of_seat(viewer).unwrap_or(Color::White);
        let image = Svg::from(self.position()).with_side(side).with_last_move(last);
        let marked = [(marks.played, Mark::Bad), (marks.better, Mark::Good)].into_iter();
        let arrows = marked.filter_map(|(action, mark)| Some((action?.played()?, mark)));
        arrows
            .fold(image, |image, (mv, mark)| image.with_arrow(mv.from(), mv.to(), mark))
            .to_string()
    }
}
