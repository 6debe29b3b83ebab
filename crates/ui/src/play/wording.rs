//! The sentences that all games share: help, legal moves, history and results.

use arena::{Forfeit, ForfeitCause};
use common::{Game, Outcome, RefusalKind, Seat, View};

use super::{GameText, MatchContext, game_clock, level};
use crate::{
    prompt::{InputError, Reply},
    say,
    setup::{GameSetup, PlayerSpec},
    text::{
        Language, Prefs,
        style::{self, STRONG},
    },
};

/// The most legal actions that are listed to a player whose line was refused.
const FEW: usize = 8;

pub fn title<G: GameText>(prefs: &Prefs) -> String {
    say!(prefs, format!("{}-title", G::NAME))
}

pub(crate) fn help<G: GameText>(prefs: &Prefs) -> Reply {
    Reply::new(format!("{}\n{}", say!(prefs, format!("{}-help", G::NAME)), say!(prefs, "help")))
}

pub(crate) fn rules<G: GameText>(prefs: &Prefs) -> Reply {
    Reply::new(say!(prefs, format!("{}-rules", G::NAME)))
}

pub(crate) fn moves<G: GameText>(context: MatchContext<'_, G>, seat: Seat) -> Reply {
    let prefs = context.prefs;
    Reply::new(match legal(context, seat) {
        _ if context.is_over() => say!(prefs, "game-over"),
        _ if let Some(guide) = G::guide(context) => style::wrap(&guide),
        Some(legal) => style::wrap(&say!(prefs, "you-can", actions = prefs.either(legal))),
        None => say!(prefs, format!("{}-help", G::NAME)),
    })
}

fn legal<G: GameText>(context: MatchContext<'_, G>, seat: Seat) -> Option<Vec<String>> {
    let prefs = context.prefs;
    let legal = context.game().view(seat).legal_actions()?;
    Some(
        legal
            .iter()
            .filter_map(|action| context.game().notate(prefs, action))
            .map(|it| in_language::<G>(prefs, it))
            .collect(),
    )
}

/// An action with its verb in the user's language, if the catalogue has that verb.
pub(crate) fn in_language<G: GameText>(prefs: &Prefs, action: String) -> String {
    let verb = action.split(' ').next().unwrap_or_default();
    match prefs.try_say(&format!("{}-verb-{verb}", G::NAME), &[]) {
        Some(worded) => worded + &action[verb.len()..],
        None => action,
    }
}

/// What a player whose line was refused might type instead.
pub(crate) fn suggestion<G: GameText>(
    context: MatchContext<'_, G>,
    error: &InputError,
) -> Option<String> {
    let prefs = context.prefs;
    match legal(context, context.viewer()) {
        _ if !error.is_by_the_game => None,
        _ if let Some(guide) = G::guide(context) => Some(guide),
        Some(legal) if (1..=FEW).contains(&legal.len()) => {
            Some(say!(prefs, "you-can", actions = prefs.either(legal)))
        }
        Some(_) => Some(say!(prefs, "try-moves")),
        None => (error.code == RefusalKind::Unreadable).then(|| say!(prefs, "try-help")),
    }
}

/// Each seat's actions in order, as `viewer` may see them. `notate` writes one in its position.
pub(crate) fn actions_by_seat<G: GameText>(
    context: MatchContext<'_, G>,
    viewer: Seat,
    notate: fn(&G, &Prefs, &G::Action) -> Option<String>,
) -> Reply {
    let prefs = context.prefs;
    let mut replayed = context.played.at(0);
    let mut written = vec![Vec::new(); context.game().seats()];
    let mut notated = written.clone();
    for ply in context.played.history() {
        if let Some(notation) =
            notate(replayed.game(), prefs, &ply.action).map(|it| in_language::<G>(prefs, it))
        {
            let is_secret = ply.seat != viewer && !context.is_over();
            let cover = G::concealed(&ply.action).filter(|_| is_secret);
            written[ply.seat.index()].push(cover.map_or(ply.action.to_string(), str::to_owned));
            notated[ply.seat.index()].push(cover.map_or(notation, |it| cover_word::<G>(prefs, it)));
        }
        // The match accepted this action in this position, so it cannot be refused now.
        let _ = replayed.apply(ply.seat, ply.action.clone());
    }
    let lines = context.seats().zip(notated).map(|(seat, actions)| {
        let actions =
            if actions.is_empty() { say!(prefs, "nothing-yet") } else { prefs.list(actions) };
        let name = prefs.paint(STRONG, context.name(seat));
        style::wrap(&say!(prefs, "history-of", name, actions))
    });
    Reply::new(lines.collect::<Vec<_>>().join("\n")).with("history", written)
}

