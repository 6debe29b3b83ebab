//! The GTP commands. Their responses belong to the protocol, and are never translated.

use std::{path::Path, str::FromStr, time::Instant};

use board_core::go::{
    self, Color, GoGame, HandicapError, Komi, Move, Point, Position, RuleSet, Rules, SearchBot,
    Size, Step, sgf::Game,
};
use common::{Clock, Overtime, Rng, Seed, TimeControl};
use ui::{files::ReadOptions, games::go::wording, text::Prefs};

use super::{
    analysis::{Analyser, Dialect},
    clock, rules,
};
use crate::{
    failure::Result,
    storage::{EncodingArg, Existing, files, game_files, input},
    terminal::out,
};

pub(super) type Answer<T = String> = Result<T, String>;
type Handler = fn(&mut Engine, &[String]) -> Answer;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Parlor".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, words| Ok(handler(&argument::<String>(words, 0)?).is_some().to_string())),
    ("list_commands", |_, _| Ok(joined(COMMANDS.iter().map(|known| known.0), "\n"))),
    ("quit", |_, _| DONE),
    ("boardsize", |engine, words| {
        engine.resize(argument(words, 0)?, argument(words, usize::from(words.len() > 1))?)
    }),
    ("rectangular_boardsize", |engine, words| {
        engine.resize(argument(words, 0)?, argument(words, 1)?)
    }),
    ("clear_board", |engine, _| engine.clear(engine.size())),
    ("komi", Engine::komi),
    ("kgs-rules", Engine::kgs_rules),
    ("kata-get-rules", |engine, _| Ok(rules::write(engine.position.rules()))),
    ("kata-set-rules", |engine, words| {
        engine.position.set_rules(rules::read(&words.join(" "), engine.position.rules())?);
        DONE
    }),
    ("play", Engine::play),
    ("genmove", |engine, words| engine.genmove(words, Aim::Win)),
    ("kgs-genmove_cleanup", |engine, words| engine.genmove(words, Aim::CleanUp)),
    ("reg_genmove", |engine, words| {
        Ok(engine.think(color(words)?, Aim::Win).map_or(RESIGN.into(), |best| best.to_string()))
    }),
    ("undo", |engine, _| engine.position.undo().map_or(Err("cannot undo".into()), |_| DONE)),
    ("fixed_handicap", Engine::fixed_handicap),
    ("place_free_handicap", Engine::place_free_handicap),
    ("set_free_handicap", Engine::set_free_handicap),
    ("time_settings", |engine, words| engine.time_settings("canadian", words)),
    ("kgs-time_settings", |engine, words| {
        engine.time_settings(&argument::<String>(words, 0)?.to_ascii_lowercase(), &words[1..])
    }),
    ("time_left", Engine::time_left),
    ("final_score", |engine, _| Ok(engine.count().to_string())),
    ("final_status_list", Engine::final_status_list),
    ("lz-analyze", |engine, words| engine.analyse(Dialect::LeelaZero, false, words)),
    ("kata-analyze", |engine, words| engine.analyse(Dialect::KataGo, false, words)),
    ("lz-genmove_analyze", |engine, words| engine.analyse(Dialect::LeelaZero, true, words)),
    ("kata-genmove_analyze", |engine, words| engine.analyse(Dialect::KataGo, true, words)),
    // Any line ends an analysis, and no search is kept from one command to the next.
    ("stop", |_, _| DONE),
    ("clear_cache", |_, _| DONE),
    ("loadsgf", Engine::loadsgf),
    ("printsgf", Engine::printsgf),
    ("showboard", |engine, _| {
        Ok(format!("\n{}\n{} to move", engine.position, engine.position.turn()))
    }),
];

const DONE: Answer = Ok(String::new());
const RESIGN: &str = "resign";
pub(super) const SYNTAX: &str = "syntax error";
const BAD_VERTICES: &str = "bad vertex list";
const BAD_NUMBER: &str = "invalid number of stones";

/// What the engine aims at when it chooses a move.
#[derive(Clone, Copy)]
enum Aim {
    Win,
    /// To capture every dead stone before passing.
    CleanUp,
}

pub struct Engine {
    prefs: Prefs,
    position: Position,
    bot: SearchBot,
    seed: Seed,
    /// Each player's time at the start of a game, and now.
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
    /// The analysis that the last command asked for. It runs until the next command comes.
    pub(super) analyser: Option<Analyser>,
}

impl Engine {
    pub fn new(prefs: &Prefs, rules: Rules, bot: SearchBot, seed: Seed) -> Self {
        let position = Position::new(Size::default(), rules);
        Self {
            prefs: prefs.clone(),
            position,
            bot,
            seed,
            full_clock: None,
            clocks: [None; 2],
            analyser: None,
        }
    }

    pub fn answer(&mut self, command: &str, arguments: &[String]) -> Answer {
        handler(command).ok_or("unknown command")?(self, arguments)
    }

