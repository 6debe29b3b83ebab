//! `at` and `count`, which every board answers without using the turn.

use cli::{Mistake, Remark, Scene, say, words};
use common::{Game, Seat};
use serde_json::json;

/// What stands on a point.
pub struct Occupant {
    pub seat: Seat,
    /// Its stable name in JSON, such as `pawn` or `stone`.
    pub piece: &'static str,
    /// What the player reads, such as "a white pawn".
    pub worded: String,
}

/// Answers `word` if it is `at` or `count`, for [`Front::command`](cli::Front::command).
///
/// `at` reads a point and gives its name and what stands there. `count` gives each seat's pieces.
pub fn answer<G: Game>(
    scene: Scene<'_, G>,
    (word, rest): (&str, &str),
    at: impl FnOnce(&str) -> Result<(String, Option<Occupant>), Mistake>,
    count: impl FnOnce() -> [usize; 2],
) -> Option<Result<Remark, Mistake>> {
    match word {
        "at" | "查看" | "查询" | "查詢" => {
            Some(at(rest).map(|(point, found)| word_at(scene, &point, found)))
        }
        "count" | "数子" | "數子" | "计数" | "計數" if rest.is_empty() => {
            Some(Ok(word_count(scene, count())))
        }
        _ => None,
    }
}

fn word_at<G: Game>(scene: Scene<'_, G>, point: &str, found: Option<Occupant>) -> Remark {
    let Some(Occupant { seat, piece, worded }) = found else {
        return Remark::new(say!("board-at-empty", point = point)).with("at", ());
    };
    let text = say!("board-at", point = point, piece = worded, name = scene.name(seat));
    Remark::new(text).with("at", json!({"seat": seat, "piece": piece}))
}

fn word_count<G: Game>(scene: Scene<'_, G>, counts: [usize; 2]) -> Remark {
    let each = |(seat, count): (Seat, usize)| {
        say!("board-count-of", name = scene.name(seat), count = count)
    };
    let list = words::list(scene.seats().zip(counts).map(each));
    Remark::new(say!("board-count", counts = list)).with("count", counts)
}
