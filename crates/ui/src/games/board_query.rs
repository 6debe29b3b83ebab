//! `at` and `count`, which every board answers without using the turn.

use common::{Game, Seat};
use serde_json::json;

use crate::{
    play::MatchContext,
    prompt::{InputError, Reply},
    say,
};

/// The piece or stone on a point, as `at` reports it.
pub struct PieceAt {
    pub seat: Seat,
    /// Its stable name in JSON, such as `pawn` or `stone`.
    pub piece: &'static str,
    /// What the player reads, such as "a white pawn".
    pub worded: String,
}

/// Answers `word` if it is `at` or `count`. A game calls this from its `GameText::command`.
///
/// `at` parses a point and returns its name and its piece. `count` counts each seat's pieces.
pub fn answer<G: Game>(
    context: MatchContext<'_, G>,
    (word, rest): (&str, &str),
    at: impl FnOnce(&str) -> Result<(String, Option<PieceAt>), InputError>,
    count: impl FnOnce() -> [usize; 2],
) -> Option<Result<Reply, InputError>> {
    match word {
        "at" | "查看" | "查询" | "查詢" => {
            Some(at(rest).map(|(point, found)| word_at(context, &point, found)))
        }
        "count" | "数子" | "數子" | "计数" | "計數" if rest.is_empty() => {
            Some(Ok(word_count(context, count())))
        }
        _ => None,
    }
}

fn word_at<G: Game>(context: MatchContext<'_, G>, point: &str, found: Option<PieceAt>) -> Reply {
    let prefs = context.prefs;
    let Some(PieceAt { seat, piece, worded }) = found else {
        return Reply::new(say!(prefs, "board-at-empty", point)).with("at", ());
    };
    let text = say!(prefs, "board-at", point, piece = worded, name = context.name(seat));
    Reply::new(text).with("at", json!({"seat": seat, "piece": piece}))
}

fn word_count<G: Game>(context: MatchContext<'_, G>, counts: [usize; 2]) -> Reply {
    let prefs = context.prefs;
    let each = |(seat, count): (Seat, usize)| {
        say!(prefs, "board-count-of", name = context.name(seat), count)
    };
    let list = prefs.list(context.seats().zip(counts).map(each));
    Reply::new(say!(prefs, "board-count", counts = list)).with("count", counts)
}
