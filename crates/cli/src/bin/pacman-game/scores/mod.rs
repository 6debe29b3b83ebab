//! High scores, and `pacman-game scores`.

mod board;

use cli::{
    Failure, Result, Table, files, out, say,
    style::{self, STRONG},
};
use common::{Game, Seat};
use pacman_core::{Config, PacmanGame};
use serde_json::json;

use crate::options::COMMAND;
use board::{Board, Entry};

/// Enters a game that a person has played to its end on a terminal without an undo, and gives its
/// place if it earns one.
pub fn enter(table: &Table<PacmanGame>) -> Result<Option<usize>> {
    let scene = table.scene();
    let view = scene.game().view(Seat::FIRST);
    let is_fair = scene.seating.is_person(Seat::FIRST) && table.is_played_straight();
    let counts = is_fair && out::is_interactive() && view.score() > 0;
    let Some(outcome) = scene.game().outcome().filter(|_| counts) else { return Ok(None) };
    let record = table.record();
    let entry = Entry {
        score: view.score(),
        level: view.level(),
        won: !outcome.winners().is_empty(),
        player: scene.name(Seat::FIRST).to_owned(),
        rules: rules(scene.played.config()),
        record: format!("{:012x}.jsonl", fingerprint(&record) >> 16),
    };
    open()?.add(&entry, &record)
}

/// The score to beat under these rules. A list that cannot be read is reported when it is added to.
pub fn best(config: &Config) -> Option<u64> {
    let (entries, rules) = (open().ok()?.read().ok()?, rules(config));
    entries.iter().find(|entry| entry.rules == rules).map(|entry| entry.score)
}

pub fn not_kept(failure: &Failure) -> String {
    say!("pacman-score-not-kept", cause = failure.message().unwrap_or_default())
}

pub fn list() -> Result {
    let board = open()?;
    let entries = board.read()?;
    let groups = entries.chunk_by(|one, next| one.rules == next.rules);
    let path = |entry: &Entry| board.folder.join(&entry.record).to_string_lossy().into_owned();
    if out::is_json() {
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
    let Some(best) = entries.first().map(path) else { return out::line(say!("pacman-no-scores")) };
    groups.map(table).try_for_each(out::line)?;
    let best = shlex::try_quote(&best).unwrap_or(best.as_str().into());
    out::line(say!("pacman-scores-watch", line = format!("{COMMAND} replay {best}")))
}

fn table(group: &[Entry]) -> String {
    let heading = match group.first().map_or("", |entry| &entry.rules) {
        "" => say!("pacman-scores-usual"),
        rules => say!("pacman-scores-under", rules = style::clean(rules)),
    };
    let columns = ["player", "pacman-score", "pacman-level", "pacman-record"];
    let mut rows = vec![columns.map(|id| say!(id)).to_vec()];
    rows.extend(group.iter().zip(1..).map(|(entry, rank)| {
        let player = format!("{rank:>2}. {}", style::excerpt(&entry.player, 24));
        let level = if entry.won { say!("pacman-all-levels") } else { entry.level.to_string() };
        vec![player, entry.score.to_string(), level, entry.record.clone()]
    }));
    format!("{}\n{}\n", style::paint(STRONG, style::wrap(&heading)), style::table(&rows))
}

fn open() -> Result<Board> {
    Ok(Board { folder: files::state_folder()?.join(COMMAND).join("scores") })
}

/// How a config differs from the default. Stored scores are grouped by this text, so it is frozen.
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
        ]
    };
    let usual = describe(&Config::default());
    let unusual = describe(config).into_iter().filter(|setting| !usual.contains(setting));
    unusual.collect::<Vec<_>>().join(" ")
}

/// FNV-1a, as the standard library's hash may change between releases.
fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