fn cover_word<G: GameText>(prefs: &Prefs, cover: &str) -> String {
    prefs.try_say(&format!("{}-concealed", G::NAME), &[]).unwrap_or_else(|| cover.to_owned())
}

/// How the match ended, once it has. The list of moves would push the final position off the
/// screen, so it comes only if the players asked for it with `end`.
pub fn ending<G: GameText>(context: MatchContext<'_, G>) -> Option<String> {
    match context.played.outcome()?.reason() {
        "ended" => ending_in_full(context),
        _ => verdict(context),
    }
}

/// How the match ended, after the list of moves in a game that has one.
pub fn ending_in_full<G: GameText>(context: MatchContext<'_, G>) -> Option<String> {
    let history = G::KIND.is_board().then(|| G::history(context, context.viewer()).text + "\n");
    Some(history.unwrap_or_default() + &verdict(context)?)
}

/// How the match ended, in a sentence.
pub fn verdict<G: GameText>(context: MatchContext<'_, G>) -> Option<String> {
    let prefs = context.prefs;
    let verdict = match context.played.forfeited() {
        _ if let Some(on_time) = game_clock::verdict(context) => on_time,
        Some((seat, why)) => forfeit(prefs, context.name(seat), why),
        None => G::verdict(context, &context.played.outcome()?),
    };
    Some(prefs.paint(STRONG, style::wrap(&verdict)))
}

/// A sentence that names the winners, for a game with no verdict of its own.
pub(crate) fn winners<G: Game>(context: MatchContext<'_, G>, outcome: &Outcome) -> String {
    let names = context.prefs.list(outcome.winners().iter().map(|&seat| context.name(seat)));
    match outcome.winners().len() {
        0 => say!(context.prefs, "no-winner"),
        1 => say!(context.prefs, "winner", name = names),
        _ => say!(context.prefs, "winners", names),
    }
}

/// Why a program could not be started or set up.
pub fn cannot_seat(prefs: &Prefs, player: &str, failure: &Forfeit) -> String {
    let cause = match style::excerpt(failure.detail(), 200) {
        detail if detail.is_empty() => forfeit_cause(prefs, failure),
        // The system words this error in English, and it is by far the most common.
        detail if detail.ends_with("(os error 2)") && prefs.language() != Language::English => {
            say!(prefs, "cause-missing")
        }
        detail => format!("{} ({detail})", forfeit_cause(prefs, failure)),
    };
    say!(prefs, "cannot-seat", seat = style::excerpt(player, 60), cause)
}

pub fn forfeit_cause(prefs: &Prefs, forfeit: &Forfeit) -> String {
    match forfeit.cause() {
        ForfeitCause::Missing => say!(prefs, "forfeit-missing"),
        ForfeitCause::Late => say!(prefs, "forfeit-late"),
        ForfeitCause::Flooded => say!(prefs, "forfeit-flooded"),
        ForfeitCause::Illegal => say!(prefs, "forfeit-illegal"),
        _ => say!(prefs, "forfeit-silent"),
    }
}

pub fn forfeit(prefs: &Prefs, name: &str, forfeit: &Forfeit) -> String {
    let cause = forfeit_cause(prefs, forfeit);
    match style::excerpt(forfeit.detail(), 200).as_str() {
        "" => say!(prefs, "forfeits", name, cause),
        detail => say!(prefs, "forfeits-with-detail", name, cause, detail),
    }
}

/// A player's name for PGN or SGF. A program is named in English and whatever its seat, so that
/// other tools can add up its results.
pub fn exported_name<G: GameSetup>(context: MatchContext<'_, G>, seat: Seat) -> String {
    let name = context.seating.full_name(seat);
    match context.seating.players().get(seat.index()) {
        Some(bot) if let Some(level) = level::of::<G>(bot) => format!("Parlor level {level}"),
        Some(PlayerSpec::Bot(kind)) => format!("Parlor {kind}"),
        // Two programs of one name are numbered by seat on the screen.
        Some(player @ PlayerSpec::Outside(_, command)) if player.name(context.prefs) != name => {
            command.clone()
        }
        _ => name.to_owned(),
    }
}
