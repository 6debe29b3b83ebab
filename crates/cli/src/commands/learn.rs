//! The `learn` command, which runs a game's lessons and stores the learner's progress.

use clap::Args;
use common::Seat;
use ui::{
    play::SeatedMatch,
    study::{
        learn::{Learning, Task},
        lessons::Progress,
    },
    text::Prefs,
};

use super::{
    GameFlags,
    engine::EngineArg,
    prompt::{self, PromptOptions},
};
use crate::{
    failure::{Failure, Result},
    storage::{Existing, SavedMatch, StudyFile},
    terminal::Console,
};

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  learn\n  learn 5")]
pub struct LearnArgs {
    /// The number of the lesson to begin with [default: choose from the list]
    lesson: Option<String>,
}

impl LearnArgs {
    pub fn run<G: GameFlags>(self, prefs: &Prefs) -> Result {
        run::<G>(prefs, &self.lesson.unwrap_or_default(), &mut Console::open(prefs))
    }
}

/// Runs the lessons from the number in `lesson`, or starts at their list if `lesson` is empty.
pub fn run<G: GameFlags>(prefs: &Prefs, lesson: &str, console: &mut Console) -> Result {
    let (file, progress) = StudyFile::open(prefs, G::COMMAND, "learn", Progress::read)?;
    let mut learning =
        Learning::<G>::new(prefs, progress, lesson).map_err(|it| Failure::Usage(it.message))?;
    while let Some(task) = console.converse(&mut learning)? {
        match task {
            Task::Store => file.write(prefs, &learning.progress)?,
            Task::Play(game, level) => {
                let seated = SeatedMatch::against_bots(prefs, *game, Seat::FIRST, level);
                let mut saved = SavedMatch::autosave(seated.context(), G::COMMAND);
                let options = PromptOptions {
                    flags: None,
                    existing: Existing::Keep,
                    engine: EngineArg::default(),
                };
                let seated = prompt::play(seated, &mut saved, &options, |_| Ok(()))?;
                learning.played(seated.context().played);
            }
        }
    }
    Ok(())
}
