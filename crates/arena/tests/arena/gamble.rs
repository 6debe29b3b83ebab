//! A tiny game with a hidden coin, whose true values can be worked out by hand.

use std::{convert::Infallible, fmt, str::FromStr};

use parlor_arena::common::{
    Game, Outcome, RefusalKind, Refused, Rng, Sample, Score, Seat, Seed, Turn, View,
};

/// Seat 0 takes one action, and then seat 1 takes one if it was `dare`.
///
/// `share` splits the win and `fold` loses it. `heads` wins if a hidden coin shows heads, which it
/// does three times in four, and `tails` if not. After `dare`, seat 1 wins by `share` and loses by
/// anything else, so `dare` is good only against random play.
#[derive(Clone, Debug)]
pub struct Gamble<const PEEKS: bool = false> {
    is_heads: bool,
    plays: Vec<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    Share,
    Fold,
    Heads,
    Tails,
    Dare,
}

const PLAYS: [Play; 5] = [Play::Share, Play::Fold, Play::Heads, Play::Tails, Play::Dare];

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl FromStr for Play {
    type Err = Refused;

    fn from_str(text: &str) -> Result<Self, Refused> {
        let play = PLAYS.into_iter().find(|play| play.to_string() == text);
        play.ok_or(Refused::new(RefusalKind::Unreadable, "no_play"))
    }
}

#[derive(serde::Serialize)]
pub struct Sight<'a, const PEEKS: bool>(#[serde(skip)] &'a Gamble<PEEKS>, Seat, usize);

impl<const PEEKS: bool> View for Sight<'_, PEEKS> {
    type Action = Play;

    fn legal_actions(&self) -> Option<Vec<Play>> {
        Some(PLAYS.into_iter().filter(|_| self.0.may_act(self.1)).collect())
    }
}

impl<const PEEKS: bool> Game for Gamble<PEEKS> {
    const NAME: &'static str = "gamble";
    type Config = ();
    type ConfigError = Infallible;
    type Action = Play;
    type View<'a> = Sight<'a, PEEKS>;
    type Event = ();
    type Events = [(); 0];
    type Error = Refused;

    fn new(_: &(), seed: Seed) -> Result<Self, Infallible> {
        Ok(Self { is_heads: seed.chance().below(4) > 0, plays: Vec::new() })
    }

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        match self.plays[..] {
            [] => Turn::Seat(Seat::new(0)),
            [Play::Dare] => Turn::Seat(Seat::new(1)),
            _ => Turn::Over,
        }
    }

    fn view(&self, seat: Seat) -> Sight<'_, PEEKS> {
        Sight(self, seat, self.plays.len())
    }

    fn apply(&mut self, seat: Seat, play: Play) -> Result<[(); 0], Refused> {
        self.turn().require(seat)?;
        self.plays.push(play);
        Ok([])
    }

    fn outcome(&self) -> Option<Outcome> {
        let winners = match self.plays[..] {
            [] | [Play::Dare] => return None,
            [Play::Share] => vec![0, 1],
            [Play::Heads] => vec![u8::from(!self.is_heads)],
            [Play::Tails] => vec![u8::from(self.is_heads)],
            [Play::Fold] | [Play::Dare, Play::Share] => vec![1],
            _ => vec![0],
        };
        Some(Outcome::new(winners.into_iter().map(Seat::new), [Score::new(0); 2], "played"))
    }
}

impl<const PEEKS: bool> Sample for Gamble<PEEKS> {
    fn sample(view: &Sight<'_, PEEKS>, rng: &mut Rng) -> Self {
        let is_shown = matches!(view.0.plays[..], [Play::Heads | Play::Tails]);
        let is_heads = if PEEKS || is_shown { view.0.is_heads } else { rng.below(4) > 0 };
        Self { is_heads, ..view.0.clone() }
    }
}
