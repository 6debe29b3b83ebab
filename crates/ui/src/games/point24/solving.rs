//! What `solve` says of a hand.

use point24_core::{Grade, Nearest, Solved};

use crate::{say, text::Prefs};

pub fn text(prefs: &Prefs, solved: &Solved) -> String {
    let Solved { cards, target, .. } = solved;
    match (solved.difficulty, &solved.nearest) {
        (Some(difficulty), _) => {
            let heading = say!(
                prefs,
                "point24-solved",
                cards,
                count = solved.distinct,
                grade = say!(prefs, format!("point24-grade-{}", Grade::of(difficulty))),
                difficulty = format!("{difficulty:.2}"),
            );
            let lines =
                solved.solutions.iter().map(|solution| format!("\n  {solution} = {target}"));
            heading + &lines.collect::<String>()
        }
        (None, Some(Nearest { value, solution, .. })) => {
            let heading = say!(prefs, "point24-nearest", cards, target, value);
            format!("{heading}\n  {solution} = {value}")
        }
        (None, None) => say!(prefs, "point24-unsolvable", cards, target),
    }
}
