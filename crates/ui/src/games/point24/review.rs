//! The review of a race: the hands that were missed, and their answers.

use std::mem;

use common::Seat;
use point24_core::{Answer, Event, Expression, Hand, Point24Game, Puzzle, Rules, Verdict};
use serde_json::{Value, json};

use super::wording;
use crate::{
    report::review::{
        GameReport, MakeReport, Moment, Report, Subject, game_report::carried_out, judged,
    },
    say,
    study::GameReview,
    text::Prefs,
};

/// A round that no person won or, in a game of bots alone, that nobody won.
struct Missed {
    round: u32,
    cards: Hand,
    target: i64,
    rules: Rules,
    winner: Option<Seat>,
    wrong_answers: Vec<(Seat, Answer, Verdict)>,
    /// The simplest solution, if the hand has one.
    answer: Option<Expression>,
}

/// The counts of a seat's right and wrong answers.
#[derive(Clone, Copy, Default)]
struct Tally {
    right: u32,
    wrong: u32,
}

impl GameReview for Point24Game {}

impl GameReport for Point24Game {
    const REPORT: Option<MakeReport<Self>> = Some(|prefs, subject, _, _| report(prefs, subject));
}

fn report(prefs: &Prefs, subject: &Subject<Point24Game>) -> Report {
    let (missed, tallies) = go_through(subject);
    let mut report = judged::begin(prefs, subject);
    let headings = [say!(prefs, "review-point24-taken"), say!(prefs, "review-point24-wrong")];
    report.table.push([String::new()].into_iter().chain(headings).collect());
    let mut seats = Vec::new();
    for (name, Tally { right, wrong }) in subject.names.iter().zip(tallies) {
        report.table.push(vec![name.clone(), right.to_string(), wrong.to_string()]);
        let answers = Some(right + wrong).filter(|&answers| answers > 0);
        let accuracy = answers.map(|answers| 100.0 * f64::from(right) / f64::from(answers));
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

/// Finds the missed rounds and counts the answers. A round in play is left out, to hide its answer.
fn go_through(subject: &Subject<Point24Game>) -> (Vec<Missed>, Vec<Tally>) {
    let (mut missed, mut wrong_answers) = (Vec::new(), Vec::new());
    let mut tallies = vec![Tally::default(); subject.names.len()];
    let is_own = |seat: Seat| subject.people.is_empty() || subject.people.contains(&seat);
    for choice in subject.moves() {
        for event in carried_out(&choice).into_iter().flat_map(|(_, events)| events) {
            match event {
                Event::Judged { seat, verdict: Verdict::Correct, .. } => {
                    tallies[seat.index()].right += 1;
                }
                Event::Judged { seat, answer, verdict, .. } => {
                    tallies[seat.index()].wrong += 1;
                    wrong_answers.extend(is_own(seat).then_some((seat, answer, verdict)));
                }
                Event::RoundEnded { winner: Some(seat), .. } if is_own(seat) => {
                    wrong_answers.clear()
                }
                Event::RoundEnded { round, cards, target, winner, .. } => {
                    let rules = choice.view().rules();
                    let answer = rules.simplest(&cards, target);
                    let wrong_answers = mem::take(&mut wrong_answers);
                    missed.push(Missed {
                        round,
                        cards,
                        target,
                        rules,
                        winner,
                        wrong_answers,
                        answer,
                    });
                }
                _ => {}
            }
        }
    }
    (missed, tallies)
}

fn moment(prefs: &Prefs, subject: &Subject<Point24Game>, missed: &Missed) -> Moment {
    let Missed { round, cards, target, .. } = missed;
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

fn json(missed: &Missed) -> Value {
    json!({"round": missed.round, "cards": missed.cards, "target": missed.target,
        "winner": missed.winner, "answer": missed.answer.as_ref().map(ToString::to_string)})
}
