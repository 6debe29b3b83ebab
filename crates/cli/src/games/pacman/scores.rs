//! High scores, and `pacman-game scores`.

use std::collections::{BTreeMap, BTreeSet};

use common::{Game, Seat};
use pacman_core::{Config, PacmanGame, Preset};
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
    storage::{
        high_scores::{Entry, HighScores},
        save_folder,
    },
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
    let entry = Entry {
        score: view.score(),
        level: view.level(),
        won: !outcome.winners().is_empty(),
        player: context.seating.full_name(Seat::FIRST).to_owned(),
        rules: rules(context.played.config()),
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
    let (entries, rules) = (open().ok()?.read(prefs).ok()?, rules(config));
    entries.iter().find(|entry| entry.rules == rules).map(|entry| entry.score)
}

pub fn not_kept(prefs: &Prefs, failure: &Failure) -> String {
    say!(prefs, "pacman-score-not-kept", cause = failure.words(prefs))
}

pub fn list(prefs: &Prefs) -> Result {
    let kept = open()?;
    let entries = kept.read(prefs)?;
    let groups = entries.chunk_by(|one, next| one.rules == next.rules);
    let path = |entry: &Entry| kept.folder.join(&entry.record).to_string_lossy().into_owned();
    if prefs.is_json() {
        let ranked = groups.flat_map(|group| group.iter().zip(1..));
        let scores = ranked.map(|(entry, rank)| {
            let Entry { score, level, won, player, rules, .. } = entry;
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

fn table(prefs: &Prefs, group: &[Entry]) -> String {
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
    format!("{:012x}.jsonl", fingerprint(record) >> 16)
}

/// The rules as text: the preset, and the settings that differ from it or from the default. Stored
/// high scores are grouped by this text, so its form must never change between releases.
fn rules(config: &Config) -> String {
    let describe = |config: &Config| {
        let mazes: String = config.mazes().iter().map(|maze| format!("{maze}\n\n")).collect();
        [
            format!("maze={:08x}", fingerprint(&mazes) >> 32),
            format!("damage={}", config.damage()),
            format!("heal={}", config.heal()),
            format!("fright={}", config.fright()),
            format!("cage={}", config.cage()),
            format!("max-ticks={}", config.max_ticks()),
            format!("first-level={}", config.first_level()),
            format!("harder={}", config.harder()),
            format!("red-outside={}", config.red_outside()),
            format!("lasting-fright={}", config.lasting_fright()),
            format!("endless={}", config.is_endless()),
        ]
    };
    let preset = Preset::of(config).filter(|&preset| preset != Preset::Normal);
    let usual = describe(&preset.unwrap_or_default().config());
    let unusual = describe(config).into_iter().filter(|setting| !usual.contains(setting));
    preset
        .map(|preset| format!("preset={preset}"))
        .into_iter()
        .chain(unusual)
        .collect::<Vec<_>>()
        .join(" ")
}

/// FNV-1a, as the standard library's hash may change between releases.
fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