    fn size(&self) -> Size {
        self.position.board().size()
    }

    fn resize(&mut self, width: usize, height: usize) -> Answer {
        self.clear(Size::new(width, height).map_err(|_| "unacceptable size")?)
    }

    fn clear(&mut self, size: Size) -> Answer {
        // Change the seed, so that the next game does not repeat the moves of this one.
        if self.position.moves().next().is_some() {
            self.seed = self.seed.derive(0);
        }
        self.position = Position::new(size, self.position.rules());
        self.clocks = [self.full_clock; 2];
        DONE
    }

    /// GTP forbids refusing a komi, so any fraction becomes a half, which gives the same winner.
    fn komi(&mut self, words: &[String]) -> Answer {
        let points = argument::<f64>(words, 0)?.clamp(-1000.0, 1000.0);
        let komi = Komi::new(points).or(Komi::new(points.floor() + 0.5)).ok_or(SYNTAX)?;
        self.position.set_rules(self.position.rules().with_komi(komi));
        DONE
    }

    /// Sets the rules but keeps the komi, which has a command of its own.
    fn kgs_rules(&mut self, words: &[String]) -> Answer {
        let name = argument::<String>(words, 0)?.replace('_', "-");
        let set: RuleSet = name.parse().map_err(|_| "unknown rules")?;
        let old = self.position.rules();
        if set != old.set() {
            self.position.set_rules(Rules::new(set).with_komi(old.komi()));
        }
        DONE
    }

    /// Plays a move even if it retakes a ko or is suicide, since the controller is the referee.
    fn play(&mut self, words: &[String]) -> Answer {
        let step = Step::Move(color(words)?, argument(words, 1)?);
        self.position.force(step).map_err(|_| "illegal move")?;
        DONE
    }

    fn genmove(&mut self, words: &[String], aim: Aim) -> Answer {
        let (color, start) = (color(words)?, Instant::now());
        let best = self.think(color, aim);
        Ok(self.make(color, best, start))
    }

    /// The rest of the response to a `genmove_analyze`: its reports, and then its move.
    pub(super) fn genmove_with(&mut self, analyser: &Analyser) -> Result {
        let (position, start) = (&analyser.position, Instant::now());
        let (mut rng, is_late) = (self.stream(position.turn()), self.deadline(position));
        let search = self.bot.start(position, &mut rng);
        let found =
            analyser.run(search, &mut rng, |made| made >= self.bot.playouts() || is_late())?;
        let best = (!found.is_hopeless()).then_some(found.best_move());
        out::line(format!("play {}\n", self.make(position.turn(), best, start)))
    }

    /// Makes the move that a search found, or resigns, and says which.
    fn make(&mut self, color: Color, best: Option<Move>, start: Instant) -> String {
        let Some(best) = best else { return RESIGN.into() };
        self.position.play_as(color, best).expect("a search finds only legal moves");
        if let Some(clock) = &mut self.clocks[color as usize] {
            // Run the engine's own clock, since not every controller sends `time_left`.
            clock.run(start.elapsed());
            clock.press();
        }
        best.to_string()
    }

    /// The best move, or `None` to resign.
    fn think(&self, color: Color, aim: Aim) -> Option<Move> {
        let mut position = self.position.clone();
        position.give_turn(color);
        let (mut rng, is_late) = (self.stream(color), self.deadline(&position));
        match aim {
            Aim::Win => {
                let analysis = self.bot.analyse_until(&position, &mut rng, is_late);
                (!analysis.is_hopeless()).then_some(analysis.best_move())
            }
            Aim::CleanUp => Some(self.bot.clean_up_until(&position, &mut rng, is_late).best_move()),
        }
    }

    /// The random numbers for a search of the position as it stands.
    pub(super) fn stream(&self, color: Color) -> Rng {
        self.seed.bot(color.seat(), self.position.moves().count() as u64)
    }

    /// Tells whether the mover's time for one move, counted from now, has run out.
    fn deadline(&self, position: &Position) -> impl Fn() -> bool + use<> {
        let (start, moves_to_go) =
            (Instant::now(), (position.legal_moves().count() as u32 / 3).max(20));
        let allowance =
            self.clocks[position.turn() as usize].map(|clock| clock.allowance(moves_to_go));
        move || allowance.is_some_and(|allowance| start.elapsed() >= allowance)
    }

    fn fixed_handicap(&mut self, words: &[String]) -> Answer {
        let points = self.size().handicap_points(argument(words, 0)?).ok_or(BAD_NUMBER)?;
        self.place_handicap(&points, BAD_NUMBER)
    }

    fn place_free_handicap(&mut self, words: &[String]) -> Answer {
        let points = self.size().free_handicap_points(argument(words, 0)?).ok_or(BAD_NUMBER)?;
        self.place_handicap(&points, BAD_NUMBER)
    }

