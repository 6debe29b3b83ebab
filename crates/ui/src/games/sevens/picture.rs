//! The table, the players and one hand.

use common::{Card, CardSet, Game, Rank, Seat, Suit, View as _};
use sevens_core::{Action, Rules, SevensGame, View};

use super::{cards, sheet};
use crate::{
    play::MatchContext,
    say,
    text::{
        Prefs,
        style::{self, FAINT, NO_BREAK, STRONG, Style},
    },
};

/// The columns that the runs take, and the gap after them.
const RUNS_WIDTH: usize = 45;

pub fn draw(context: MatchContext<'_, SevensGame>, viewer: Seat) -> String {
    let prefs = context.prefs;
    let view = context.game().view(viewer);
    let laid = view.table().cards();
    if context.game().outcome().is_some() {
        return format!(
            "{}\n\n{}\n",
            runs(prefs, laid, CardSet::EMPTY, CardSet::EMPTY).join("\n"),
            sheet::results(context)
        );
    }
    let heading = match view.deals() {
        1 => say!(prefs, "sevens-table"),
        deals => say!(prefs, "sevens-table-of-match", deal = view.deal(), deals),
    };
    let is_seated = viewer.index() < view.seats();
    let new = if is_seated { view.played_since_own_turn() } else { CardSet::EMPTY };
    let legend =
        if prefs.has_colour || new.is_empty() { String::new() } else { say!(prefs, "sevens-new") };
    let heading = prefs.paint(FAINT, format!("{heading}  {legend}"));
    let left = [vec![heading], runs(prefs, laid, view.table().open(), new)].concat();
    let mut lines =
        vec![style::side_by_side(&[left, players(context, view)], RUNS_WIDTH), String::new()];
    if is_seated {
        lines.extend(own_cards(prefs, context.name(viewer), view, context.played.may_act(viewer)));
    }
    if context.played.may_act(viewer) && context.seating.is_person(viewer) {
        lines.push(prefs.paint(FAINT, style::wrap(&what_to_do(prefs, view))));
    }
    lines.join("\n")
}

/// The runs on the table and the hand of the view's seat, for a diagram in a review.
pub fn table_and_hand(prefs: &Prefs, view: View<'_>) -> String {
    let runs = runs(prefs, view.table().cards(), view.table().open(), CardSet::EMPTY);
    [runs, own_cards(prefs, &say!(prefs, "player"), view, true)].concat().join("\n")
}

/// A row for each suit, with `_` where a card can be played. The `new` cards are highlighted.
fn runs(prefs: &Prefs, laid: CardSet, open: CardSet, new: CardSet) -> Vec<String> {
    let cell = |card: Card| {
        let rank = style::pad_left(&cards::rank(card.rank()), 2);
        match cards::colour(card.suit()) {
            colour if new.contains(card) && prefs.has_colour => {
                prefs.paint(colour.invert(), rank) + " "
            }
            _ if new.contains(card) => rank + "*",
            colour if laid.contains(card) => prefs.paint(colour, rank) + " ",
            _ if open.contains(card) => " _ ".to_owned(),
            _ => prefs.paint(FAINT, prefs.glyph(" ·", " .")) + " ",
        }
    };
    let run = |suit| {
        let cells: String = Rank::all().map(|rank| cell(Card::new(suit, rank))).collect();
        format!("{} {}", cards::heading(prefs, suit), cells.trim_end())
    };
    Suit::ALL.map(run).into()
}

fn players(context: MatchContext<'_, SevensGame>, view: View<'_>) -> Vec<String> {
    let prefs = context.prefs;
    let (has_covers, has_totals) = (view.rules() == Rules::Taiwan, view.deals() > 1);
    let row = |style: Style, [name, hand, covered, total]: [String; 4]| {
        let cells =
            [Some(name), Some(hand), has_covers.then_some(covered), has_totals.then_some(total)];
        cells.into_iter().flatten().map(|cell| prefs.paint(style, cell)).collect()
    };
    let headings = [
        String::new(),
        say!(prefs, "sevens-in-hand"),
        say!(prefs, "sevens-covered"),
        say!(prefs, "sevens-total"),
    ];
    let mut rows = vec![row(FAINT, headings)];
    rows.extend(context.seats().map(|seat| {
        let cells = [
            sheet::name(context, seat),
            view.hand_size(seat).to_string(),
            view.covered_count(seat).to_string(),
            view.total(seat).to_string(),
        ];
        row(if context.played.may_act(seat) { STRONG } else { Style::new() }, cells)
    }));
    style::table(&rows).lines().map(str::to_owned).collect()
}

/// The hand, with the playable cards in brackets, and the cards that were covered.
fn own_cards(prefs: &Prefs, name: &str, view: View<'_>, is_to_act: bool) -> Vec<String> {
    let show = |card: Card| match cards::rank(card.rank()) {
        rank if is_to_act && view.playable().contains(card) => {
            prefs.paint(cards::colour(card.suit()).bold(), format!("[{rank}]"))
        }
        rank if view.blocked().contains(card) => prefs.paint(FAINT, rank),
        _ => cards::painted_rank(prefs, card),
    };
    let mut lines = vec![say!(
        prefs,
        "sevens-hand",
        name,
        cards = cards::by_suit(prefs, view.hand(), |card| format!("{NO_BREAK}{}", show(card)))
    )];
    if !view.covered().is_empty() {
        let points: u32 = view.covered().iter().map(|card| u32::from(card.rank().value())).sum();
        let covered =
            cards::by_suit(prefs, view.covered(), |card| cards::painted_rank(prefs, card));
        lines.push(say!(prefs, "sevens-own-covered", cards = covered, points));
    }
    lines.iter().map(|line| style::wrap(line)).collect()
}

fn what_to_do(prefs: &Prefs, view: View<'_>) -> String {
    let legal = view.legal_actions().unwrap_or_default();
    let lowest = legal.iter().filter_map(|action| action.card()).min_by_key(|card| card.rank());
    let card = lowest.map(|card| cards::typed(prefs, card)).unwrap_or_default();
    match (legal.first(), legal.len() == 1 && prefs.is_interactive()) {
        (Some(Action::Play(_)), true) => say!(prefs, "sevens-enter-plays", card),
        (Some(Action::Cover(_)), true) => say!(prefs, "sevens-enter-covers", card),
        (_, true) => say!(prefs, "sevens-enter-passes"),
        (Some(Action::Play(_)), _) => say!(prefs, "sevens-do-play", card),
        (Some(Action::Cover(_)), _) => say!(prefs, "sevens-do-cover", card),
        _ => say!(prefs, "sevens-do-pass"),
    }
}
