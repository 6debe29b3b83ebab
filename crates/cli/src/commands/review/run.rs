use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use arena::review::Review;
use common::Level;
use ui::{
    report::review::{
        game_report::GameReport,
        notes::{self, GameFile},
        page,
        subject::Subject,
        text,
    },
    say,
    text::{prefs::Prefs, style},
};

use super::ReviewArgs;
use crate::{
    failure::{Failure, FileFault, Result},
    storage::{
        destination::Destination,
        files::{self, Existing},
    },
    terminal::{out, progress, signals},
};

/// Judges a game's moves with a progress bar, unless `stop` is set first.
pub fn judge<G: GameReport>(
    prefs: &Prefs,
    subject: &Subject<'_, G>,
    level: Option<Level>,
    stop: &AtomicBool,
) -> Result<Review<G::Action>> {
    let bar = progress::bar(prefs, subject.length as u64);
    let review = subject.judge(level, || {
        bar.inc(1);
        if stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    bar.finish_and_clear();
    review.ok_or(Failure::Interrupted)
}

/// The reviews of one file's games, and where they go.
pub(super) struct Run<'a> {
    prefs: &'a Prefs,
    level: Option<Level>,
    notes: Option<Destination>,
    page: Option<Destination>,
    /// False if standard output is taken by a file, or is read no more.
    prints: bool,
    reviewed: u64,
    skipped: u64,
}

impl<'a> Run<'a> {
    pub fn new(prefs: &'a Prefs, args: &ReviewArgs, path: &Path) -> Result<Self> {
        if let (Some(notes), Some(page)) = (&args.output, &args.html)
            && Destination::is_same(notes, page)
        {
            return Err(Failure::Usage(say!(prefs, "review-one-output")));
        }
        files::protect(path);
        let open = |path: &Option<PathBuf>| {
            path.as_deref()
                .map(|path| Destination::open(path, Existing::by_force(args.force)))
                .transpose()
        };
        let (notes, page) = (open(&args.output)?, open(&args.html)?);
        let prints = !notes.iter().chain(&page).any(|file| matches!(file, Destination::Printed));
        Ok(Self { prefs, level: args.level, notes, page, prints, reviewed: 0, skipped: 0 })
    }

    pub fn skip(&mut self, error: &str) {
        self.skipped += 1;
        out::error(self.prefs, error);
    }

    /// Judges a game, and prints and writes its report. One that is too long is skipped.
    pub fn review<G: GameReport>(
        &mut self,
        subject: &Subject<'_, G>,
    ) -> Result<Option<Review<G::Action>>> {
        let (prefs, number) = (self.prefs, self.reviewed + self.skipped + 1);
        if subject.length > G::MOST_ACTIONS {
            let most = style::count(G::MOST_ACTIONS as u64);
            self.skip(&say!(prefs, "review-too-long", number = number, most = most));
            return Ok(None);
        }
        let review = judge(prefs, subject, self.level, &signals::stop_flag())?;
        let report = G::report(prefs, subject, &review, self.page.is_some());
        if let Some(file) = &mut self.page {
            if self.reviewed == 0 {
                file.write(&page::head(prefs, &report.title))?;
            }
            file.write(&page::game(prefs, &report))?;
        }
        self.reviewed += 1;

        let printed = match (self.prints, prefs.is_json()) {
            (false, _) => Ok(()),
            (true, true) => out::json(&report.json(number)),
            (true, false) => {
                let heading =
                    prefs.paint(style::FAINT, say!(prefs, "review-game", number = number));
                let heading = if number > 1 { format!("\n{heading}\n") } else { String::new() };
                out::line(heading + &text::screens(prefs, &report).join("\n\n"))
            }
        };
        match printed {
            Err(Failure::Closed) if self.notes.is_some() || self.page.is_some() => {
                self.prints = false
            }
            other => other?,
        }
        Ok(Some(review))
    }

    pub fn review_with_notes<G: GameReport + GameFile>(
        &mut self,
        subject: &Subject<'_, G>,
        tree: impl FnOnce() -> Option<G::Tree>,
    ) -> Result {
        if let Some(review) = self.review(subject)?
            && let Some(file) = &mut self.notes
            && let Some(mut tree) = tree()
        {
            notes::write_into(self.prefs, &mut tree, subject, &review);
            file.write(&(G::written(&tree) + "\n"))?;
        }
        Ok(())
    }

    /// Puts the files in place. New ones keep the games that are done, whatever stopped the rest.
    pub fn finish(self, done: Result) -> Result {
        let is_write_fault = matches!(done, Err(Failure::File(_, FileFault::Write(_))));
        if self.reviewed > 0 && !is_write_fault {
            let is_whole = done.is_ok() && self.skipped == 0;
            for file in self.notes.into_iter().chain(self.page) {
                file.finish(self.prefs, is_whole)?;
            }
        }
        if done == Err(Failure::Interrupted) {
            out::note(say!(self.prefs, "review-interrupted", games = self.reviewed));
        }
        done.and(if self.skipped > 0 { Err(Failure::Negative) } else { Ok(()) })
    }
}
