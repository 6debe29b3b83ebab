//! How Beetle is worded.

use beetle_core::{Action, ActionError, BeetleGame, Dice, Event, Part};
use common::{Game, Seat, Turn};

use super::picture;
use crate::{
    say,
    session::{
        context::{MatchContext, Step},
        game_text::{GameText, Hint},
    },
    text::{
        prefs::Prefs,
        style::{self, FAINT, GOOD},
    },
};

impl GameText for BeetleGame {
    const ALIASES: &'static [(&'static str, &'static str)] =
        &[("掷", "roll"), ("擲", "roll"), ("掷骰子", "roll"), ("擲骰子", "roll")];
    const ENTER: Option<&'static str> = Some("roll");

    fn draw(context: MatchContext<'_, BeetleGame>, viewer: Seat) -> String {
        let prefs = context.prefs;
        let table = picture::table(context, viewer);
        let Turn::Seat(roller) = context.played.turn() else { return table };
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
        format!("{table}\n{}", style::wrap(&format!("{wanted} {}", prefs.paint(FAINT, how))))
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
            let what = match part.needs().filter(|&needed| beetle.count(needed) == 0) {
                _ if added.is_some() => {
                    prefs.paint(GOOD, say!(prefs, "beetle-adds", part = word(prefs, part)))
                }
                Some(needed) => say!(
                    prefs,
                    "beetle-too-soon",
                    part = word(prefs, part),
                    needed = word(prefs, needed)
                ),
                None => say!(prefs, format!("beetle-enough-{}", face)),
            };
            Some(say!(prefs, "beetle-rolls", name = name, face = face, what = what))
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
            text: say!(
                context.prefs,
                "beetle-hint",
                parts = wanted(context, seat),
                chance = chance
            ),
            action: None,
        }
    }

    fn history_text(&self, _: &Prefs, action: &Action) -> Option<String> {
        let Turn::Seat(seat) = self.turn() else { return None };
        let [Event::Rolled { face, .. }] = self.clone().apply(seat, *action).ok()? else {
            return None;
        };
        Some(face.to_string())
    }
}

fn word(prefs: &Prefs, part: Part) -> String {
    say!(prefs, format!("beetle-part-{}", part.die()))
}

/// The rolls that would add to the beetle of `seat`.
fn wanted(context: MatchContext<'_, BeetleGame>, seat: Seat) -> String {
    let prefs = context.prefs;
    let beetle = context.game().beetles()[seat.index()];
    let parts = Part::ALL.into_iter().filter(|&part| beetle.can_add(part));
    prefs.list(parts.map(|part| say!(prefs, format!("beetle-face-{}", part.die()))))
}
