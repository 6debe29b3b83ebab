//! The review of Beetle. Players make no choices in Beetle, so it reports their luck.

use arena::review::Grade;
use beetle_core::{BeetleGame, Roll};
use serde_json::{Value, json};

use crate::{
    report::review::{Chart, GameReport, MakeReport, Moment, Report, Subject, judged},
    say,
    study::{GameReview, game_review::percent},
    text::Prefs,
};

const KEY_ROLLS: usize = 3;

impl GameReview for BeetleGame {}

impl GameReport for BeetleGame {
    const REPORT: Option<MakeReport<Self>> = Some(|prefs, subject, _, _| report(prefs, subject));
}

fn report(prefs: &Prefs, subject: &Subject<BeetleGame>) -> Report {
    let actions = subject.moves().map(|choice| *choice.action());
    let rolls = subject.tree.root().game().map_or(Vec::new(), |start| Roll::all(start, actions));
    let mut report = judged::begin(prefs, subject);
    report.remarks.push(say!(prefs, "review-beetle-luck"));
    let headings = ["rolls", "useful", "usual", "swing"];
    let headings = headings.map(|it| say!(prefs, format!("review-beetle-{it}")));
    report.table.push([String::new()].into_iter().chain(headings).collect());

    let mut seats = Vec::new();
    for (seat, name) in subject.seats() {
        let own = || rolls.iter().filter(|roll| roll.seat == seat);
        let (count, useful) = (own().count(), own().filter(|roll| roll.is_useful).count());
        let usual = own().map(|roll| roll.useful_faces).sum::<usize>() as f64 / 6.0;
        let luck = own().map(Roll::luck).fold(0.0, |sum, luck| sum + luck);
        let figures = [count.to_string(), useful.to_string(), format!("{usual:.1}")];
        let swing = format!("{:+.0}%", 100.0 * luck);
        report.table.push([name.clone()].into_iter().chain(figures).chain([swing]).collect());
        seats.push(json!({"name": name, "accuracy": 100.0, "rolls": count, "useful": useful,
                "expected_useful": usual, "luck": luck}));
    }
    // A lone player is sure to win, so the chart of chances needs at least two.
    if let (Some(first), [_, _, ..]) = (rolls.first(), &subject.names[..]) {
        let reader = subject.reader();
        let later = rolls.iter().map(|roll| roll.chances_of(reader)[1]);
        let chances = [first.chances_of(reader)[0]].into_iter().chain(later).collect();
        let caption = say!(prefs, "review-chart", name = subject.names[reader.index()]);
        report.chart = Some(Chart { caption, chances });
        report.moments = key_rolls(&rolls).map(|roll| moment(prefs, subject, roll)).collect();
    }
    report.fields = vec![("moves", rolls.iter().map(json).collect()), ("seats", seats.into())];
    report
}

fn key_rolls(rolls: &[Roll]) -> impl Iterator<Item = &Roll> {
    let mut key: Vec<_> = rolls.iter().collect();
    key.sort_by(|one, other| other.luck().abs().total_cmp(&one.luck().abs()));
    key.truncate(KEY_ROLLS);
    key.sort_by_key(|roll| roll.ply);
    key.into_iter()
}

fn moment(prefs: &Prefs, subject: &Subject<BeetleGame>, roll: &Roll) -> Moment {
    let name = &subject.names[roll.seat.index()];
    let face = say!(prefs, format!("beetle-face-{}", roll.face));
    let [before, after] = roll.chances_of(roll.seat).map(percent);
    let id = if roll.is_useful { "review-beetle-hit" } else { "review-beetle-miss" };
    Moment {
        step: roll.ply,
        heading: say!(prefs, "review-beetle-roll", number = roll.ply, name, face),
        sentences: vec![say!(prefs, id, faces = roll.useful_faces, before, after)],
        ..Moment::default()
    }
}

/// A roll as JSON. It is forced, so it counts as the best action, and its effect is under `luck`.
fn json(roll: &Roll) -> Value {
    let (action, [before, _]) = (roll.action.to_string(), roll.chances_of(roll.seat));
    json!({"ply": roll.ply, "seat": roll.seat, "played": action, "best": action, "before": before,
        "after": before, "grade": Grade::Good, "face": roll.face, "luck": roll.luck()})
}
