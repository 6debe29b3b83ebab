//! Advice during play: `--coach` holds a bad move back, and an outside engine gives hints.

use arena::review::{Choice, Grade};
use serde_json::json;

use super::{GameReview, SharedJudge, game_review, judge};
use crate::{
    play::{Advise, Hint, Warn},
    prompt::Reply,
    say,
    text::style::{self, BAD},
};

/// Warns of a blunder or an oversight, without giving the better move away.
pub fn coach<G: GameReview>(judge: SharedJudge<G>) -> Warn<G> {
    Box::new(move |context, seat, action| {
        let (prefs, ply) = (context.prefs, context.played.history().len());
        let choice = Choice::new(context.game().clone(), ply, seat, action.clone());
        let asking = |text: &str| format!("{}\n{}", style::wrap(text), say!(prefs, "coach-offers"));
        let held = action.to_string();
        let verdict = match judge.judge(prefs, &choice) {
            Ok(verdict) => {
                verdict.filter(|it| it.grade() == Grade::Blunder || it.is_oversight())?
            }
            Err(error) => {
                let why = judge::failure(prefs, &error);
                let reply = Reply::new(asking(&say!(prefs, "coach-fails", why)));
                return Some(reply.with("coach", json!({"held": held, "error": why})));
            }
        };

        let id = if verdict.grade() == Grade::Blunder { "coach-warns" } else { "coach-doubts" };
        let warning =
            prefs.paint(BAD, say!(prefs, id, action = G::action_name(prefs, &choice, action)));
        let why = game_review::without_the_answer(prefs, &choice, &verdict);
        let reply = Reply::new(asking(&prefs.paragraph([warning].into_iter().chain(why))));
        let (before, after, fault) = (verdict.before(), verdict.after(), verdict.fault_name());
        Some(
            reply.with(
                "coach",
                json!({"held": held, "before": before, "after": after, "fault": fault}),
            ),
        )
    })
}

/// Gives the judge's best move as a hint. There is none outside play, as during Go's count.
pub fn adviser<G: GameReview>(judge: SharedJudge<G>) -> Advise<G> {
    Box::new(move |context, seat| {
        let (prefs, game) = (context.prefs, context.game());
        let best = match judge.best(game, seat) {
            Ok(best) => best?,
            Err(error) => return Some(Hint { text: judge::failure(prefs, &error), action: None }),
        };
        let (action, ply) = (best.action().clone(), context.played.history().len());
        let choice = Some(Choice::new(game.clone(), ply, seat, action.clone()));
        let choice = choice.filter(|choice| judge.is_move(choice))?;
        let (name, chance) =
            (G::action_name(prefs, &choice, &action), game_review::percent(best.value()));
        let line = game_review::expected_line(prefs, &choice, &best);
        let text = say!(prefs, "engine-hint", best = name, chance, line);
        Some(Hint { text, action: Some(action) })
    })
}