    fn set_free_handicap(&mut self, words: &[String]) -> Answer {
        let vertex = |index| Ok(argument::<Move>(words, index)?.point().ok_or(BAD_VERTICES)?);
        let points: Answer<Vec<_>> = (0..words.len()).map(vertex).collect();
        self.place_handicap(&points?, BAD_VERTICES).and(DONE)
    }

    fn place_handicap(&mut self, points: &[Point], if_bad: &str) -> Answer {
        match self.position.place_handicap(points) {
            Ok(()) => Ok(joined(points, " ")),
            Err(HandicapError::BoardNotEmpty) => Err("board not empty".into()),
            Err(_) => Err(if_bad.into()),
        }
    }

    fn time_settings(&mut self, system: &str, words: &[String]) -> Answer {
        self.full_clock = clock::read_settings(system, words).ok_or(SYNTAX)?.map(Clock::new);
        self.clocks = [self.full_clock; 2];
        DONE
    }

    fn time_left(&mut self, words: &[String]) -> Answer {
        let time = words.get(1).and_then(|word| clock::read_seconds(word)).ok_or(SYNTAX)?;
        let (clock, count) = (&mut self.clocks[color(words)? as usize], argument(words, 2)?);
        // Some controllers send `0 0` in an untimed game. A time of zero makes no clock here.
        *clock = clock.or(TimeControl::new(time, Overtime::None).ok().map(Clock::new));
        clock.iter_mut().for_each(|clock| clock.set(time, count));
        DONE
    }

    fn analyse(&mut self, dialect: Dialect, makes_move: bool, words: &[String]) -> Answer {
        self.analyser = Some(Analyser::new(dialect, makes_move, words, self.position.clone())?);
        DONE
    }

    fn count(&self) -> go::Count {
        go::count_with_closed_borders(&self.position, &go::dead_stones(self.position.board()))
    }

    /// Lists the stones that are alive, dead or in seki, with one line for each chain.
    fn final_status_list(&mut self, words: &[String]) -> Answer {
        let (board, dead) = (self.position.board(), self.count().dead());
        let seki = go::seki_stones(board, &dead);
        let is_alive =
            |at: &Point| board.stone_at(*at).is_some() && !dead.contains(at) && !seki.contains(at);
        let stones = match argument::<String>(words, 0)?.as_str() {
            "alive" => self.size().points().filter(is_alive).collect(),
            "dead" => dead,
            "seki" => seki,
            _ => return Err(SYNTAX.into()),
        };
        let chains = stones
            .into_iter()
            .filter_map(|stone| Some(board.chain(stone)).filter(|chain| chain[0] == stone));
        Ok(joined(chains.map(|chain| joined(chain, " ")), "\n"))
    }

    /// Loads an SGF game up to the given move number, and answers with the colour to move.
    fn loadsgf(&mut self, words: &[String]) -> Answer {
        let prefs = &self.prefs;
        let before: usize = if words.len() > 1 { argument(words, 1)? } else { usize::MAX };
        let name: String = argument(words, 0)?;
        let path = Path::new(&name);
        let cannot_load = |why: String| {
            out::note(why);
            "cannot load file"
        };
        if input::is_stdin(path) {
            return Err("cannot load file".into());
        }
        let options =
            ReadOptions { decoding: EncodingArg::default().decoding(), ..Default::default() };
        let game = game_files::first::<GoGame>(prefs, path, options)
            .map_err(|why| cannot_load(why.message(prefs).unwrap_or_default()))?;
        let record = game.tree.source::<Game>().ok_or("cannot load file")?;
        let loaded = record.replay_to(before.saturating_sub(1)).into_position();
        let mut position = loaded.map_err(|it| cannot_load(wording::error_in(&game.file, &it)))?;
        let rules = self.position.rules();
        position.set_rules(rules.with_komi(record.komi().unwrap_or(rules.komi())));
        self.position = position;
        Ok(self.position.turn().to_string().to_lowercase())
    }

    fn printsgf(&mut self, words: &[String]) -> Answer {
        let text = Game::from(&self.position).to_string();
        let Some(path) = words.first().filter(|&name| name != "-") else { return Ok(text) };
        let written = files::write(Path::new(path), text.as_bytes(), Existing::Replace);
        written.map_err(|why| why.message(&self.prefs).unwrap_or_default()).and(DONE)
    }
}

fn handler(command: &str) -> Option<Handler> {
    COMMANDS.iter().find(|known| known.0 == command).map(|known| known.1)
}

pub(super) fn argument<T: FromStr>(words: &[String], index: usize) -> Answer<T> {
    Ok(words.get(index).and_then(|word| word.parse().ok()).ok_or(SYNTAX)?)
}

pub(super) fn color(words: &[String]) -> Answer<Color> {
    match argument::<String>(words, 0)?.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX.into()),
    }
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
