//! The review of a race: the hands that were missed, and their answers.

use common::Seat;
use point24_core::{MissedRound, Point24Game, Puzzle, RaceReview};
use serde_json::{Value, json};

use super::wording;
use crate::{
    report::review::{GameReport, MakeReport, Moment, Report, Subject, judged},
    say,
    study::GameReview,
    text::Prefs,
};

impl GameReview for Point24Game {}

impl GameReport for Point24Game {
    const REPORT: Option<MakeReport<Self>> = Some(|prefs, subject, _, _| report(prefs, subject));
}

fn report(prefs: &Prefs, subject: &Subject<Point24Game>) -> Report {
    let actions = subject.moves().map(|choice| (choice.seat(), choice.action().clone()));
    let review = |start| RaceReview::of(start, actions, &subject.people);
    let RaceReview { missed, answers, .. } =
        subject.tree.root().game().map(review).unwrap_or_default();
    let mut report = judged::begin(prefs, subject);
    let headings = [say!(prefs, "review-point24-taken"), say!(prefs, "review-point24-wrong")];
    report.table.push([String::new()].into_iter().chain(headings).collect());
    let mut seats = Vec::new();
    for (name, count) in subject.names.iter().zip(answers) {
        let (right, wrong, accuracy) = (count.right, count.wrong, count.accuracy());
        report.table.push(vec![name.clone(), right.to_string(), wrong.to_string()]);
        seats.push(json!({"name": name, "accuracy": accuracy, "right": right, "wrong": wrong}));
    }
    report.remarks.extend(missed.is_empty().then(|| say!(prefs, "review-point24-none-missed")));
    report.moments = missed.iter().map(|missed| moment(prefs, subject, missed)).collect();

    let moves = subject.moves().zip(1..).map(|(choice, ply): (_, u64)| {
            json!({"ply": ply, "seat": choice.seat(), "played": choice.action().to_string()})
        });
    let missed = missed.iter().map(json).collect();
    report.fields = vec![("moves", moves.collect()), ("seats", seats.into()), ("missed", missed)];
    report
}

fn moment(prefs: &Prefs, subject: &Subject<Point24Game>, missed: &MissedRound) -> Moment {
    let MissedRound { round, cards, target, .. } = missed;
    let name = |seat: Seat| &subject.names[seat.index()];
    let puzzle = Puzzle::new(cards.clone(), *target).with_rules(missed.rules);
    let tries = missed.wrong_answers.iter().map(|(seat, answer, verdict)| {
        let (answer, why) = (
            wording::answer(prefs, answer),
            wording::verdict(prefs, verdict, Some(answer), &puzzle),
        );
        say!(prefs, "review-point24-tried", name = name(*seat), answer, why)
    });
    let taker = missed.winner.map(|seat| say!(prefs, "review-point24-taken-by", name = name(seat)));
    let answer = match &missed.answer {
        Some(it) => say!(prefs, "review-point24-answer", answer = wording::expression(prefs, it)),
        None => say!(prefs, "review-point24-impossible"),
    };
    Moment {
        heading: say!(prefs, "review-point24-round", round, target, cards),
        sentences: tries.chain(taker).chain([answer]).collect(),
        ..Moment::default()
    }
}

fn json(missed: &MissedRound) -> Value {
    json!({"round": missed.round, "cards": missed.cards, "target": missed.target,
        "winner": missed.winner, "answer": missed.answer.as_ref().map(ToString::to_string)})
}
