//! Shows the level of the search bots, and changes it during play.

use common::{Level, RefusalKind};

use super::{context::MatchContext, seated::SeatedMatch};
use crate::{
    prompt::reply::{InputError, Reply},
    say,
    setup::{
        bots::{BotKind, Effort},
        game_setup::GameSetup,
        players::PlayerSpec,
        seating::Seating,
    },
};

/// The level of a player, if it is a search bot that has one.
pub fn of<G: GameSetup>(player: &PlayerSpec) -> Option<Level> {
    match player {
        PlayerSpec::Bot(BotKind::Search(Effort::Usual)) => G::BOTS.usual_level,
        PlayerSpec::Bot(BotKind::Search(Effort::Level(level))) => Some(*level),
        _ => None,
    }
}

/// A sentence that gives the bots' levels, or `None` if no bot has a level.
pub(crate) fn describe<G: GameSetup>(context: MatchContext<'_, G>) -> Option<String> {
    let mut levels: Vec<_> = context.seating.players().iter().filter_map(of::<G>).collect();
    let bots = levels.len();
    levels.dedup();
    (bots > 0)
        .then(|| say!(context.prefs, "level-is", bots = bots, level = context.prefs.list(levels)))
}

/// Answers `level`, or `level N`, which gives that level to every search bot.
pub(crate) fn command<G: GameSetup>(
    seated: &mut SeatedMatch<G>,
    number: &str,
) -> Result<Reply, InputError> {
    let MatchContext { prefs, seating, .. } = seated.context();
    let (mut players, mut entrants) = (seating.players().to_vec(), seated.entrants().to_vec());
    let is_search = |player: &PlayerSpec| matches!(player, PlayerSpec::Bot(BotKind::Search(_)));
    if !number.is_empty() && players.iter().any(is_search) {
        // After the game, a new level would make the record name an opponent that did not play.
        if seated.context().is_over() {
            return Err(InputError::new(
                RefusalKind::GameOver,
                "game_over",
                say!(prefs, "level-after-the-end"),
            ));
        }
        let unreadable = |_| InputError::unreadable("bad_level", say!(prefs, "bad-level"));
        let kind = BotKind::Search(Effort::Level(number.parse().map_err(unreadable)?));
        for (player, entrant) in
            players.iter_mut().zip(&mut entrants).filter(|(it, _)| is_search(it))
        {
            (*player, *entrant) = (PlayerSpec::Bot(kind), G::BOTS.entrant(kind));
        }
        seated.reseat(Seating::new(prefs, players), entrants);
    }
    let context = seated.context();
    let text = describe(context)
        .ok_or_else(|| InputError::illegal("no_level", say!(context.prefs, "no-level")))?;
    let levels = context.seating.players().iter().map(|player| of::<G>(player).map(Level::get));
    Ok(Reply::new(text).with("levels", levels.collect::<Vec<_>>()))
}
