//! The report on a game of choices.

use arena::review::{Choice, Grade, Judgement, Review};
use common::Seat;
use serde_json::{Value, json};

use super::{
    game_report::{GameReport, Marked, carried_out},
    model::{Chart, Moment, Report, Step},
    subject::Subject,
};
use crate::{
    say,
    study::game_review::{self, grade_mark, grade_name},
    study::judge::{Verdict, Verdicts},
    text::prefs::Prefs,
};

const KEY_MOMENTS: usize = 3;
const ERRORS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

pub fn report<G: GameReport>(
    prefs: &Prefs,
    subject: &Subject<G>,
    review: &Verdicts<G>,
    is_for_page: bool,
) -> Report {
    let reader = subject.reader();
    let writer = Writer { prefs, subject, reader };
    let key = key_moments(subject, review);
    let mut report = begin(prefs, subject);
    let (mut moves, mut chances, mut is_partial) = (Vec::new(), Vec::new(), false);

    let nodes = subject.tree.mainline().filter(|node| node.action().is_some());
    let comments: Vec<_> = nodes.map(|node| node.comment()).collect();
    let mut choices = subject.moves().zip(1..).peekable();
    while let Some((choice, ply)) = choices.next() {
        let judged = review.at(choice.index());
        is_partial |= subject.hides(&choice);
        moves.push(writer.json(ply, &choice, judged));
        let chance = judged.and_then(|judged| writer.chances(judged));
        let result = choices.peek().is_none().then(|| writer.share_after(&choice)).flatten();
        chances.push(
            result.map(|share| [chance.map_or(share, |[before, _]| before), share]).or(chance),
        );
        if let Some(judged) = judged.filter(|_| key.contains(&choice.index())) {
            report.moments.push(writer.moment(ply, &choice, judged));
        }
        if is_for_page {
            let next = choices.peek().map(|(next, _)| next.game());
            writer.add_step(&mut report, &choice, judged, next, comments[choice.index()]);
        }
    }

    let caption = say!(prefs, "review-chart", name = subject.names[reader.index()]);
    report.chart = course(&chances).map(|chances| Chart { caption, chances });
    report.table = table(prefs, subject, review);
    let has_no_error = report.moments.is_empty() && !review.moves().is_empty();
    report.remarks.extend(has_no_error.then(|| say!(prefs, "review-no-errors")));
    report.remarks.extend(is_partial.then(|| say!(prefs, "review-hidden")));
    let plies: Value = report.moments.iter().map(|moment| moment.step).collect();
    report.fields =
        vec![("moves", moves.into()), ("seats", seats(subject, review)), ("key_moments", plies)];
    if let Some([eco, name]) = G::FORMAT.and_then(|format| (format.opening)(prefs, &subject.tree)) {
        report.remarks.insert(0, say!(prefs, "review-opening", eco = eco, opening = name));
        report.fields.push(("opening", serde_json::json!({"eco": eco, "name": name})));
    }
    report
}

/// A report with no more than who played and how it ended.
pub fn begin<G: GameReport>(prefs: &Prefs, subject: &Subject<G>) -> Report {
    let title = match &subject.names[..] {
        [one, other] => say!(prefs, "review-versus", one = one, other = other),
        names => prefs.list(names),
    };
    Report { title, result: subject.result.clone(), ..Report::default() }
}

/// The indices of the people's costliest errors. On an open board a bot's may have decided the
/// game, so the costliest of all is among them too.
fn key_moments<G: GameReport>(subject: &Subject<G>, review: &Verdicts<G>) -> Vec<usize> {
    let is_own = |seat| subject.people.is_empty() || subject.people.contains(&seat);
    let own: Review<_, _> = review.moves().iter().filter(|it| is_own(it.seat())).cloned().collect();
    let decisive = review.key_moments(usize::from(!G::KIND.has_secrets()));
    own.key_moments(KEY_MOMENTS).into_iter().chain(decisive).map(Judgement::index).collect()
}

/// The chance at the start and after each move. Where it is not known, it stays as it was.
fn course(chances: &[Option<[f64; 2]>]) -> Option<Vec<f64>> {
    let [start, _] = *chances.iter().flatten().next()?;
    let later = chances.iter().scan(start, |now, chance| {
        *now = chance.map_or(*now, |[_, after]| after);
        Some(*now)
    });
    Some([start].into_iter().chain(later).collect())
}

fn table<G: GameReport>(
    prefs: &Prefs,
    subject: &Subject<G>,
    review: &Verdicts<G>,
) -> Vec<Vec<String>> {
    let row = |(seat, name): (Seat, &String)| {
        let accuracy = format!("{:.0}%", review.accuracy(seat)?);
        let counts = ERRORS.map(|grade| review.count(seat, grade).to_string());
        Some([name.clone(), accuracy].into_iter().chain(counts).collect())
    };
    let rows: Vec<_> = subject.seats().filter_map(row).collect();
    let counts = ERRORS.map(|grade| say!(prefs, format!("review-count-{}", grade.name())));
    let headings = [String::new(), say!(prefs, "review-accuracy")].into_iter().chain(counts);
    (!rows.is_empty()).then(|| headings.collect()).into_iter().chain(rows).collect()
}

