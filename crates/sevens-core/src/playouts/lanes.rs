//! The rules of a turn, as loops with no branch over one word for each game, which the compiler
//! turns into vector instructions. A set of cards is its [bits](CardSet::bits).

// One index steps through several arrays, as one vector instruction will.
#![allow(clippy::needless_range_loop)]

use common::{CardSet, Seat, Seed};

use crate::{
    hands::{Hands, MAX_SEATS},
    rules::Rules,
    table::SEVEN_OF_SPADES,
};

/// How many games are played together.
pub(super) const LANES: usize = 32;

type Lanes = [u64; LANES];

const SEVENS: u64 = 0x0080_0080_0080_0080;

/// Each of the four runs is open at two ends at most.
const MOST_PLAYABLE: usize = 8;

pub(super) struct Matches {
    seeds: [Seed; LANES],
    /// How many actions each game has had.
    pub plies: Lanes,
}

/// One place in the order of play, which begins with the holder of the seven of spades.
#[derive(Clone, Copy)]
struct Place {
    seats: Lanes,
    hands: Lanes,
}

impl Matches {
    pub fn new(seeds: [Seed; LANES]) -> Self {
        Self { seeds, plies: [0; LANES] }
    }

    /// Plays out a deal of each match, and gives the cards that reached the table.
    #[inline(always)]
    pub fn play_deal(&mut self, rules: Rules, hands: &[Hands; LANES]) -> [CardSet; LANES] {
        let seats = hands[0].seats();
        let mut places = [Place { seats: [0; LANES], hands: [0; LANES] }; MAX_SEATS];
        for (lane, hands) in hands.iter().enumerate() {
            let mut seat = hands.holder(SEVEN_OF_SPADES);
            for place in &mut places[..seats] {
                (place.seats[lane], place.hands[lane]) =
                    (seat.index() as u64, hands.of(seat).bits());
                seat = seat.next(seats);
            }
        }
        // The first turn has no choice.
        let mut tables = [CardSet::of(SEVEN_OF_SPADES).bits(); LANES];
        for lane in 0..LANES {
            places[0].hands[lane] ^= tables[lane];
            self.plies[lane] += 1;
        }
        let mut in_play = [u64::MAX; LANES];
        match rules {
            Rules::Taiwan => {
                for turn in 1..52 {
                    let (place, held) = (&mut places[turn % 4], 13 - turn / 4);
                    self.take_turn::<true>(place, &mut tables, &mut in_play, held);
                }
            }
            Rules::FanTan => {
                for place in (0..seats).cycle().skip(1) {
                    let place = &mut places[place];
                    self.take_turn::<false>(place, &mut tables, &mut in_play, MOST_PLAYABLE);
                    if in_play.iter().fold(0, |any, lane| any | lane) == 0 {
                        break;
                    }
                }
            }
        }
        tables.map(CardSet::from_bits)
    }

    /// One who cannot play `COVERS` a card, or else passes. Nobody has over `most` to choose from.
    /// A lane of `in_play` is all ones until a deal of Fan Tan ends, and then zero.
    #[inline(always)]
    fn take_turn<const COVERS: bool>(
        &mut self,
        place: &mut Place,
        tables: &mut Lanes,
        in_play: &mut Lanes,
        most: usize,
    ) {
        let (mut playable, mut choices, mut skips) = ([0; LANES], [0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let (hand, table) = (place.hands[lane], tables[lane]);
            playable[lane] = hand & (table << 1 | table >> 1 | SEVENS) & in_play[lane];
            choices[lane] = if COVERS && playable[lane] == 0 { hand } else { playable[lane] };
            let seat = Seat::new(place.seats[lane] as u8);
            let draw = self.seeds[lane].bot(seat, self.plies[lane]).next_u64();
            skips[lane] = below(draw, choices[lane].count_ones());
        }
        for skipped in 1..most as u64 {
            for lane in 0..LANES {
                choices[lane] &= choices[lane].wrapping_sub(u64::from(skipped <= skips[lane]));
            }
        }
        for lane in 0..LANES {
            let card = choices[lane] & choices[lane].wrapping_neg();
            place.hands[lane] ^= card;
            tables[lane] |= card & playable[lane];
            self.plies[lane] += in_play[lane] & 1;
            if !COVERS && place.hands[lane] == 0 {
                in_play[lane] = 0;
            }
        }
    }
}

/// What [`Rng::below`](common::Rng::below) makes of a draw, with no product over 64 bits.
#[inline(always)]
fn below(draw: u64, bound: u32) -> u64 {
    let (high, low, bound) = (draw >> 32, draw & 0xffff_ffff, u64::from(bound));
    (high * bound + ((low * bound) >> 32)) >> 32
}
