//! How the race is worded.

use std::time::Duration;

use common::{Game, Outcome, Seat};
use point24_core::{
    Action, ActionError, Answer, Event, Expression, Hand, Point24Game, hint, solve,
};

use super::{picture, wording, working::Working};
use crate::{
    say,
    session::{
        context::{MatchContext, Step},
        game_text::{GameText, Hint},
        reply::{InputError, Reply},
    },
    text::{
        prefs::Prefs,
        style::{BAD, FAINT, GOOD},
    },
};

impl GameText for Point24Game {
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("跳过", "skip"),
        ("跳過", "skip"),
        ("过", "skip"),
        ("過", "skip"),
        ("讲解", "explain"),
        ("講解", "explain"),
        ("等待", "wait"),
    ];

    fn draw(context: MatchContext<'_, Point24Game>, viewer: Seat) -> String {
        if context.is_over() { picture::summary(context) } else { picture::table(context, viewer) }
    }

    fn describe_step(
        context: MatchContext<'_, Point24Game>,
        step: &Step<Point24Game>,
    ) -> Vec<String> {
        let prefs = context.prefs;
        let target = context.game().config().target();
        let describe = |event: &Event| match event {
            Event::Judged { seat, answer, verdict, elapsed_ms, .. } => {
                let (name, answer) = (context.name(*seat), wording::answer(prefs, answer));
                let time = wording::seconds(prefs, Duration::from_millis(*elapsed_ms));
                let verdict = match verdict.is_correct() {
                    true => prefs.paint(GOOD, say!(prefs, "point24-takes-round", time = time)),
                    false => prefs.paint(BAD, wording::verdict(prefs, verdict, target)),
                };
                Some(say!(prefs, "point24-judged", name = name, answer = answer, verdict = verdict))
            }
            Event::Skipped { seat, .. } => {
                Some(say!(prefs, "point24-skips", name = context.name(*seat)))
            }
            Event::SatOut { seat, .. } => {
                Some(say!(prefs, "point24-sits-out", name = context.name(*seat)))
            }
            Event::RoundEnded { cards, winner: None, .. } => Some(give_away(prefs, cards, target)),
            _ => None,
        };
        step.events.iter().filter_map(describe).collect()
    }

    fn explain(context: MatchContext<'_, Point24Game>, seat: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match error {
            ActionError::Unreadable(error) => wording::unreadable(prefs, error),
            ActionError::SittingOut => say!(prefs, "point24-is-out", name = context.name(seat)),
            other => other.to_string(),
        }
    }

    fn verdict(context: MatchContext<'_, Point24Game>, outcome: &Outcome) -> String {
        let prefs = context.prefs;
        let names = prefs.list(outcome.winners().iter().map(|&seat| context.name(seat)));
        match (outcome.scores(), outcome.winners().len()) {
            ([points], _) => {
                say!(
                    prefs,
                    "point24-took",
                    points = points,
                    rounds = context.game().config().rounds()
                )
            }
            (_, 0) => say!(prefs, "no-winner"),
            (_, 1) => say!(prefs, "winner", name = names),
            _ => say!(prefs, "winners", names = names),
        }
    }

    fn hint(context: MatchContext<'_, Point24Game>, seat: Seat, asked: usize) -> Hint<Point24Game> {
        let prefs = context.prefs;
        let view = context.game().view(seat);
        let Some(hint) = hint(view.cards(), view.target()) else {
            let action = Some(Answer::Impossible.into());
            return Hint { text: say!(prefs, "point24-hint-impossible"), action };
        };
        let text = match asked {
            0 => say!(prefs, "point24-hint-last", step = wording::operator_name(prefs, hint.last)),
            1 => say!(
                prefs,
                "point24-hint-first",
                operation = wording::operation(prefs, &hint.first)
            ),
            _ => {
                let text = say!(
                    prefs,
                    "point24-hint-answer",
                    answer = wording::expression(prefs, &hint.answer)
                );
                return Hint { text, action: Some(Answer::from(hint.answer).into()) };
            }
        };
        let more = prefs.paint(FAINT, say!(prefs, "point24-hint-more"));
        Hint { text: say!(prefs, "point24-hint-step", hint = text, more = more), action: None }
    }

    fn notate(&self, prefs: &Prefs, action: &Action) -> Option<String> {
        let said = action
            .answer()
            .map_or_else(|| say!(prefs, "point24-skip"), |it| wording::answer(prefs, it));
        let round = self.view(Seat::FIRST).round();
        Some(say!(prefs, "point24-in-round", round = round, said = said))
    }

    fn command(
        context: MatchContext<'_, Point24Game>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let prefs = context.prefs;
        (word == "explain").then(|| match rest.parse::<Expression>() {
            Ok(expression) => {
                let working = Working::of(&expression);
                Ok(Reply::new(working.text(prefs)).with("explain", working))
            }
            Err(error) => Err(InputError::unreadable(
                error.fault().reason(),
                wording::unreadable(prefs, &error),
            )),
        })
    }
}

/// What a round that nobody took had in it.
fn give_away(prefs: &Prefs, cards: &Hand, target: i64) -> String {
    match solve(cards, target).first() {
        Some(solution) => {
            say!(
                prefs,
                "point24-one-way",
                answer = wording::expression(prefs, solution),
                target = target
            )
        }
        None => say!(prefs, "point24-no-way"),
    }
}
