//! `--coach`: a blunder is held back, and its player may think again.

use arena::review::{Choice, Grade};
use serde_json::json;

use super::{
    game_review::{self, GameReview},
    judge::SharedJudge,
};
use crate::{
    play::held_move::Warn,
    prompt::reply::Reply,
    say,
    text::style::{self, BAD},
};

/// Warns of a blunder, without giving the better move away.
pub fn coach<G: GameReview>(judge: SharedJudge<G>) -> Warn<G> {
    Box::new(move |context, seat, action| {
        let (prefs, ply) = (context.prefs, context.played.history().len());
        let choice = Choice::new(context.game().clone(), ply, seat, action.clone());
        let verdict = judge.is_move(&choice).then(|| judge.judge(prefs, &choice))?;
        let verdict = verdict.filter(|verdict| verdict.grade() == Grade::Blunder)?;

        let warning = say!(prefs, "coach-warns", action = G::action_name(prefs, &choice, action));
        let mut sentences = game_review::sentences(prefs, &choice, &verdict);
        // The last sentence names the better move.
        sentences.pop();
        let text = prefs.paragraph([prefs.paint(BAD, warning)].into_iter().chain(sentences));
        let reply = Reply::new(format!("{}\n{}", style::wrap(&text), say!(prefs, "coach-offers")));
        let (held, before, after) = (action.to_string(), verdict.before(), verdict.after());
        Some(reply.with("coach", json!({"held": held, "before": before, "after": after})))
    })
}
