//! The score sheet.

use std::ops::Range;

use cli::{
    Remark, Scene, say,
    style::{self, COLUMNS, FAINT},
};
use common::{Game, Seat};
use sevens_core::{Rules, SevensGame};

use crate::cards;

const NAME_WIDTH: usize = 12;

/// As many deals as fit beside the names and the totals.
const DEALS_ACROSS: usize = 10;

/// A player's name, short enough for a column.
pub fn name(scene: Scene<'_, SevensGame>, seat: Seat) -> String {
    let name = scene.name(seat);
    // Players of one name differ only in the number at its end.
    match name.rsplit_once(' ').filter(|(_, last)| last.len() == 1) {
        Some((name, last)) => format!("{} {last}", style::excerpt(name, NAME_WIDTH - 2)),
        None => style::excerpt(name, NAME_WIDTH),
    }
}

/// The cards that the last finished deal left everyone with, beside as much of the sheet as fits.
pub fn results(scene: Scene<'_, SevensGame>) -> String {
    let sheet = scene.game().view(Seat::FIRST).sheet();
    let Some(last) = sheet.last() else { return String::new() };
    let heading = match last.rules() {
        Rules::Taiwan => say!("sevens-covered"),
        _ => say!("sevens-left-in-hand"),
    };
    let mut left = vec![style::paint(FAINT, heading)];
    left.extend(scene.seats().map(|seat| cards::by_suit(last.unplayed(seat), cards::painted_rank)));

    let from_deal = |first| {
        let points = points(scene, first..sheet.len());
        let line = |(points, cards)| format!("{points}   {cards}").trim_end().to_owned();
        points.lines().zip(&left).map(line).collect::<Vec<_>>().join("\n")
    };
    let fits = |text: &String| text.lines().all(|line| style::width(line) < COLUMNS);
    let widest = (sheet.len().saturating_sub(DEALS_ACROSS)..sheet.len()).map(from_deal).find(fits);
    widest.unwrap_or_else(|| from_deal(sheet.len() - 1))
}

/// The answer to `scores`: every finished deal.
pub fn whole(scene: Scene<'_, SevensGame>) -> Remark {
    let deals = scene.game().view(Seat::FIRST).sheet().len();
    let page = |first: usize| points(scene, first..deals.min(first + DEALS_ACROSS));
    let pages: Vec<_> = (0..deals).step_by(DEALS_ACROSS).map(page).collect();
    Remark::new(if pages.is_empty() { say!("sevens-no-scores") } else { pages.join("\n\n") })
}

/// A row for each player and a column for each of `deals`, then the totals up to the last of them.
fn points(scene: Scene<'_, SevensGame>, deals: Range<usize>) -> String {
    let view = scene.game().view(Seat::FIRST);
    let is_match = view.deals() > 1;
    let headings = match is_match {
        true => {
            let numbers = deals.clone().map(|index| format!("#{}", index + 1));
            numbers.chain([say!("sevens-total")]).collect()
        }
        false => vec![say!("sevens-points")],
    };
    let headings = headings.iter().map(|heading| style::paint(FAINT, heading));
    let mut rows = vec![[String::new()].into_iter().chain(headings).collect()];
    rows.extend(scene.seats().map(|seat| {
        let so_far = view.sheet()[..deals.end].iter().map(|deal| deal.points(seat));
        let total = is_match.then(|| so_far.clone().sum());
        let points = so_far.skip(deals.start).chain(total).map(|points| points.to_string());
        [name(scene, seat)].into_iter().chain(points).collect()
    }));
    style::table(&rows)
}
