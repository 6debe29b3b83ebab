//! The flags that end games between chess engines early.

use arena::Adjudication;
use clap::value_parser;
use ui::{
    say,
    setup::{PlayerSpec, Protocol},
    text::Prefs,
};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
#[group(skip)]
pub struct AdjudicationArgs {
    /// Give the game to the engine that both see ahead by at least CP centipawns
    #[arg(long, value_name = "CP", value_parser = value_parser!(u32).range(1..))]
    resign_score: Option<u32>,
    /// For how many moves in a row both must see that
    #[arg(long, value_name = "N", default_value_t = 3, requires = "resign_score")]
    resign_moves: u32,
    /// Draw a game that both engines see within CP centipawns of level
    #[arg(long, value_name = "CP")]
    draw_score: Option<u32>,
    /// For how many moves in a row both must see that
    #[arg(long, value_name = "N", default_value_t = 8, requires = "draw_score")]
    draw_moves: u32,
    /// Draw by the scores only after this many moves
    #[arg(long, value_name = "N", default_value_t = 40, requires = "draw_score")]
    draw_after: u32,
    /// Draw a game that is not over after N moves by each side
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_moves: Option<u32>,
}

impl AdjudicationArgs {
    /// The adjudication that the flags ask for. Limits on scores need all `players` to be engines.
    pub fn rules(&self, prefs: &Prefs, players: &[PlayerSpec]) -> Result<Adjudication> {
        let is_engine =
            |player: &PlayerSpec| matches!(player, PlayerSpec::Outside(Protocol::Uci, _));
        let has_scores = players.len() >= 2 && players.iter().all(is_engine);
        if self.resign_score.or(self.draw_score).is_some() && !has_scores {
            return Err(Failure::Usage(say!(prefs, "run-needs-scores")));
        }
        let mut rules = Adjudication::default();
        if let Some(score) = self.resign_score {
            rules = rules.with_resignation(score, self.resign_moves);
        }
        if let Some(score) = self.draw_score {
            rules = rules.with_draw(score, self.draw_moves, self.draw_after);
        }
        Ok(self.max_moves.map_or(rules, |moves| rules.with_max_moves(moves)))
    }
}
