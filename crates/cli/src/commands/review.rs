//! The `review` command, which judges the moves of recorded games and writes the reports.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use arena::review::{Choice, PlayedGame, ReviewError};
use clap::Args;
use common::{Level, Selection};
use ui::{
    files::{ReadOptions, RecordedGame},
    play::MatchContext,
    report::{
        collection::{self, PlayerSummary},
        review::{MakeReport, Report, Subject, notes, page, text},
    },
    say,
    setup::Seating,
    study::{SharedJudge, Verdicts, export, judge::failure},
    text::{Prefs, style},
};

use super::{GameFlags, engine::EngineArg, games};
use crate::{
    failure::{Failure, FileFault, Result},
    storage::{Destination, Existing, files, game_files, save_folder},
    terminal::{out, progress, signals},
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
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    engine: EngineArg,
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

pub fn run<G: GameFlags>(prefs: &Prefs, args: &ReviewArgs, options: ReadOptions) -> Result {
    let make_report = G::REPORT.ok_or_else(|| Failure::Bad(say!(prefs, "review-no-rules")))?;
    check_output(prefs, args, G::FORMAT.map(|format| format.extension))?;
    let path = args.path(prefs, G::COMMAND)?;
    let judge = args.engine.judge::<G>(prefs, args.level)?;
    let mut run = Run::new(prefs, args, &path, options.selection.clone())?;
    let games = game_files::read::<G>(prefs, &path, ReadOptions { is_scored: true, ..options });
    let done = games?.try_for_each(|numbered| match numbered? {
        (number, Ok(game)) => run.review(number, game, judge.clone(), make_report),
        (_, Err(error)) => run.skip(&error),
    });
    let summed_up = G::FORMAT.map_or(Ok(()), |format| run.sum_up(format.sides));
    run.finish(done.and(summed_up))
}

/// Refuses an `--output` that is not in the game's own format, which has this `extension`.
fn check_output(prefs: &Prefs, args: &ReviewArgs, extension: Option<&str>) -> Result {
    let Some(output) = &args.output else { return Ok(()) };
    let format = extension.ok_or_else(|| Failure::Usage(say!(prefs, "review-no-format")))?;
    if output.extension().is_some_and(|it| !it.eq_ignore_ascii_case(format)) {
        return Err(Failure::Usage(say!(prefs, "review-wrong-format", format)));
    }
    Ok(())
}

/// Judges the moves that are `wanted`, with a progress bar, unless `stop` is set first.
pub fn judge<G: GameFlags>(
    prefs: &Prefs,
    subject: &Subject<G>,
    wanted: &(dyn Fn(&Choice<G>) -> bool + Sync),
    stop: &AtomicBool,
) -> Result<Verdicts<G>> {
    let length = subject.length();
    let bar = progress::bar(prefs, length as u64);
    let review = subject.judge(prefs, wanted, &|share| {
        bar.set_position((share * length as f64) as u64);
        if stop.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    bar.finish_and_clear();
    review.map_err(|error| match error {
        ReviewError::Stopped => Failure::Interrupted,
        error => Failure::Bad(failure(prefs, &error)),
    })
}

/// The reviews of one file's games, and where they go.
struct Run<'a> {
    prefs: &'a Prefs,
    notes: Option<Destination>,
    page: Option<Destination>,
    /// Whether reports are printed. False if a file goes to standard output, or the pipe closed.
    prints: bool,
    selection: Selection,
    /// The games of the player whom `--player` names.
    played: Vec<PlayedGame>,
    reviewed: u64,
    skipped: u64,
}

impl<'a> Run<'a> {
    fn new(prefs: &'a Prefs, args: &ReviewArgs, path: &Path, selection: Selection) -> Result<Self> {
        if let (Some(notes), Some(page)) = (&args.output, &args.html)
            && Destination::is_same(notes, page)
        {
            return Err(Failure::Usage(say!(prefs, "review-one-output")));
        }
        files::protect(path);
        let open = |path: &Path| Destination::open(path, Existing::by_force(args.force));
        let notes = args.output.as_deref().map(open).transpose()?;
        let page = args.html.as_deref().map(open).transpose()?;
        let prints = !notes.iter().chain(&page).any(|file| matches!(file, Destination::Printed));
        Ok(Self {
            prefs,
            notes,
            page,
            prints,
            selection,
            played: Vec::new(),
            reviewed: 0,
            skipped: 0,
        })
    }

    /// Reports a game that cannot be reviewed. The run goes on.
    fn skip(&mut self, error: &str) -> Result {
        self.skipped += 1;
        out::error(self.prefs, error);
        Ok(())
    }

    /// Judges a game, and prints and writes its report.
    fn review<G: GameFlags>(
        &mut self,
        number: u64,
        game: RecordedGame<G>,
        move_judge: Option<SharedJudge<G>>,
        make_report: MakeReport<G>,
    ) -> Result {
        let most = if self.page.is_some() { page::MOST_ACTIONS } else { usize::MAX };
        let (prefs, most) = (self.prefs, most.min(G::KIND.most_actions()));
        let export = game.record.as_ref().filter(|_| self.notes.is_some()).and_then(|record| {
            export::tree(MatchContext::new(prefs, record.played(), &Seating::of(prefs, &game)))
        });
        let mut subject = Subject::of_file(prefs, game);
        if subject.length() > most {
            let id =
                if most == page::MOST_ACTIONS { "review-page-too-long" } else { "review-too-long" };
            return self.skip(&say!(prefs, id, number, most = style::count(most as u64)));
        }
        subject.judge = move_judge;
        let review = judge(prefs, &subject, &|_| true, &signals::stop_flag())?;
        self.report(number, &make_report(prefs, &subject, &review, self.page.is_some()))?;
        let seat = self.selection.seat(subject.tree.players());
        self.played
            .extend(seat.map(|seat| collection::reviewed(prefs, number, &subject, &review, seat)));
        let Some(file) = &mut self.notes else { return Ok(()) };
        let annotated = notes::annotated(prefs, subject, export, &review);
        annotated.map_or(Ok(()), |text| file.write(&(text + "\n")))
    }

    fn report(&mut self, number: u64, report: &Report) -> Result {
        let prefs = self.prefs;
        if let Some(file) = &mut self.page {
            if self.reviewed == 0 {
                file.write(&page::head(prefs, &report.title))?;
            }
            file.write(&page::game(prefs, number, report))?;
        }
        self.reviewed += 1;
        let printed = match (self.prints, prefs.is_json()) {
            (false, _) => Ok(()),
            (true, true) => out::json(&report.json(number)),
            (true, false) => {
                let heading = prefs.paint(style::FAINT, say!(prefs, "review-game", number));
                let heading = if number > 1 { format!("\n{heading}\n") } else { String::new() };
                out::line(heading + &text::screens(prefs, report).join("\n\n"))
            }
        };
        // A closed pipe is no reason to leave a file unwritten.
        if printed == Err(Failure::Closed) && (self.notes.is_some() || self.page.is_some()) {
            self.prints = false;
            return Ok(());
        }
        printed
    }

    /// Reports on the player across the games, if there were several.
    fn sum_up(&mut self, sides: [&str; 2]) -> Result {
        if self.played.len() < 2 {
            return Ok(());
        }
        let summary = PlayerSummary::new(self.prefs, sides, &self.played);
        self.page.iter_mut().try_for_each(|file| file.write(&summary.html()))?;
        if self.prints { games::print_summary(self.prefs, &summary) } else { Ok(()) }
    }

    /// Gives the output files their names. After an error a new file keeps the finished games.
    fn finish(self, done: Result) -> Result {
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
        done.and(if self.skipped > 0 || self.reviewed == 0 {
            Err(Failure::Negative)
        } else {
            Ok(())
        })
    }
}
