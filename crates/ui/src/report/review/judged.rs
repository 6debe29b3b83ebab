//! Builds the review of a game in which players choose their moves, from the verdicts on them.

use arena::review::{Choice, Grade, Judgement, Review};
use common::{Outcome, Seat};
use serde_json::{Value, json};

use super::{Chart, GameReport, Moment, Report, Subject, steps};
use crate::{
    say,
    study::{
        Verdict, Verdicts,
        game_review::{self, grade_mark, grade_name},
    },
    text::{Prefs, style},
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

    let mut choices = subject.moves().zip(1..).peekable();
    while let Some((choice, ply)) = choices.next() {
        let judged = review.at(choice.index());
        is_partial |= subject.hides(&choice);
        moves.push(writer.json(ply, &choice, judged));
        let chance = judged.and_then(|judged| writer.chances(judged));
        let end = choices.peek().is_none().then(|| choice.carried_out()?.0.outcome()).flatten();
        report.remarks.extend(end.as_ref().and_then(|outcome| writer.final_scores(outcome)));
        let result = end.map(|outcome| outcome.share(reader, subject.names.len()));
        chances.push(
            result.map(|share| [chance.map_or(share, |[before, _]| before), share]).or(chance),
        );
        if let Some(judged) = judged.filter(|_| key.contains(&choice.index())) {
            report.moments.push(writer.moment(ply, &choice, judged));
        }
    }
    if is_for_page {
        steps::add(prefs, subject, review, &mut report);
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
        report.remarks.insert(0, say!(prefs, "review-opening", eco, opening = name));
        report.fields.push(("opening", serde_json::json!({"eco": eco, "name": name})));
    }
    report
}

/// A report with no more than who played and how it ended.
pub fn begin<G: GameReport>(prefs: &Prefs, subject: &Subject<G>) -> Report {
    let title = match &subject.names[..] {
        [one, other] => say!(prefs, "review-versus", one, other),
        names => prefs.list(names),
    };
    let tag = |names: [&str; 2]| {
        let given = names.into_iter().find_map(|name| subject.tree.tag(name));
        given
            .map(|it| style::excerpt(it.trim(), 80))
            .filter(|it| it.contains(char::is_alphanumeric))
    };
    let round = tag(["Round", "RO"]).map(|round| say!(prefs, "review-round", round));
    let date = tag(["Date", "DT"]).or(tag(["UTCDate", "EventDate"]));
    let sides = G::FORMAT.into_iter().flat_map(|format| format.sides).map(|side| say!(prefs, side));
    let sides = sides.zip(&subject.names).filter(|(side, name)| side != *name);
    let sides = sides.map(|(side, name)| say!(prefs, "review-side", side, name));
    let details = [tag(["Event", "EV"]), round, date].into_iter().flatten().chain(sides).collect();
    Report { title, details, result: subject.result.clone(), ..Report::default() }
}

/// The indices of the people's costliest errors. In a game with no hidden cards the costliest error
/// of all is included even if a bot made it, since it may have decided the game.
fn key_moments<G: GameReport>(subject: &Subject<G>, review: &Verdicts<G>) -> Vec<usize> {
    let is_own = |seat| subject.people.is_empty() || subject.people.contains(&seat);
    let own: Review<_, _> = review.moves().iter().filter(|it| is_own(it.seat())).cloned().collect();
    let decisive = review.key_moments(usize::from(!G::KIND.has_secrets()));
    own.key_moments(KEY_MOMENTS).into_iter().chain(decisive).map(Judgement::index).collect()
}

/// The chance of winning at the start and after each move. An unknown one repeats the last.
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
    let figures = |seat| {
        let accuracy = review.accuracy(seat).map(|accuracy| format!("{accuracy:.0}%"));
        let points = review.mean_points_lost(seat).map(|points| format!("{points:.1}"));
        let counts = ERRORS.map(|grade| Some(review.count(seat, grade).to_string()));
        [accuracy, points].into_iter().chain(counts).collect::<Vec<_>>()
    };
    let judged = subject.seats().filter(|&(seat, _)| review.moves_of(seat).next().is_some());
    let rows: Vec<_> = judged.map(|(seat, name)| (name, figures(seat))).collect();
    let ids = ["accuracy", "mean-points", "count-inaccuracy", "count-mistake", "count-blunder"];
    // A column that has no figure in any row is left out.
    let columns = (0..ids.len()).filter(|&at| rows.iter().any(|(_, row)| row[at].is_some()));
    let line = |first: &str, cell: &dyn Fn(usize) -> String| {
        [first.to_owned()].into_iter().chain(columns.clone().map(cell)).collect()
    };
    let headings = line("", &|at| say!(prefs, format!("review-{}", ids[at])));
    let body = rows.iter().map(|(name, row)| line(name, &|at| row[at].clone().unwrap_or_default()));
    (!rows.is_empty()).then_some(headings).into_iter().chain(body).collect()
}

fn seats<G: GameReport>(subject: &Subject<G>, review: &Verdicts<G>) -> Value {
    let seat = |(seat, name)| {
        let [inaccuracies, mistakes, blunders] = ERRORS.map(|grade| review.count(seat, grade));
        json!({"name": name, "accuracy": review.accuracy(seat),
            "mean_points_lost": review.mean_points_lost(seat),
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
    /// The reader's chance before and after a move, if it can be derived from the mover's chance.
    fn chances(&self, judged: &Verdict<G>) -> Option<[f64; 2]> {
        let own = [judged.before(), judged.after()];
        let is_duel = self.subject.names.len() == 2 && !G::KIND.has_secrets();
        if judged.seat() == self.reader { Some(own) } else { is_duel.then(|| own.map(|c| 1.0 - c)) }
    }

    /// The scores, in a game whose result does not already give them.
    fn final_scores(&self, outcome: &Outcome) -> Option<String> {
        let scores = self.subject.names.iter().zip(outcome.scores());
        let scores = self.prefs.list(scores.map(|(name, score)| format!("{name} {score}")));
        (!G::KIND.is_board()).then(|| say!(self.prefs, "review-scores", scores))
    }

    fn json(&self, ply: usize, choice: &Choice<G>, judged: Option<&Verdict<G>>) -> Value {
        let played =
            self.subject.concealed(choice).map_or(choice.action().to_string(), str::to_owned);
        let error = judged.filter(|judged| judged.grade() > Grade::Good);
        let texts = |line: &[G::Action]| line.iter().map(ToString::to_string).collect::<Vec<_>>();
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
            "fault": error.and_then(Judgement::fault_name),
            "better": texts(error.map_or(&[], Judgement::better)),
            "refutation": texts(error.map_or(&[], Judgement::refutation)),
        })
    }

    fn moment(&self, step: usize, choice: &Choice<G>, judged: &Verdict<G>) -> Moment {
        let (prefs, grade) = (self.prefs, judged.grade());
        let label = game_review::label(prefs, choice) + grade_mark(grade);
        let (name, verdict) =
            (&self.subject.names[choice.seat().index()], grade_name(prefs, grade));
        Moment {
            step,
            heading: say!(prefs, "review-moment", label, name, grade = verdict),
            grade: Some(grade),
            sentences: game_review::sentences(prefs, choice, judged),
            diagram: G::diagram(prefs, choice, Some(judged.best().action())),
            figure: steps::error_figure(prefs, self.subject, choice, judged),
        }
    }
}
