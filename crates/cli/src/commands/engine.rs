//! `--engine`: an outside program judges the moves.

use std::{env, path::Path};

use clap::Args;
use common::Level;
use engines::Engine;
use ui::{
    say,
    setup::players,
    study::{SharedJudge, judge},
    text::{Prefs, style},
};

use super::GameFlags;
use crate::{
    failure::{Failure, Result},
    storage::files,
    terminal::signals,
};

#[derive(Args, Clone, Debug, Default)]
#[group(skip)]
pub struct EngineArg {
    /// Let another program judge the moves: uci:COMMAND in chess, gtp:COMMAND in Go
    #[arg(long, value_name = "ENGINE")]
    engine: Option<String>,
}

impl EngineArg {
    /// The judge of moves: the outside engine, which is started here, or else the game's search.
    pub fn judge<G: GameFlags>(
        &self,
        prefs: &Prefs,
        level: Option<Level>,
    ) -> Result<Option<SharedJudge<G>>> {
        let Some(given) = self.given::<G>() else { return Ok(G::judge(level)) };
        let own = G::judge(level).filter(|_| G::KIND.is_board());
        let own = own.ok_or_else(|| Failure::Usage(say!(prefs, "engine-unused")))?;
        let name = style::excerpt(&given, 200);
        let unreadable = |_| Failure::Usage(say!(prefs, "engine-unreadable", engine = name));
        let engine: Engine = given.parse().map_err(unreadable)?;
        // Any word of the command may name a script or a model, which no output may replace.
        let command = given.split_once(':').and_then(|(_, it)| players::split_command(it));
        command.iter().flatten().for_each(|word| files::protect(Path::new(word)));
        signals::kill_programs_before_dying();
        let failed = |error| Failure::Bad(format!("{name}: {}", judge::failure(prefs, &error)));
        let evaluator = engine.evaluator::<G>(level).map_err(failed)?;
        Ok(Some(own.with_evaluator(Box::new(move || Box::new(evaluator.clone())))))
    }

    /// The engine named by `--engine`, else by `PARLOR_CHESS_ENGINE` or `PARLOR_GO_ENGINE`, if any.
    pub fn given<G: GameFlags>(&self) -> Option<String> {
        let variable = format!("PARLOR_{}_ENGINE", G::NAME.to_uppercase());
        let usual = || G::FORMAT.and(env::var(variable).ok());
        self.engine.clone().or_else(usual).filter(|engine| !engine.trim().is_empty())
    }
}
