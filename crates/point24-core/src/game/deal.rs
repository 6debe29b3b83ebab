//! Dealing a round.
//!
//! **Stability:** the cards that a stream deals are frozen.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::{ControlFlow, RangeInclusive};

use common::{Card, Deck, Rank, Rng, Seed, Suit};

use super::config::{Config, ConfigError, Deals};
use crate::{
    countdown,
    difficulty::{self, Grade},
    hand::Hand,
    rules::Rules,
    solver::is_solvable_without_negation,
};

/// After so many unfit hands, the fit ones are rare enough that listing them is quicker.
const SHUFFLES: usize = 500;

const LARGE_TILES: [u32; 4] = [25, 50, 75, 100];
const COUNTDOWN_TARGETS: RangeInclusive<usize> = 101..=999;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Deal {
    pub(super) hand: Hand,
    pub(super) target: i64,
    /// The cards as they came from the deck, if they did.
    pub(super) faces: Option<[Card; 4]>,
}

impl Config {
    /// So many different hands with their targets, as for a worksheet. Each has a solution, and is
    /// of the config's grade if it names one. A smaller count gives the first of the same hands.
    ///
    /// ```
    /// use point24_core::{Config, common::Seed, is_solvable};
    ///
    /// let hands = Config::school().deal(20, Seed::new(7))?;
    /// assert!(hands.iter().all(|(hand, target)| is_solvable(hand, *target)));
    /// # Ok::<(), point24_core::ConfigError>(())
    /// ```
    pub fn deal(&self, count: usize, seed: Seed) -> Result<Vec<(Hand, i64)>, ConfigError> {
        self.check_limits()?;
        let deals = if let Deals::Graded(_) = self.deals() {
            self.deals().clone()
        } else {
            Deals::Solvable
        };
        let (config, mut rng) = (self.clone().with_deals(deals), seed.chance());
        let mut deals = Vec::new();
        if self.rules() == Rules::Countdown {
            if count > Self::MAX_DEALT {
                return Err(ConfigError::TooFewHands { most: Self::MAX_DEALT });
            }
            let mut seen = BTreeSet::new();
            while deals.len() < count {
                let deal = Deal::of_tiles(&config, &mut rng);
                deals.extend(seen.insert(Vec::from(deal.hand.sorted())).then_some(deal));
            }
        } else {
            let mut fit = fit_hands(&config);
            rng.shuffle(&mut fit);
            deals.extend(fit.into_iter().map(|mut cards| {
                rng.shuffle(&mut cards);
                Deal::of_cards(cards, &config)
            }));
        }
        match deals.len() {
            most if most >= count => {
                Ok(deals.into_iter().take(count).map(|deal| (deal.hand, deal.target)).collect())
            }
            0 => Err(ConfigError::NoSuchHand { target: self.target() }),
            most => Err(ConfigError::TooFewHands { most }),
        }
    }

    pub(super) fn first_deal(&self, rng: &mut Rng) -> Result<Deal, ConfigError> {
        Deal::draw(self, rng).ok_or(ConfigError::NoSuchHand { target: self.target() })
    }
}

impl Deal {
    /// The next hand, or `None` if the deck holds none that the config allows.
    pub(super) fn draw(config: &Config, rng: &mut Rng) -> Option<Self> {
        if let Deals::Fixed(hand) = config.deals() {
            return Some(Self { hand: hand.clone(), target: config.target(), faces: None });
        }
        if config.rules() == Rules::Countdown {
            return Some(Self::of_tiles(config, rng));
        }
        let fits = |cards: &[Card; 4]| fits(&Hand::of_cards(*cards), config);
        let cards =
            (0..SHUFFLES).filter_map(|_| top_four(config, rng)).find(fits).or_else(|| {
                let mut cards = *rng.pick(&fit_hands(config))?;
                rng.shuffle(&mut cards);
                Some(cards)
            })?;
        Some(Self::of_cards(cards, config))
    }

    fn of_cards(cards: [Card; 4], config: &Config) -> Self {
        Self { hand: Hand::of_cards(cards), target: config.target(), faces: Some(cards) }
    }

    /// Six tiles, and one of the targets that the config allows for them. Few sixes have none.
    fn of_tiles(config: &Config, rng: &mut Rng) -> Self {
        loop {
            let mut tiles: Vec<_> = LARGE_TILES.into_iter().chain(1..=10).chain(1..=10).collect();
            rng.shuffle(&mut tiles);
            let hand = Hand::of_checked(tiles.into_iter().take(6));
            if let Some(&target) = rng.pick(&fit_targets(&hand, config.deals())) {
                return Self { hand, target: target as i64, faces: None };
            }
        }
    }
}

fn fit_targets(tiles: &Hand, deals: &Deals) -> Vec<usize> {
    if *deals == Deals::Any {
        return COUNTDOWN_TARGETS.collect();
    }
    let mut fewest = [None; *COUNTDOWN_TARGETS.end() + 1];
    let _ = countdown::each_value::<()>(tiles, |value, numbers| {
        if let Some(fewest) = usize::try_from(value).ok().and_then(|value| fewest.get_mut(value)) {
            fewest.get_or_insert(numbers);
        }
        ControlFlow::Continue(())
    });
    let fits = |numbers| match deals {
        Deals::Graded(grade) => Grade::of(countdown::difficulty(numbers)) == *grade,
        _ => true,
    };
    COUNTDOWN_TARGETS.filter(|&target| fewest[target].is_some_and(fits)).collect()
}

fn fit_hands(config: &Config) -> Vec<[Card; 4]> {
    let is_in_the_deck = |cards: &[Card; 4]| cards.iter().all(|card| is_in_the_deck(*card, config));
    every_hand()
        .filter(is_in_the_deck)
        .filter(|&cards| fits(&Hand::of_cards(cards), config))
        .collect()
}

fn is_in_the_deck(card: Card, config: &Config) -> bool {
    card.rank().value() <= config.max_card()
}

fn fits(hand: &Hand, config: &Config) -> bool {
    match config.deals() {
        Deals::Any | Deals::Fixed(_) => true,
        Deals::Solvable => is_solvable_without_negation(hand, config.target()),
        Deals::Graded(grade) => {
            difficulty::without_negation(hand, config.target()).map(Grade::of) == Some(*grade)
        }
    }
}

fn top_four(config: &Config, rng: &mut Rng) -> Option<[Card; 4]> {
    let mut deck = Deck::shuffled(rng).filter(|&card| is_in_the_deck(card, config));
    Some([deck.next()?, deck.next()?, deck.next()?, deck.next()?])
}

/// The 1,820 choices of four ranks, each in the four suits.
fn every_hand() -> impl Iterator<Item = [Card; 4]> {
    let from = |lowest: Rank| Rank::all().filter(move |&rank| rank >= lowest);
    Rank::all()
        .flat_map(move |a| from(a).map(move |b| (a, b)))
        .flat_map(move |(a, b)| from(b).map(move |c| (a, b, c)))
        .flat_map(move |(a, b, c)| from(c).map(move |d| [a, b, c, d]))
        .map(|ranks| core::array::from_fn(|place| Card::new(Suit::ALL[place], ranks[place])))
}
