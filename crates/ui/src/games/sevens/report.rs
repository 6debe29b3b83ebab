//! Draws the table and one hand as SVG for the HTML review.

use common::{Card, Game, Rank, Seat, Suit};
use maud::{Markup, html};
use sevens_core::{Action, SevensGame};

use super::cards;
use crate::{
    report::review::{
        GameReport, Marked,
        game_report::{BETTER, PLAYED},
    },
    text::Prefs,
};

/// The distance from one card to the next, across and down.
const PITCH: (usize, usize) = (32, 46);
/// How far the hand lies below the top of the table.
const HAND: usize = 4 * PITCH.1 + 18;

impl GameReport for SevensGame {
    fn figure(&self, _: &Prefs, viewer: Seat, marks: Marked<'_, Self>) -> String {
        let view = self.view(viewer);
        let is_of = |action: Option<&Action>, card| match action {
            Some(Action::Play(marked) | Action::Cover(marked)) => *marked == card,
            _ => false,
        };
        let outline = |card| match (is_of(marks.played, card), marks.better) {
            (true, Some(_)) => Some(PLAYED),
            (true, None) => Some("#fdd835"),
            (false, better) => is_of(better, card).then_some(BETTER),
        };
        let own = view.hand().iter().chain(view.covered()).enumerate();
        let own_rows = (view.hand().len() + view.covered().len()).div_ceil(13).max(1);
        let height = HAND + own_rows * PITCH.1 + 12;
        let image = html! {
            svg viewBox={ "-6 -6 426 " (height) } role="img" text-anchor="middle" font-size="17" {
                rect x="-6" y="-6" width="426" height=(height) rx="8" fill="#27404f" {}
                @for (suit, rank) in Suit::ALL.into_iter().flat_map(|s| Rank::all().map(move |r| (s, r))) {
                    @let card = Card::new(suit, rank);
                    @let at = (usize::from(rank.value() - 1) * PITCH.0, suit as usize * PITCH.1);
                    @if view.table().cards().contains(card) {
                        (face(card, at, None, false))
                    } @else {
                        @let opacity = if view.table().open().contains(card) { ".3" } else { ".06" };
                        rect x=(at.0) y=(at.1) width="29" height="42" rx="3" fill="#fff" opacity=(opacity) {}
                    }
                }
                @for (place, card) in own {
                    @let at = (place % 13 * PITCH.0, HAND + place / 13 * PITCH.1);
                    (face(card, at, outline(card), view.covered().contains(card)))
                }
            }
        };
        image.into_string()
    }
}

fn face(card: Card, (x, y): (usize, usize), outline: Option<&str>, is_covered: bool) -> Markup {
    let is_red = matches!(card.suit(), Suit::Hearts | Suit::Diamonds);
    // U+FE0E asks for the text form of the suit, since a phone would draw an emoji.
    let suit = format!("{}\u{fe0e}", card.suit().symbol());
    let y = if outline.is_some() { y - 6 } else { y };
    html! {
        g transform={ "translate(" (x) " " (y) ")" } fill=(if is_red { "#c62828" } else { "#111" })
            opacity=[is_covered.then_some(".4")] {
            rect width="29" height="42" rx="3" fill="#fff" stroke=[outline] stroke-width="4" {}
            text x="14.5" y="18" { (cards::rank(card.rank())) }
            text x="14.5" y="36" { (suit) }
        }
    }
}
