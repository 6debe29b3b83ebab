//! 24 points at the prompt: its commands and messages.

use std::time::Duration;

use common::{Game, Outcome, Seat};
use point24_core::{
    Action, ActionError, Answer, Event, Expression, Nearest, Point24Game, Verdict, View, Working,
};

use super::{picture, race, wording, working};
use crate::{
    play::{GameText, Hint, MatchContext, Race, Step, wording::winners},
    prompt::{InputError, Reply},
    say,
    text::{
        Prefs,
        style::{BAD, FAINT, GOOD},
    },
};

impl GameText for Point24Game {
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("跳过", "skip"),
        ("跳過", "skip"),
        ("过", "skip"),
        ("過", "skip"),
        ("不会", "skip"),
        ("不會", "skip"),
        ("不知道", "skip"),
        ("讲解", "explain"),
        ("講解", "explain"),
        ("等待", "wait"),
        ("抢答", "buzz"),
        ("搶答", "buzz"),
        ("下一题", "next"),
        ("下一題", "next"),
    ];
    const RACE: Option<Race<Self>> = Some(race::RACE);

    fn draw(context: MatchContext<'_, Point24Game>, viewer: Seat) -> String {
        if context.is_over() { picture::summary(context) } else { picture::table(context, viewer) }
    }

    fn describe_step(
        context: MatchContext<'_, Point24Game>,
        step: &Step<Point24Game>,
    ) -> Vec<String> {
        let before = step.before.view(step.seat);
        step.events.iter().filter_map(|event| describe(context, before, event)).collect()
    }

    fn explain(context: MatchContext<'_, Point24Game>, seat: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match error {
            ActionError::Unreadable(error) => wording::unreadable(prefs, error),
            ActionError::SittingOut => say!(prefs, "point24-is-out", name = context.name(seat)),
            ActionError::OtherBuzzed | ActionError::AlreadyBuzzed => {
                let first = context.game().view(seat).buzzed().unwrap_or(seat);
                say!(prefs, "point24-has-buzzed", name = context.name(first))
            }
            other => other.to_string(),
        }
    }

    fn verdict(context: MatchContext<'_, Point24Game>, outcome: &Outcome) -> String {
        let [points] = outcome.scores() else { return winners(context, outcome) };
        let rounds = context.game().config().rounds();
        say!(context.prefs, "point24-took", points, rounds)
    }

    fn hint(context: MatchContext<'_, Point24Game>, seat: Seat, asked: usize) -> Hint<Point24Game> {
        let prefs = context.prefs;
        let view = context.game().view(seat);
        let Some(answer) = view.rules().simplest(view.cards(), view.target()) else {
            let action = Some(Answer::Impossible.into());
            return Hint { text: say!(prefs, "point24-hint-impossible"), action };
        };
        let text = match (asked, point24_core::Hint::at(answer.clone())) {
            (0, Some(hint)) => {
                say!(prefs, "point24-hint-last", step = wording::operator_name(prefs, hint.last))
            }
            (1, Some(hint)) => say!(
                prefs,
                "point24-hint-first",
                operation = wording::operation(prefs, &hint.first)
            ),
            _ => {
                let text =
                    say!(prefs, "point24-hint-answer", answer = wording::working(prefs, &answer));
                return Hint { text, action: Some(Answer::from(answer).into()) };
            }
        };
        let more = prefs.paint(FAINT, say!(prefs, "point24-hint-more"));
        Hint { text: say!(prefs, "point24-hint-step", hint = text, more), action: None }
    }

    fn notate(&self, prefs: &Prefs, action: &Action) -> Option<String> {
        let said = match (action.answer(), action.step()) {
            (Some(answer), _) => wording::answer(prefs, answer),
            (_, Some(step)) => wording::expression(prefs, step),
            _ if action.is_buzz() => say!(prefs, "point24-buzz"),
            _ => say!(prefs, "point24-skip"),
        };
        let round = self.view(Seat::FIRST).round();
        Some(say!(prefs, "point24-in-round", round, said))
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
                Ok(Reply::new(working::text(prefs, &working)).with("explain", working))
            }
            Err(error) => Err(InputError::unreadable(
                error.fault().reason(),
                wording::unreadable(prefs, &error),
            )),
        })
    }
}

/// An event in words. `before` is the table as it stood when the player acted.
fn describe(
    context: MatchContext<'_, Point24Game>,
    before: View<'_>,
    event: &Event,
) -> Option<String> {
    let (prefs, name, target) = (context.prefs, context.name(before.seat()), before.target());
    Some(match event {
        Event::Judged { answer, verdict, elapsed_ms, claimed, hinted, .. } => {
            let time = wording::seconds(prefs, Duration::from_millis(*elapsed_ms));
            let mut said = match verdict {
                Verdict::Correct if *hinted => {
                    prefs.paint(GOOD, say!(prefs, "point24-takes-round-hinted"))
                }
                Verdict::Correct => prefs.paint(GOOD, say!(prefs, "point24-takes-round", time)),
                _ => prefs
                    .paint(BAD, wording::verdict(prefs, verdict, Some(answer), &before.puzzle())),
            };
            if let Some(claimed) = claimed.filter(|_| verdict.is_correct()) {
                said = say!(prefs, "point24-but", said, target, claimed);
            }
            if !matches!(verdict, Verdict::WrongValue { .. }) {
                said = say!(
                    prefs,
                    "point24-answer-verdict",
                    answer = wording::answer(prefs, answer),
                    verdict = said
                );
            }
            say!(prefs, "point24-says", name, said)
        }
        Event::Stepped { step, claimed, left, .. } => {
            let (working, left) = (wording::working(prefs, step), prefs.list(left));
            let said = match claimed {
                Some(claimed) => say!(prefs, "point24-step-but", working, claimed, left),
                None => say!(prefs, "point24-step", working, left),
            };
            say!(prefs, "point24-says", name, said)
        }
        Event::Buzzed { .. } => {
            say!(prefs, "point24-buzzes", name, seconds = Action::BUZZ_TIME.as_secs())
        }
        Event::TooLate { .. } => {
            prefs.paint(BAD, say!(prefs, "point24-too-late", seconds = Action::BUZZ_TIME.as_secs()))
        }
        Event::Skipped { .. } => say!(prefs, "point24-skips", name),
        Event::SatOut { .. } => say!(prefs, "point24-sits-out", name),
        Event::RoundEnded { winner: None, .. } => give_away(prefs, before),
        _ => return None,
    })
}

/// A sentence that gives the solution, if there is one, of a round that nobody won.
fn give_away(prefs: &Prefs, view: View<'_>) -> String {
    let (cards, target, rules) = (view.cards(), view.target(), view.rules());
    if let Some(solution) = rules.simplest(cards, target) {
        return say!(prefs, "point24-one-way", answer = wording::working(prefs, &solution));
    }
    match Nearest::of(cards, target, rules) {
        Some(nearest) => {
            say!(prefs, "point24-nearest-way", answer = wording::working(prefs, &nearest.solution))
        }
        None => say!(prefs, "point24-no-way"),
    }
}
