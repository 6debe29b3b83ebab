//! Who is speaking, when several people race at one keyboard.

use std::time::Duration;

use common::{Seat, Turn, text::narrow};

use super::{context::MatchContext, game_text::GameText};

/// The person whose name or number begins the line, and what they say.
pub(crate) fn speaker<'t, G: GameText>(
    context: MatchContext<'_, G>,
    typed: &'t str,
) -> (Option<Seat>, &'t str) {
    if !matches!(context.played.turn(), Turn::Race(_)) {
        return (None, typed);
    }
    let person =
        |name: &str| context.seating.find(name).filter(|&seat| context.seating.is_person(seat));
    if let Some((name, rest)) = typed.split_once(|c| narrow(c) == ':')
        && let Some(seat) = person(name)
    {
        return (Some(seat), rest);
    }
    // Among people, a seat's number is the quickest name to type.
    let is_shared = context.seating.people().count() > 1;
    let is_a_name = |text: &str| is_shared || !text.trim().chars().all(char::is_numeric);
    if let Some(word) = G::BARE_NAME.filter(|_| context.seats().len() > 1 && is_a_name(typed))
        && let Some(seat) = person(typed)
    {
        return (Some(seat), word);
    }
    let line = typed.trim_start();
    let said = |seat: Seat| Some((Some(seat), after_name(line, context.name(seat))?));
    context
        .seating
        .people()
        .filter_map(said)
        .min_by_key(|(_, rest)| rest.len())
        .unwrap_or((None, typed))
}

/// What follows a name that has no colon. One that could be a card or a number needs its colon.
fn after_name<'t>(line: &'t str, name: &str) -> Option<&'t str> {
    let (start, rest) = line.split_at_checked(name.len())?;
    let could_be_a_card = name.chars().all(|c| c.is_ascii_digit())
        || matches!(&*name.to_uppercase(), "A" | "T" | "J" | "Q" | "K");
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let runs_on = name.ends_with(is_letter) && rest.starts_with(is_letter)
        || name.ends_with(|c: char| c.is_ascii_digit())
            && rest.starts_with(|c: char| c.is_ascii_alphanumeric());
    (start.to_lowercase() == name.to_lowercase() && !could_be_a_card && !runs_on)
        .then(|| rest.trim_start_matches([',', '，']))
}

/// What a line does for each person in turn, if it is one that speaks for all.
pub(crate) fn for_everyone<G: GameText>(
    context: MatchContext<'_, G>,
    speaker: Option<Seat>,
    line: &str,
    elapsed: Duration,
) -> Option<Vec<(Seat, G::Action)>> {
    let names_nobody = speaker.is_none() && context.people_to_act().count() > 1;
    let action = G::with_elapsed(
        G::for_everyone(line, names_nobody).filter(|_| !context.is_over())?,
        elapsed,
    );
    let (mut copy, mut actions) = (context.game().clone(), Vec::new());
    while copy.turn() == context.played.turn()
        && let Some(seat) = context.seating.people().find(|&seat| copy.may_act(seat))
    {
        copy.apply(seat, action.clone()).ok()?;
        actions.push((seat, action.clone()));
    }
    Some(actions)
}
