//! The score sheet.

use std::ops::Range;

use common::{Game, Seat};
use sevens_core::{Rules, SevensGame};

use super::cards;
use crate::{
    play::MatchContext,
    prompt::Reply,
    say,
    text::style::{self, COLUMNS, FAINT},
};

const NAME_WIDTH: usize = 12;

/// As many deals as fit beside the names and the totals.
const DEALS_ACROSS: usize = 10;

/// A player's name, short enough for a column.
pub fn name(context: MatchContext<'_, SevensGame>, seat: Seat) -> String {
    context.seating.name_within(seat, NAME_WIDTH)
}

/// The score sheet, as much of it as fits, and each player's unplayed cards in the last deal.
pub fn results(context: MatchContext<'_, SevensGame>) -> String {
    let prefs = context.prefs;
    let sheet = context.game().view(Seat::FIRST).sheet();
    let Some(last) = sheet.last() else { return String::new() };
    let heading = match last.rules() {
        Rules::Taiwan => say!(prefs, "sevens-covered"),
        _ => say!(prefs, "sevens-left-in-hand"),
    };
    let mut left = vec![prefs.paint(FAINT, heading)];
    left.extend(context.seats().map(|seat| {
        cards::by_suit(prefs, last.unplayed(seat), |card| cards::painted_rank(prefs, card))
    }));

    let from_deal = |first| {
        let points = points(context, first..sheet.len());
        let line = |(points, cards)| format!("{points}   {cards}").trim_end().to_owned();
        points.lines().zip(&left).map(line).collect::<Vec<_>>().join("\n")
    };
    let fits = |text: &String| text.lines().all(|line| style::width(line) < COLUMNS);
    let widest = (sheet.len().saturating_sub(DEALS_ACROSS)..sheet.len()).map(from_deal).find(fits);
    widest.unwrap_or_else(|| from_deal(sheet.len() - 1))
}

/// The answer to `scores`: every finished deal.
pub fn whole(context: MatchContext<'_, SevensGame>) -> Reply {
    let deals = context.game().view(Seat::FIRST).sheet().len();
    let page = |first: usize| points(context, first..deals.min(first + DEALS_ACROSS));
    let pages: Vec<_> = (0..deals).step_by(DEALS_ACROSS).map(page).collect();
    Reply::new(if pages.is_empty() {
        say!(context.prefs, "sevens-no-scores")
    } else {
        pages.join("\n\n")
    })
}

/// A row for each player and a column for each of `deals`, then the totals up to the last of them.
fn points(context: MatchContext<'_, SevensGame>, deals: Range<usize>) -> String {
    let prefs = context.prefs;
    let view = context.game().view(Seat::FIRST);
    let is_match = view.deals() > 1;
    let headings = match is_match {
        true => {
            let numbers = deals.clone().map(|index| format!("#{}", index + 1));
            numbers.chain([say!(prefs, "sevens-total")]).collect()
        }
        false => vec![say!(prefs, "sevens-points")],
    };
    let headings = headings.iter().map(|heading| prefs.paint(FAINT, heading));
    let mut rows = vec![[String::new()].into_iter().chain(headings).collect()];
    rows.extend(context.seats().map(|seat| {
        let so_far = view.sheet()[..deals.end].iter().map(|deal| deal.points(seat));
        let total = is_match.then(|| so_far.clone().sum());
        let points = so_far.skip(deals.start).chain(total).map(|points| points.to_string());
        [name(context, seat)].into_iter().chain(points).collect()
    }));
    style::table(&rows)
}
