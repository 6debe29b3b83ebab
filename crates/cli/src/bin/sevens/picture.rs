//! The table, the players and one hand.

use cli::{
    Scene, say,
    style::{self, FAINT, STRONG, Style},
};
use common::{Card, CardSet, Game, Rank, Seat, Suit};
use sevens_core::{Rules, SevensGame, View};

use crate::{cards, sheet};

/// The columns that the runs take, and the gap after them.
const RUNS_WIDTH: usize = 44;

pub fn draw(scene: Scene<'_, SevensGame>, viewer: Seat) -> String {
    let view = scene.game().view(viewer);
    let laid = view.table().cards();
    if scene.game().outcome().is_some() {
        return format!("{}\n\n{}\n", runs(laid, CardSet::EMPTY).join("\n"), sheet::results(scene));
    }
    let heading = match view.deals() {
        1 => say!("sevens-table"),
        deals => say!("sevens-table-of-match", deal = view.deal(), deals = deals),
    };
    let left = [vec![style::paint(FAINT, heading)], runs(laid, view.table().open())].concat();
    let mut lines =
        vec![style::side_by_side(&[left, players(scene, view)], RUNS_WIDTH), String::new()];
    lines.extend(own_cards(scene.name(viewer), view, scene.played.may_act(viewer)));
    if scene.played.may_act(viewer) && scene.seating.is_person(viewer) {
        lines.push(style::paint(FAINT, style::wrap(&what_to_do(view))));
    }
    lines.join("\n")
}

/// A row for each suit, with a blank where the table is open to a card.
fn runs(laid: CardSet, open: CardSet) -> Vec<String> {
    let cell = |card| match card {
        _ if laid.contains(card) => cards::painted_rank(card),
        _ if open.contains(card) => "_".to_owned(),
        _ => style::paint(FAINT, style::glyph('·', '.')),
    };
    let run = |suit| {
        let cells = Rank::all().map(|rank| style::pad_left(&cell(Card::new(suit, rank)), 3));
        cards::symbol(suit) + &cells.collect::<String>()
    };
    Suit::ALL.map(run).into()
}

fn players(scene: Scene<'_, SevensGame>, view: View<'_>) -> Vec<String> {
    let (has_covers, has_totals) = (view.rules() == Rules::Taiwan, view.deals() > 1);
    let row = |style: Style, [name, hand, covered, total]: [String; 4]| {
        let cells =
            [Some(name), Some(hand), has_covers.then_some(covered), has_totals.then_some(total)];
        cells.into_iter().flatten().map(|cell| style::paint(style, cell)).collect()
    };
    let headings =
        [String::new(), say!("sevens-in-hand"), say!("sevens-covered"), say!("sevens-total")];
    let mut rows = vec![row(FAINT, headings)];
    rows.extend(scene.seats().map(|seat| {
        let cells = [
            sheet::name(scene, seat),
            view.hand_size(seat).to_string(),
            view.covered_count(seat).to_string(),
            view.total(seat).to_string(),
        ];
        row(if scene.played.may_act(seat) { STRONG } else { Style::new() }, cells)
    }));
    style::table(&rows).lines().map(str::to_owned).collect()
}

/// The hand, with the playable cards in brackets, and the cards that were covered.
fn own_cards(name: &str, view: View<'_>, is_to_act: bool) -> Vec<String> {
    let show = |card: Card| match cards::rank(card.rank()) {
        rank if is_to_act && view.playable().contains(card) => {
            style::paint(cards::colour(card.suit()).bold(), format!("[{rank}]"))
        }
        rank if view.blocked().contains(card) => style::paint(FAINT, rank),
        _ => cards::painted_rank(card),
    };
    let mut lines =
        vec![say!("sevens-hand", name = name, cards = cards::by_suit(view.hand(), show))];
    if !view.covered().is_empty() {
        let points: u32 = view.covered().iter().map(|card| u32::from(card.rank().value())).sum();
        let covered = cards::by_suit(view.covered(), cards::painted_rank);
        lines.push(say!("sevens-own-covered", cards = covered, points = points));
    }
    lines.iter().map(|line| style::wrap(line)).collect()
}

fn what_to_do(view: View<'_>) -> String {
    match (view.playable().first(), view.hand().iter().min_by_key(|card| card.rank())) {
        (Some(card), _) if view.playable().len() == 1 => {
            say!("sevens-do-only", card = cards::typed(card))
        }
        (Some(card), _) => say!("sevens-do-play", card = cards::typed(card)),
        (None, Some(card)) if view.rules() == Rules::Taiwan => {
            say!("sevens-do-cover", card = cards::typed(card))
        }
        _ => say!("sevens-do-pass"),
    }
}
