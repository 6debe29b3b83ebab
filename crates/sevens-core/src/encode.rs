use common::{BufferError, Card, CardSet, Encode, Game, Layout, Rank, Seat, Suit};

use crate::{
    action::Action, event::Event, game::SevensGame, hands::MAX_SEATS, table::Table, view::View,
};

const CARDS: usize = 52;
const PASS: usize = CARDS;

/// Layout 1. A card's number is `suit * 13 + rank - 1`, with the suits ♠ ♥ ♦ ♣ and the ace low. As
/// an action it covers the card if the seat has to cover, and plays it otherwise. The pass is 52.
///
/// An observation is one row: 638 bytes for four seats. A set of cards is 52 bytes, and the seats
/// go round the table from the viewer's own.
///
/// | Bytes | Hold |
/// |---|---|
/// | 4 sets | the seat's hand, the cards it has covered, the table, and the cards the table is open to |
/// | a set a seat | the cards that it has played in this deal |
/// | a set a seat | the cards that were open when it covered or passed, and so are not in its hand |
/// | 1 a seat | how many cards it holds |
/// | 1 a seat | how many it has covered |
/// | 1 a seat | how far its total is above the lowest, up to 255 |
/// | 2 | how many deals come after this one, up to 255; and 1 if the seat is to act |
impl Encode for SevensGame {
    fn layout(&self) -> Layout {
        Layout::flat(1, PASS + 1, observation_len(self.seats()))
    }

    #[inline]
    fn action(view: &View<'_>, number: usize) -> Option<Action> {
        if number == PASS {
            return Some(Action::Pass);
        }
        let card = Card::new(*Suit::ALL.get(number / 13)?, Rank::new((number % 13) as u8 + 1)?);
        let must_cover = view.duty().is_some_and(|duty| duty.must_cover());
        Some(if must_cover { Action::Cover(card) } else { Action::Play(card) })
    }

    fn number(_: &View<'_>, action: &Action) -> Option<usize> {
        Some(action.card().map_or(PASS, number_of))
    }

    #[inline]
    fn allows(view: &View<'_>, number: usize) -> bool {
        view.duty().zip(Self::action(view, number)).is_some_and(|(duty, it)| duty.allows(it))
    }

    fn mask(view: &View<'_>, mask: &mut [bool]) -> Result<(), BufferError> {
        BufferError::check(mask, PASS + 1)?;
        mask.fill(false);
        if let Some(duty) = view.duty() {
            duty.cards().iter().for_each(|card| mask[number_of(card)] = true);
            mask[PASS] = duty.allows(Action::Pass);
        }
        Ok(())
    }

    fn observe(view: &View<'_>, observation: &mut [u8]) -> Result<(), BufferError> {
        let seats = view.seats();
        BufferError::check(observation, observation_len(seats))?;
        observation.fill(0);
        let (sets, figures) = observation.split_at_mut(CARDS * sets(seats));
        let round = || Seat::all(seats).cycle().skip(view.seat().index() % seats).take(seats);

        let (played, lacking) = read_history(view);
        let own = [view.hand(), view.covered(), view.table().cards(), view.table().open()];
        let all = (own.into_iter())
            .chain(round().map(|seat| played[seat.index()]))
            .chain(round().map(|seat| lacking[seat.index()]));
        for (bytes, set) in sets.chunks_exact_mut(CARDS).zip(all) {
            set.iter().for_each(|card| bytes[number_of(card)] = 1);
        }

        let lowest = round().map(|seat| view.total(seat)).min().unwrap_or(0);
        let all = (round().map(|seat| view.hand_size(seat)))
            .chain(round().map(|seat| view.covered_count(seat)))
            .chain(round().map(|seat| (view.total(seat) - lowest) as usize))
            .chain([view.deals() - view.deal(), usize::from(view.duty().is_some())]);
        for (byte, figure) in figures.iter_mut().zip(all) {
            *byte = figure.try_into().unwrap_or(u8::MAX);
        }
        Ok(())
    }
}

const fn sets(seats: usize) -> usize {
    4 + 2 * seats
}

const fn observation_len(seats: usize) -> usize {
    CARDS * sets(seats) + 3 * seats + 2
}

#[inline]
fn number_of(card: Card) -> usize {
    card.suit() as usize * 13 + usize::from(card.rank().value() - 1)
}

/// By seat, the cards that it has played, and those that it has shown it does not hold.
fn read_history(view: &View<'_>) -> ([CardSet; MAX_SEATS], [CardSet; MAX_SEATS]) {
    let (mut played, mut lacking) = ([CardSet::EMPTY; MAX_SEATS], [CardSet::EMPTY; MAX_SEATS]);
    let mut table = Table::default();
    for event in view.history() {
        match event {
            Event::Played { seat, card } => {
                played[seat.index()].insert(card);
                table.lay(CardSet::of(card));
            }
            Event::Covered { seat } | Event::Passed { seat } => {
                lacking[seat.index()] = lacking[seat.index()] | table.open();
            }
            _ => {}
        }
    }
    (played, lacking)
}
