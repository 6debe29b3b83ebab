//! Beetle at the prompt: its commands and messages.

use beetle_core::{Action, ActionError, BeetleGame, Dice, Event, Part};
use common::{Game, Seat, Turn};

use super::picture;
use crate::{
    play::{GameText, Hint, Kind, MatchContext, Step, wording},
    prompt::{InputError, Reply},
    say,
    text::{
        Prefs,
        style::{self, FAINT, GOOD},
    },
};

impl GameText for BeetleGame {
    const KIND: Kind = Kind::Dice;
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("掷", "roll"),
        ("擲", "roll"),
        ("掷骰子", "roll"),
        ("擲骰子", "roll"),
        ("胜率", "odds"),
        ("勝率", "odds"),
    ];

    fn enter(_: MatchContext<'_, BeetleGame>, _: Seat) -> Option<String> {
        Some(Action::Roll.to_string())
    }

    fn draw(context: MatchContext<'_, BeetleGame>, _: Seat) -> String {
        let prefs = context.prefs;
        let table = picture::table(context);
        let Some(roller) = context.people_to_act().next() else { return table };
        let wanted = say!(
            prefs,
            "beetle-wants",
            name = context.name(roller),
            parts = wanted(context, roller)
        );
        let how = match context.played.config().dice() {
            Dice::Own => say!(prefs, "beetle-type-face"),
            _ => say!(prefs, "beetle-press-enter"),
        };
        format!("{table}\n{}\n{}", style::wrap(&wanted), prefs.paint(FAINT, how))
    }

    fn describe_step(
        context: MatchContext<'_, BeetleGame>,
        step: &Step<BeetleGame>,
    ) -> Vec<String> {
        let prefs = context.prefs;
        let describe = |event: &Event| {
            let Event::Rolled { seat, face, added, .. } = *event else { return None };
            let (name, part) = (context.name(seat), Part::of(face));
            let beetle = step.before.beetles()[seat.index()];
            let what = match part.needs() {
                _ if added.is_some() => {
                    let part = say!(prefs, format!("beetle-part-{face}"));
                    prefs.paint(GOOD, say!(prefs, "beetle-adds", part))
                }
                Some(needed) if beetle.count(needed) == 0 => {
                    say!(prefs, format!("beetle-too-soon-{face}"))
                }
                _ => say!(prefs, format!("beetle-enough-{face}")),
            };
            Some(say!(prefs, "beetle-rolls", name, face, what))
        };
        step.events.iter().filter_map(describe).collect()
    }

    fn explain(context: MatchContext<'_, BeetleGame>, _: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match error {
            ActionError::NoSuchFace => say!(prefs, "beetle-no-such-face"),
            ActionError::SeededDie => say!(prefs, "beetle-seeded-die"),
            ActionError::FaceNeeded => say!(prefs, "beetle-type-face"),
            _ => say!(prefs, "beetle-unreadable"),
        }
    }

    fn hint(context: MatchContext<'_, BeetleGame>, seat: Seat, _: usize) -> Hint<BeetleGame> {
        let chance = picture::percent(context.game().odds().win_chances()[seat.index()]);
        Hint {
            text: say!(context.prefs, "beetle-hint", parts = wanted(context, seat), chance),
            action: None,
        }
    }

    fn command(
        context: MatchContext<'_, BeetleGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        matches!((word, rest), ("odds" | "chances", "")).then(|| {
            let odds = context.game().odds();
            let row = |seat: Seat| {
                vec![
                    context.seating.name_within(seat, 40),
                    picture::percent(odds.win_chances()[seat.index()]),
                ]
            };
            let mut rows = vec![vec![String::new(), say!(context.prefs, "beetle-odds-chance")]];
            rows.extend(context.seats().map(row));
            Ok(Reply::new(style::table(&rows)).with("win_chances", odds.win_chances()))
        })
    }

    fn history(context: MatchContext<'_, BeetleGame>, viewer: Seat) -> Reply {
        wording::actions_by_seat(context, viewer, face_rolled)
    }
}

fn face_rolled(game: &BeetleGame, _: &Prefs, roll: &Action) -> Option<String> {
    let Turn::Seat(seat) = game.turn() else { return None };
    let [Event::Rolled { face, .. }] = game.clone().apply(seat, *roll).ok()? else { return None };
    Some(face.to_string())
}

/// The rolls that would add to the beetle of `seat`.
fn wanted(context: MatchContext<'_, BeetleGame>, seat: Seat) -> String {
    let prefs = context.prefs;
    let beetle = context.game().beetles()[seat.index()];
    let parts = Part::ALL.into_iter().filter(|&part| beetle.can_add(part));
    prefs.either(parts.map(|part| say!(prefs, format!("beetle-face-{}", part.die()))))
}
