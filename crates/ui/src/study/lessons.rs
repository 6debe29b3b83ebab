//! The lessons of a game, and which of them have been done.
//!
//! Their positions are a PGN or SGF file in `lessons/`, and their words are in the catalogues.
//!
//! **Stability:** [`Progress`] is format 1, which every later release must read.

use std::{collections::BTreeSet, path::Path};

use common::{GameTree, Problem};
use serde::{Deserialize, Serialize};

use crate::{
    files::{Format, Found, OpenFile, ReadOptions, records},
    say,
    setup::GameSetup,
    text::Prefs,
};

const FORMAT: u64 = 1;

pub struct Lesson<G: GameSetup> {
    /// The lesson's name in the catalogue and in the stored progress, such as `en-passant`.
    pub id: String,
    pub exercises: Vec<Exercise<G>>,
}

pub enum Exercise<G: GameSetup> {
    /// Find the move, or the moves.
    Solve(Problem<G>),
    /// Answer with a number or a point, about the position after these actions.
    Question { config: G::Config, actions: Vec<G::Action>, answer: String },
    /// Play a game against the computer. Unless `must_win`, any result completes the exercise.
    Game { config: G::Config, must_win: bool },
}

/// The lessons of a game, in order. Only chess and Go have any.
pub fn all<G: GameSetup>(prefs: &Prefs) -> Vec<Lesson<G>> {
    let (mut lessons, Some(format)) = (Vec::<Lesson<G>>::new(), G::FORMAT) else { return vec![] };
    let bytes = Box::new(format.lessons.as_bytes());
    let file = OpenFile::new(prefs, Path::new("lessons"), bytes, ReadOptions::default());
    for found in (format.read)(file).flatten() {
        let Found::Game(_, entry) = found else { continue };
        let Ok(tree) = entry.game.map(|game| game.tree) else { continue };
        let id = tree.tag("Event").or(tree.tag("EV")).unwrap_or_default();
        if lessons.last().is_none_or(|lesson| lesson.id != id) {
            lessons.push(Lesson { id: id.to_owned(), exercises: Vec::new() });
        }
        if let Some(lesson) = lessons.last_mut() {
            lesson.exercises.extend(exercise(&format, &tree));
        }
    }
    lessons
}

fn exercise<G: GameSetup>(format: &Format<G>, tree: &GameTree<G>) -> Option<Exercise<G>> {
    let first_move = tree.mainline().next();
    let config = first_move.and_then(|it| it.config_before()).unwrap_or(tree.config().clone());
    Some(match (tree.tag("Goal")?, tree.tag("Answer")) {
        (goal @ ("play" | "win"), _) => Exercise::Game { config, must_win: goal == "win" },
        (_, Some(answer)) => {
            let actions = tree.mainline().filter_map(|it| Some(it.action()?.1.clone())).collect();
            Exercise::Question { config, actions, answer: answer.to_owned() }
        }
        _ => Exercise::Solve((format.problems)(tree).pop()?.ok()?),
    })
}

impl<G: GameSetup> Lesson<G> {
    /// The lesson's title, or with a `suffix` such as `-text` or `-1`, another of its messages.
    pub fn words(&self, prefs: &Prefs, suffix: &str) -> String {
        say!(prefs, format!("{}-lesson-{}{suffix}", G::NAME, self.id))
    }
}

/// The lessons that a learner has finished, as `learn` stores them.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: u64,
    /// The lessons that were done, by name. A name that this release does not know is kept.
    pub done: BTreeSet<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { format: FORMAT, done: BTreeSet::new() }
    }
}

impl Progress {
    /// Reads what [`Serialize`] wrote, or says what is wrong with it.
    pub fn read(prefs: &Prefs, bytes: &[u8]) -> Result<Self, String> {
        records::stored(prefs, bytes, FORMAT, "learn-damaged")
    }
}
