//! Pac-Man with a health bar.

pub mod flags;
mod keys;
mod maze;
pub mod real_time;
mod scores;

use clap::Subcommand;
use pacman_core::PacmanGame;
use ui::{play::SeatedMatch, say, text::Prefs};

use crate::{
    failure::Result,
    terminal::{Console, out},
};

#[derive(Subcommand)]
pub enum Tool {
    /// Check a maze file, and draw it
    Maze(maze::Args),
    /// List the high scores
    #[command(after_help = "Example:\n  pacman-game scores --json")]
    Scores,
}

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Maze(args) => maze::run(prefs, &args),
        Tool::Scores => scores::list(prefs),
    }
}

/// Enters the score in the high scores and prints its rank. Returns whether it earned a place.
pub fn enter_score(seated: &SeatedMatch<PacmanGame>) -> Result<bool> {
    let prefs = seated.context().prefs;
    let rank = scores::enter(prefs, seated).unwrap_or_else(|failure| {
        out::warn(prefs, scores::not_kept(prefs, &failure));
        None
    });
    rank.map_or(Ok(false), |rank| {
        out::line(say!(prefs, "pacman-rank-and-list", rank)).map(|()| true)
    })
}

/// Enters the score, and asks for a name if it earned a place and the player gave none.
pub fn enter_and_name(seated: &SeatedMatch<PacmanGame>) -> Result {
    let prefs = seated.context().prefs;
    let prompt = say!(prefs, "pacman-your-name", name = "");
    if enter_score(seated)?
        && scores::is_nameless(seated)
        && let Some(name) = Console::open(prefs).question(&prompt, &|name| Ok(name.to_owned()))?
        && let Err(failure) = scores::name(seated, &name)
    {
        out::warn(prefs, scores::not_kept(prefs, &failure));
    }
    Ok(())
}