fn seats<G: GameReport>(subject: &Subject<G>, review: &Verdicts<G>) -> Value {
    let seat = |(seat, name)| {
        let [inaccuracies, mistakes, blunders] = ERRORS.map(|grade| review.count(seat, grade));
        json!({"name": name, "accuracy": review.accuracy(seat),
            "inaccuracies": inaccuracies, "mistakes": mistakes, "blunders": blunders})
    };
    subject.seats().map(seat).collect()
}

/// Puts single moves into words and pictures.
struct Writer<'a, G: GameReport> {
    prefs: &'a Prefs,
    subject: &'a Subject<G>,
    /// Whose side the chart and the board are seen from.
    reader: Seat,
}

impl<G: GameReport> Writer<'_, G> {
    /// The reader's chance before and after a move, if the mover's tells it.
    fn chances(&self, judged: &Verdict<G>) -> Option<[f64; 2]> {
        let own = [judged.before(), judged.after()];
        let is_duel = self.subject.names.len() == 2 && !G::KIND.has_secrets();
        if judged.seat() == self.reader { Some(own) } else { is_duel.then(|| own.map(|c| 1.0 - c)) }
    }

    /// The reader's share of the win, if this move ends the game.
    fn share_after(&self, choice: &Choice<G>) -> Option<f64> {
        let (game, _) = carried_out(choice)?;
        Some(game.outcome()?.share(self.reader, game.seats()))
    }

    /// What stands for the move, if it is a secret one that may not be shown.
    fn concealed(&self, choice: &Choice<G>) -> Option<&'static str> {
        G::concealed(choice.action()).filter(|_| self.subject.hides(choice))
    }

    fn json(&self, ply: usize, choice: &Choice<G>, judged: Option<&Verdict<G>>) -> Value {
        let played = self.concealed(choice).map_or(choice.action().to_string(), str::to_owned);
        let error = judged.filter(|judged| judged.grade() > Grade::Good);
        json!({
            "ply": ply,
            "seat": choice.seat(),
            "played": played,
            "best": judged.map(|judged| judged.best().action().to_string()),
            "before": judged.map(Judgement::before),
            "after": judged.map(Judgement::after),
            "points_lost": judged.and_then(Judgement::points_lost),
            "grade": judged.map(Judgement::grade),
            "reason": error.and_then(Judgement::fault),
        })
    }

    fn moment(&self, step: usize, choice: &Choice<G>, judged: &Verdict<G>) -> Moment {
        let (prefs, grade) = (self.prefs, judged.grade());
        let label = game_review::label(prefs, choice) + grade_mark(grade);
        let (name, verdict) =
            (&self.subject.names[choice.seat().index()], grade_name(prefs, grade));
        let marks = Marked { played: Some(choice.action()), better: Some(judged.best().action()) };
        Moment {
            step,
            heading: say!(prefs, "review-moment", label = label, name = name, grade = verdict),
            grade: Some(grade),
            sentences: game_review::sentences(prefs, choice, judged),
            diagram: G::diagram(prefs, choice),
            figure: choice.game().figure(prefs, choice.seat(), marks),
        }
    }

    /// Adds a move to those that a page steps through. `next` is the game at the next move.
    fn add_step(
        &self,
        report: &mut Report,
        choice: &Choice<G>,
        judged: Option<&Verdict<G>>,
        next: Option<&G>,
        comment: &str,
    ) {
        let prefs = self.prefs;
        // A seat that is not at the table sees only what is public.
        let stranger = Seat::new(u8::MAX);
        let viewer = match (G::KIND.has_secrets(), self.subject.hides(choice)) {
            (false, _) => self.reader,
            (true, false) => choice.seat(),
            (true, true) => stranger,
        };
        if report.steps.is_empty() {
            let (label, sentences) = (say!(prefs, "review-start"), Vec::new());
            report.steps.push(Step { label, grade: None, sentences, comment: None });
            report.frames.push(&choice.game().figure(prefs, viewer, Marked::NOTHING));
        }

        let error = judged.filter(|judged| judged.grade() > Grade::Good);
        let better = error.map(|judged| judged.best().action());
        let made = G::KIND.is_board().then(|| carried_out(choice)).flatten();
        let after = made.as_ref().map(|(game, _)| game).or(next.filter(|_| G::KIND.is_board()));
        let played = (after.is_none() && viewer != stranger).then(|| choice.action());
        let figure =
            after.unwrap_or(choice.game()).figure(prefs, viewer, Marked { played, better });
        report.frames.push(&figure);

        let label = match self.concealed(choice) {
            Some(_) => {
                format!("{} {}", G::number(choice), say!(prefs, format!("{}-concealed", G::NAME)))
            }
            None => {
                game_review::label(prefs, choice)
                    + error.map_or("", |judged| grade_mark(judged.grade()))
            }
        };
        let name = &self.subject.names[choice.seat().index()];
        let mut sentences = vec![match (judged, error) {
            (_, Some(error)) => {
                say!(prefs, "review-graded", name = name, grade = grade_name(prefs, error.grade()))
            }
            (Some(judged), None) => {
                let chance = game_review::percent(judged.after());
                say!(prefs, "review-sound", name = name, chance = chance)
            }
            (None, None) => name.clone(),
        }];
        sentences
            .extend(error.into_iter().flat_map(|it| game_review::sentences(prefs, choice, it)));
        let comment = (!comment.is_empty()).then(|| comment.to_owned());
        report.steps.push(Step { label, grade: judged.map(Judgement::grade), sentences, comment });
    }
}
