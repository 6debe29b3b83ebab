//! Shows the level of the search bots, and changes it during play.

use board_core::chess::Rating;
use common::{Level, RefusalKind};

use super::{MatchContext, SeatedMatch};
use crate::{
    prompt::{InputError, Reply},
    say,
    setup::{BotKind, Effort, GameSetup, PlayerSpec, Seating},
};

/// The level of a player, if it is a search bot that has one.
pub fn of<G: GameSetup>(player: &PlayerSpec) -> Option<Level> {
    match player {
        PlayerSpec::Bot(BotKind::Search(Effort::Usual)) => G::BOTS.usual_level,
        PlayerSpec::Bot(BotKind::Search(Effort::Level(level))) => Some(*level),
        _ => None,
    }
}

/// The rating of a player, if it is a search bot that has one.
pub fn rating<G: GameSetup>(player: &PlayerSpec) -> Option<Rating> {
    match player {
        PlayerSpec::Bot(BotKind::Rated(rating)) => Some(*rating),
        _ => G::BOTS.rated.and(of::<G>(player)).map(Rating::of_level),
    }
}

/// A sentence that gives the bots' levels and ratings, or `None` if no bot has either.
pub(crate) fn describe<G: GameSetup>(context: MatchContext<'_, G>) -> Option<String> {
    let (prefs, players) = (context.prefs, context.seating.players());
    let mut levels: Vec<_> = players.iter().filter_map(of::<G>).collect();
    let mut ratings: Vec<_> = players.iter().filter_map(rating::<G>).collect();
    let bots = levels.len().max(ratings.len());
    levels.dedup();
    ratings.dedup();
    let id = match (levels.is_empty(), ratings.is_empty()) {
        (true, true) => return None,
        (true, false) => "rating-is",
        (false, true) => "level-is",
        (false, false) => "level-and-rating-are",
    };
    Some(say!(prefs, id, bots, level = prefs.list(levels), rating = prefs.list(ratings)))
}

/// Answers `level`, or `level N`, which gives that level, or that rating, to every search bot.
pub(crate) fn command<G: GameSetup>(
    seated: &mut SeatedMatch<G>,
    number: &str,
) -> Result<Reply, InputError> {
    let MatchContext { prefs, seating, .. } = seated.context();
    let (mut players, mut entrants) = (seating.players().to_vec(), seated.entrants().to_vec());
    let is_search = |player: &PlayerSpec| {
        matches!(player, PlayerSpec::Bot(BotKind::Search(_) | BotKind::Rated(_)))
    };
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
        let kind = match G::BOTS.rated.and(number.parse().ok()) {
            Some(rating) => BotKind::Rated(rating),
            None => BotKind::Search(Effort::Level(number.parse().map_err(unreadable)?)),
        };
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
    let ratings: Vec<_> = context.seating.players().iter().map(rating::<G>).collect();
    Ok(Reply::new(text).with("levels", levels.collect::<Vec<_>>()).with("ratings", ratings))
}
