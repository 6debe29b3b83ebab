use std::time::{Duration, Instant};

use arena::{Forfeit, ForfeitCause};
use board_core::chess::{Evaluation, History, Move, Position, Variant};

use crate::{engine::Engine, error::bad_answer, program::Program};

/// The most options remembered, so that an engine that lists them endlessly cannot fill the memory.
const MOST_OPTIONS: usize = 1000;

/// A running UCI engine.
pub struct Link {
    pub program: Program,
    timeout: Duration,
    /// The names of the options that the engine has.
    options: Vec<String>,
    variant: Variant,
}

/// What a search found.
pub struct Answer {
    pub best: Move,
    /// The last score that the engine reported, and the principal variation that came with it.
    pub analysis: Option<(Evaluation, Vec<Move>)>,
}

impl Link {
    /// Starts the engine, sets those `defaults` that it supports, and then the user's options.
    pub fn start(engine: &Engine, defaults: &[(&str, &str)]) -> Result<Self, Forfeit> {
        let (settings, words): (Vec<_>, Vec<_>) =
            engine.words().into_iter().partition(|word| word.starts_with("option."));
        let (program, timeout) = (Program::spawn(&words)?, engine.timeout);
        let mut link = Self { program, timeout, options: Vec::new(), variant: Variant::Standard };
        let mut options = Vec::new();
        link.ask("uci", "uciok", timeout, |line| {
            let name = line.strip_prefix("option").and_then(|rest| rest.split_once("name "));
            if let (Some((_, name)), ..MOST_OPTIONS) = (name, options.len()) {
                options.extend(name.split(" type").next().map(|name| name.trim().to_owned()));
            }
        })?;
        link.options = options;
        for (name, value) in defaults {
            let _ = link.set(name, value);
        }
        for setting in settings.iter().filter_map(|word| word.strip_prefix("option.")) {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            link.set(name, value)?;
        }
        Ok(link)
    }

    /// Makes the engine forget its earlier searches, and waits until it is ready.
    pub fn new_game(&mut self, variant: Variant) -> Result<(), Forfeit> {
        if std::mem::replace(&mut self.variant, variant) != variant {
            self.set("UCI_Chess960", &(variant == Variant::Chess960).to_string())?;
        }
        self.program.send("ucinewgame")?;
        self.ask("isready", "readyok", self.timeout, |_| ()).map(drop)
    }

    /// Sends the game and a `go` command, whose answer may take as long as `time`.
    pub fn search(&mut self, game: &History, go: &str, time: Duration) -> Result<Answer, Forfeit> {
        self.program.send(position_command(game))?;
        let mut last: Option<Info> = None;
        let best = self.ask(go, "bestmove", time, |line| {
            // A lower or upper bound has a shortened line, so it never replaces an exact score.
            let is_news = |info: &Info| info.is_exact || !last.as_ref().is_some_and(|l| l.is_exact);
            if let Some(info) = Info::read(line).filter(is_news) {
                last = Some(info);
            }
        })?;
        let best = (game.position().parse_san(&best))
            .map_err(|error| bad_answer(&format!("{best}: {error}")))?;
        let analysis = last.map(|info| {
            let mut ahead = History::new(*game.position());
            (info.score, info.line.iter().map_while(|mv| ahead.play_san(mv).ok()).collect())
        });
        Ok(Answer { best, analysis })
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Forfeit> {
        let Some(name) = self.options.iter().find(|known| known.eq_ignore_ascii_case(name)) else {
            let detail = format!("no option {name} among {}", self.options.join(", "));
            return Err(Forfeit::new(ForfeitCause::Missing, detail));
        };
        match value.replace(char::is_control, " ").as_str() {
            "" => self.program.send(format!("setoption name {name}")),
            value => self.program.send(format!("setoption name {name} value {value}")),
        }
    }

    /// Sends a command, and passes lines to `on_line` until one starts with the word `answer`.
    /// Returns the word after it.
    fn ask(
        &mut self,
        command: &str,
        answer: &str,
        time: Duration,
        mut on_line: impl FnMut(&str),
    ) -> Result<String, Forfeit> {
        let deadline = Instant::now() + time;
        self.program.send(command)?;
        loop {
            let line = self.program.receive(deadline).inspect_err(|_| self.program.abandon())?;
            let mut words = line.split_whitespace();
            if words.next() == Some(answer) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
            on_line(line.trim_start());
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.program.send("quit");
    }
}

fn position_command(game: &History) -> String {
    let start = match game.start() {
        start if start.variant() == Variant::Chess960 => format!("fen {}", start.shredder_fen()),
        start if *start == Position::default() => "startpos".to_owned(),
        start => format!("fen {start}"),
    };
    let moves: String = game.plies().map(|(_, mv)| format!(" {mv}")).collect();
    format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" })
}

/// An `info` line with a score for the best move.
struct Info {
    score: Evaluation,
    is_exact: bool,
    line: Vec<String>,
}

impl Info {
    fn read(line: &str) -> Option<Self> {
        let words = line.strip_prefix("info")?.split_whitespace();
        let words: Vec<_> = words.take_while(|&word| word != "string").collect();
        let after = |key: &str| Some(&words[words.iter().position(|&word| word == key)? + 1..]);
        let score = match after("score")? {
            ["cp", centipawns, ..] => Evaluation::Centipawns(centipawns.parse().ok()?),
            ["mate", moves, ..] => Evaluation::Mate(moves.parse().ok().filter(|&n| n != 0)?),
            _ => return None,
        };
        let is_exact = after("lowerbound").or(after("upperbound")).is_none();
        let line = after("pv").unwrap_or_default().iter().map(|&mv| mv.to_owned()).collect();
        matches!(after("multipv"), None | Some(["1", ..])).then_some(Self { score, is_exact, line })
    }
}
