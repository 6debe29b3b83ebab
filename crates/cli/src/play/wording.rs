//! What is said in the same way in every game.

use arena::{Forfeit, ForfeitCause};
use common::{Game, RefusalKind, Seat, View};

use crate::{
    front::Front,
    remark::{Mistake, Remark},
    say,
    scene::Scene,
    style::{self, STRONG},
    words,
};

/// The most legal actions that are listed to a player who made a mistake.
const FEW: usize = 8;

pub(crate) fn title<F: Front>() -> String {
    say!(format!("{}-title", F::PREFIX))
}

pub(super) fn help<F: Front>() -> Remark {
    Remark::new(format!("{}\n{}", say!(format!("{}-help", F::PREFIX)), say!("help")))
}

pub(super) fn rules<F: Front>() -> Remark {
    Remark::new(say!(format!("{}-rules", F::PREFIX)))
}

pub(super) fn moves<F: Front>(scene: Scene<'_, F::Game>, seat: Seat) -> Remark {
    Remark::new(match legal::<F>(scene, seat) {
        _ if scene.is_over() => say!("game-over"),
        _ if let Some(guide) = F::guide(scene) => style::wrap(&guide),
        Some(legal) => style::wrap(&say!("you-can", actions = words::list(legal))),
        None => say!(format!("{}-help", F::PREFIX)),
    })
}

fn legal<F: Front>(scene: Scene<'_, F::Game>, seat: Seat) -> Option<Vec<String>> {
    let legal = scene.game().view(seat).legal_actions()?;
    Some(
        legal
            .iter()
            .filter_map(|action| F::notate(scene.game(), action))
            .map(in_language::<F>)
            .collect(),
    )
}

/// An action with its verb in the user's language, if the catalogue has that verb.
fn in_language<F: Front>(action: String) -> String {
    let verb = action.split(' ').next().unwrap_or_default();
    match words::try_say(&format!("{}-verb-{verb}", F::PREFIX), &[]) {
        Some(worded) => worded + &action[verb.len()..],
        None => action,
    }
}

/// What a player who made a mistake might do instead.
pub(super) fn suggestion<F: Front>(scene: Scene<'_, F::Game>, mistake: &Mistake) -> Option<String> {
    match legal::<F>(scene, scene.viewer()) {
        _ if !mistake.is_of_the_rules => None,
        _ if let Some(guide) = F::guide(scene) => Some(guide),
        Some(legal) if (1..=FEW).contains(&legal.len()) => {
            Some(say!("you-can", actions = words::list(legal)))
        }
        Some(_) => Some(say!("try-moves")),
        None => (mistake.code == RefusalKind::Unreadable).then(|| say!("try-help")),
    }
}

/// Each seat's actions in order, as `viewer` may see them.
pub(super) fn history<F: Front>(scene: Scene<'_, F::Game>, viewer: Seat) -> Remark {
    let mut replayed = scene.played.at(0);
    let mut written = vec![Vec::new(); scene.game().seats()];
    let mut notated = written.clone();
    for ply in scene.played.history() {
        if let Some(notation) = F::recount(replayed.game(), &ply.action).map(in_language::<F>) {
            let is_secret = ply.seat != viewer && !scene.is_over();
            let cover = F::Game::concealed(&ply.action).filter(|_| is_secret);
            written[ply.seat.index()].push(cover.map_or(ply.action.to_string(), str::to_owned));
            notated[ply.seat.index()].push(cover.map_or(notation, cover_word::<F>));
        }
        // It was accepted once, and a game is nothing but its actions.
        let _ = replayed.apply(ply.seat, ply.action.clone());
    }
    let lines = scene.seats().zip(notated).map(|(seat, actions)| {
        let actions = if actions.is_empty() { say!("nothing-yet") } else { words::list(actions) };
        let name = style::paint(STRONG, scene.name(seat));
        style::wrap(&say!("history-of", name = name, actions = actions))
    });
    Remark::new(lines.collect::<Vec<_>>().join("\n")).with("history", written)
}

fn cover_word<F: Front>(cover: &str) -> String {
    words::try_say(&format!("{}-concealed", F::PREFIX), &[]).unwrap_or_else(|| cover.to_owned())
}

/// How the match ended, once it has.
pub fn ending<F: Front>(scene: Scene<'_, F::Game>) -> Option<String> {
    let verdict = match scene.played.forfeited() {
        Some((seat, why)) => forfeit(scene.name(seat), why),
        None => F::verdict(scene, &scene.played.outcome()?),
    };
    let verdict = style::paint(STRONG, style::wrap(&verdict));
    Some(match F::ENDS_WITH_HISTORY {
        true => format!("{}\n{verdict}", history::<F>(scene, scene.viewer()).text),
        false => verdict,
    })
}

pub(crate) fn forfeit(name: &str, forfeit: &Forfeit) -> String {
    let cause = match forfeit.cause() {
        ForfeitCause::Missing => say!("forfeit-missing"),
        ForfeitCause::Late => say!("forfeit-late"),
        ForfeitCause::Flooded => say!("forfeit-flooded"),
        ForfeitCause::Illegal => say!("forfeit-illegal"),
        _ => say!("forfeit-silent"),
    };
    match style::excerpt(forfeit.detail(), 200).as_str() {
        "" => say!("forfeits", name = name, cause = cause),
        detail => say!("forfeits-with-detail", name = name, cause = cause, detail = detail),
    }
}
