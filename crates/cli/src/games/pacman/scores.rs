//! High scores, and `pacman-game scores`.

use std::collections::{BTreeMap, BTreeSet};

use common::{Game, Seat, text::checksum};
use pacman_core::{Config, HighScore, PacmanGame};
use serde_json::json;
use ui::{
    play::SeatedMatch,
    say,
    setup::PlayerSpec,
    text::{
        Prefs,
        style::{self, STRONG},
    },
};

use crate::{
    commands::GameFlags,
    failure::{Failure, Result},
    storage::{high_scores::HighScores, save_folder},
    terminal::{out, shell},
};

/// Enters a game in the high scores, and returns its rank if it earns one. Only a game that a
/// person played to its end on a terminal, with no undo, counts.
pub fn enter(prefs: &Prefs, seated: &SeatedMatch<PacmanGame>) -> Result<Option<usize>> {
    let context = seated.context();
    let view = context.game().view(Seat::FIRST);
    let is_fair = context.seating.is_person(Seat::FIRST) && seated.is_played_straight();
    let counts = is_fair && prefs.is_interactive() && view.score() > 0;
    let Some(outcome) = context.game().outcome().filter(|_| counts) else { return Ok(None) };
    let record = seated.record();
    let entry = HighScore {
        score: view.score(),
        level: view.level(),
        won: !outcome.winners().is_empty(),
        player: context.seating.full_name(Seat::FIRST).to_owned(),
        rules: context.played.config().rules_text(),
        record: file_name(&record),
    };
    open()?.add(prefs, &entry, &record)
}

/// Whether the player has given no name with `--players`.
pub fn is_nameless(seated: &SeatedMatch<PacmanGame>) -> bool {
    matches!(seated.context().seating.players(), [PlayerSpec::Person(None)])
}

/// Adds the player's name to a score. The score is entered first, so that quitting cannot lose it.
pub fn name(seated: &SeatedMatch<PacmanGame>, name: &str) -> Result {
    match name.trim() {
        "" => Ok(()),
        name => open()?.rename(seated.context().prefs, &file_name(&seated.record()), name),
    }
}

/// The best score under these rules. An unreadable list gives `None`; [`enter`] reports the error.
pub fn best(prefs: &Prefs, config: &Config) -> Option<u64> {
    let (table, rules) = (open().ok()?.read(prefs).ok()?, config.rules_text());
    table.scores().iter().find(|entry| entry.rules == rules).map(|entry| entry.score)
}

pub fn not_kept(prefs: &Prefs, failure: &Failure) -> String {
    say!(prefs, "pacman-score-not-kept", cause = failure.words(prefs))
}

pub fn list(prefs: &Prefs) -> Result {
    let kept = open()?;
    let stored = kept.read(prefs)?;
    let entries = stored.scores();
    let groups = entries.chunk_by(|one, next| one.rules == next.rules);
    let path = |entry: &HighScore| kept.folder.join(&entry.record).to_string_lossy().into_owned();
    if prefs.is_json() {
        let ranked = groups.flat_map(|group| group.iter().zip(1..));
        let scores = ranked.map(|(entry, rank)| {
            let HighScore { score, level, won, player, rules, .. } = entry;
            json!({
                "rank": rank, "score": score, "level": level, "won": won, "player": player,
                "rules": rules, "record": path(entry),
            })
        });
        return out::json(&json!({ "scores": scores.collect::<Vec<_>>() }));
    }
    let Some(best) = entries.first().map(path) else {
        return out::line(say!(prefs, "pacman-no-scores"));
    };
    groups.map(|it| table(prefs, it)).try_for_each(out::line)?;
    let best = shell::quoted(&best);
    out::line(say!(
        prefs,
        "pacman-scores-watch",
        line = format!("{} replay {best}", PacmanGame::COMMAND)
    ))
}

fn table(prefs: &Prefs, group: &[HighScore]) -> String {
    let heading = match group.first().map_or("", |entry| &entry.rules) {
        "" => say!(prefs, "pacman-scores-usual"),
        rules => say!(prefs, "pacman-scores-under", rules = style::clean(rules)),
    };
    let columns = ["player", "pacman-score", "pacman-level", "pacman-record"];
    let mut rows = vec![columns.map(|id| say!(prefs, id)).to_vec()];
    let players: BTreeSet<_> = group.iter().map(|entry| &entry.player).collect();
    let short = style::shortened(&Vec::from_iter(&players), 24);
    let short: BTreeMap<_, _> = players.into_iter().zip(short).collect();
    rows.extend(group.iter().zip(1..).map(|(entry, rank)| {
        let player = format!("{rank:>2}. {}", short[&entry.player]);
        let level =
            if entry.won { say!(prefs, "pacman-all-levels") } else { entry.level.to_string() };
        vec![player, entry.score.to_string(), level, entry.record.clone()]
    }));
    format!("{}\n{}\n", prefs.paint(STRONG, style::wrap(&heading)), style::table(&rows))
}

fn open() -> Result<HighScores> {
    Ok(HighScores { folder: save_folder::state_folder()?.join(PacmanGame::COMMAND).join("scores") })
}

fn file_name(record: &str) -> String {
    format!("{:012x}.jsonl", checksum(record) >> 16)
}
