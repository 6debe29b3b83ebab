//! What `deal` gives: hands with their answers, as a list, a worksheet or a blank answer sheet.

use point24_core::{Deal, DealError, Dealer, Hand, Puzzle, Rules, Task, sheet};

use super::wording;
use crate::{
    report::worksheet::{Question, Worksheet},
    say,
    text::{Prefs, style},
};

/// A warning that the deal repeats some hands, if it does.
pub fn warning(prefs: &Prefs, deal: &Deal) -> Option<String> {
    let count = style::count(deal.distinct as u64);
    (deal.distinct < deal.tasks.len()).then(|| say!(prefs, "point24-repeats", count))
}

/// A list that `solve --file` and `check --hands` read, with the answers as comments.
pub fn lines(prefs: &Prefs, deal: &Deal) -> impl Iterator<Item = String> {
    let (digits, rules) = (deal.tasks.len().to_string().len(), deal.rules);
    let named = if rules == Rules::Classic { String::new() } else { format!(" ({rules})") };
    let question = move |(cards, target): &(Hand, i64)| format!("{cards} = {target}{named}");
    let widest = deal.tasks.iter().map(|task| question(task).len()).max().unwrap_or(0);
    let lines = (1..).zip(&deal.tasks).filter_map(move |(number, task): (u32, _)| {
        let answer = rules.simplest(&task.0, task.1)?;
        Some(format!("{number:>digits$}. {:widest$}  # {answer}", question(task)))
    });
    [format!("# {}", say!(prefs, "point24-sheet-seed", seed = deal.seed))].into_iter().chain(lines)
}

/// The header of a sheet that has a row for each pupil.
pub fn answer_sheet(prefs: &Prefs, deal: &Deal) -> Vec<String> {
    let titles = (1..).zip(deal.tasks.clone()).map(|(number, (cards, target))| {
        sheet::column_title(number, &Puzzle::new(cards, target).with_rules(deal.rules))
    });
    [say!(prefs, "point24-name")].into_iter().chain(titles).collect()
}

pub fn html(prefs: &Prefs, deal: &Deal) -> String {
    let question = |task: Task| Question {
        numbers: task.cards.into(),
        target: task.target,
        answer: wording::working(prefs, &task.answer).replace('-', "−"),
    };
    let worksheet = Worksheet {
        title: say!(prefs, format!("point24-sheet-title-{}", deal.rules)),
        task: say!(prefs, format!("point24-sheet-task-{}", deal.rules)),
        footnote: say!(prefs, "point24-sheet-seed", seed = deal.seed),
        questions: deal.solved().map(question).collect(),
    };
    worksheet.html(prefs)
}

pub fn refusal(prefs: &Prefs, error: DealError) -> String {
    let (tasks, card) =
        (style::count(Dealer::MAX_COUNT as u64), style::count(Hand::MAX_NUMBER.into()));
    match error {
        DealError::Count => say!(prefs, "point24-too-many-tasks", most = tasks),
        DealError::Numbers => {
            say!(prefs, "point24-task-size", least = Hand::MIN_LEN, most = Hand::MAX_LEN)
        }
        DealError::MaxCard => say!(prefs, "point24-max-card", most = card),
        DealError::Targets => say!(prefs, "point24-empty-range"),
        DealError::School => say!(prefs, "point24-countdown-school"),
        DealError::NoSuchTask => say!(prefs, "point24-no-such-task"),
        other => other.to_string(),
    }
}
