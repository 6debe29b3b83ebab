//! Reviewing games that have been played.

mod run;

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use clap::Args;
use common::Level;

use run::Run;
pub use run::judge;
use ui::{
    play::context::MatchContext,
    report::review::{notes::GameFile, subject::Subject},
    say,
    setup::seating::Seating,
    text::prefs::Prefs,
};

use super::game_flags::GameFlags;
use crate::{
    failure::{Failure, Result},
    storage::{collection::Visit, save_file, save_folder},
};

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  review\n  review game.jsonl --html game.html")]
pub struct ReviewArgs {
    /// A record, PGN, SGF or a number from `games`; - for standard input [default: the last game played]
    file: Option<PathBuf>,
    /// How deeply each move is looked at, from 1 to 8
    #[arg(long, value_name = "1..8")]
    level: Option<Level>,
    /// Write chess as PGN or Go as SGF, with the review among its notes
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the review as a page for a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Let --output and --html replace files that exist
    #[arg(long)]
    force: bool,
}

/// Reviews a record of a game that has no other format.
pub fn of_record<G: GameFlags>(prefs: &Prefs, args: &ReviewArgs) -> Result {
    if !G::HAS_REVIEW {
        return Err(Failure::Bad(say!(prefs, "review-no-rules")));
    }
    if args.output.is_some() {
        return Err(Failure::Usage(say!(prefs, "review-no-format")));
    }
    let path = args.path(prefs, G::COMMAND)?;
    let mut run = Run::new(prefs, args, &path)?;
    let done = with_match::<G>(prefs, &path, |end| run.review(&Subject::of_match(end)).map(drop));
    run.finish(done)
}

/// Reviews a record, or the games that `each_game` finds in a PGN or SGF file.
pub fn of_record_or_file<G: GameFlags + GameFile>(
    prefs: &Prefs,
    args: &ReviewArgs,
    each_game: impl FnOnce(&Path, Visit<'_, G::Tree>) -> Result,
) -> Result {
    let extension = args.output.as_deref().and_then(Path::extension);
    if extension.is_some_and(|it| !it.eq_ignore_ascii_case(G::EXTENSION)) {
        return Err(Failure::Usage(say!(prefs, "review-wrong-format", format = G::EXTENSION)));
    }
    let path = args.path(prefs, G::COMMAND)?;
    let mut run = Run::new(prefs, args, &path)?;
    let done = if save_file::is_record(&path) {
        with_match::<G>(prefs, &path, |end| {
            let tree = || G::read_export(&G::export(end, G::EXTENSION)?);
            run.review_with_notes(&Subject::of_match(end), tree)
        })
    } else {
        each_game(&path, &mut |game| {
            match game {
                Ok(tree) => {
                    run.review_with_notes(&G::subject(prefs, &tree), || Some(tree.clone()))?
                }
                Err(error) => run.skip(&error),
            }
            Ok(ControlFlow::Continue(()))
        })
    };
    run.finish(done)
}

fn with_match<G: GameFlags>(
    prefs: &Prefs,
    path: &Path,
    work: impl FnOnce(MatchContext<'_, G>) -> Result,
) -> Result {
    let record = save_file::open_record::<G>(prefs, path)?;
    let seating = Seating::recorded(prefs, record.players());
    work(MatchContext::new(prefs, record.played(), &seating))
}

impl ReviewArgs {
    /// The file to review, for a game whose command is `command`.
    pub fn path(&self, prefs: &Prefs, command: &str) -> Result<PathBuf> {
        match &self.file {
            Some(name) => save_folder::resolve(prefs, command, name),
            None => save_folder::last_played(prefs, command),
        }
    }
}
