//! `--coach`: a blunder is held back, and its player may think again.

use arena::review::{Choice, Grade};
use common::Seat;

use super::game_review::{
    GameReview, {self},
};
use crate::{
    play::context::MatchContext,
    prompt::reply::Reply,
    say,
    text::{
        prefs::Prefs,
        style::{
            BAD, {self},
        },
    },
};

const YES: [&str; 9] = ["", "y", "yes", "undo", "takeback", "是", "好", "收回", "悔棋"];
const NO: [&str; 6] = ["n", "no", "不", "否", "不用", "不要"];

/// A line's actions, and whose they are.
pub(crate) type Actions<G> = (Seat, Vec<<G as common::Game>::Action>);

pub(crate) struct Coach<G: GameReview> {
    /// The actions that were warned of, until the next line.
    held: Option<Actions<G>>,
    /// The last action that was warned of, and its ply. To type it again is to mean it.
    warned: Option<(usize, G::Action)>,
}

/// What a player says to a warning.
pub(crate) enum Answer<G: GameReview> {
    TakeBack(Reply),
    PlayOn(Actions<G>),
}

impl<G: GameReview> Coach<G> {
    pub fn new() -> Self {
        Self { held: None, warned: None }
    }

    /// Holds the actions and warns of them, if the first is a blunder. The better move is not given away.
    pub fn warn(
        &mut self,
        context: MatchContext<'_, G>,
        (seat, actions): &Actions<G>,
    ) -> Option<Reply> {
        let (prefs, ply, action) =
            (context.prefs, context.played.history().len(), actions.first()?);
        let choice = Choice::new(context.game().clone(), ply, *seat, action.clone());
        if !G::is_play(&choice) || self.warned == Some((ply, action.clone())) {
            return None;
        }
        let judged =
            choice.judge(&mut G::evaluator(None)?).filter(|it| it.grade() == Grade::Blunder)?;
        (self.held, self.warned) = (Some((*seat, actions.clone())), Some((ply, action.clone())));

        let warning = say!(prefs, "coach-warns", action = G::action_name(prefs, &choice, action));
        let mut sentences = game_review::sentences(prefs, &choice, &judged);
        sentences.pop();
        let text = prefs.paragraph([prefs.paint(BAD, warning)].into_iter().chain(sentences));
        let reply = Reply::new(format!("{}\n{}", style::wrap(&text), say!(prefs, "coach-offers")));
        let (before, after) = (judged.before(), judged.after());
        Some(reply.with(
            "coach",
            serde_json::json!({"held": action.to_string(), "before": before, "after": after}),
        ))
    }

    /// Whether the last line was warned of.
    pub fn is_asking(&self) -> bool {
        self.held.is_some()
    }

    /// Takes the line after a warning. One that is no answer to it drops the held actions.
    pub fn hear(&mut self, prefs: &Prefs, line: &str) -> Option<Answer<G>> {
        let (held, line) = (self.held.take()?, line.to_lowercase());
        match &*line {
            line if YES.contains(&line) => {
                Some(Answer::TakeBack(Reply::new(say!(prefs, "coach-taken-back"))))
            }
            line => NO.contains(&line).then_some(Answer::PlayOn(held)),
        }
    }
}
