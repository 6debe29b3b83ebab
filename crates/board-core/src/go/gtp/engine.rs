//! The commands, and the state that they change.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::time::Duration;

use common::{Clock, Overtime, Rng, Seed, TimeControl};

use super::{
    analysis::{Analyser, Dialect},
    request::{Answer, Request, SYNTAX, argument, color, joined},
    time,
};
use crate::go::{
    self, Color, HandicapError, Komi, Move, Point, Position, RuleSet, Rules, Search, SearchBot,
    Size, Step,
};

type Handler = fn(&mut Engine, &[String]) -> Answer;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Parlor".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |engine, words| {
        let name: String = argument(words, 0)?;
        Ok(engine.commands().any(|known| known == name).to_string())
    }),
    ("list_commands", |engine, _| Ok(joined(engine.commands(), "\n"))),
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
    ("lz-analyze", |engine, words| engine.begin_analysis(Dialect::LeelaZero, false, words)),
    ("kata-analyze", |engine, words| engine.begin_analysis(Dialect::KataGo, false, words)),
    ("lz-genmove_analyze", |engine, words| engine.begin_analysis(Dialect::LeelaZero, true, words)),
    ("kata-genmove_analyze", |engine, words| engine.begin_analysis(Dialect::KataGo, true, words)),
    // Any line ends an analysis, and no search is kept from one command to the next.
    ("stop", |_, _| DONE),
    ("clear_cache", |_, _| DONE),
    ("showboard", |engine, _| {
        Ok(format!("\n{}\n{} to move", engine.position, engine.position.turn()))
    }),
];

const DONE: Answer = Ok(String::new());
const RESIGN: &str = "resign";
const BAD_VERTICES: &str = "bad vertex list";
const BAD_NUMBER: &str = "invalid number of stones";

/// What the engine aims at when it chooses a move.
#[derive(Clone, Copy)]
enum Aim {
    Win,
    /// To capture every dead stone before passing.
    CleanUp,
}

/// A game in progress, and the bot that plays in it.
#[derive(Clone, Debug)]
pub struct Engine {
    position: Position,
    bot: SearchBot,
    seed: Seed,
    /// Each player's time at the start of a game, and now.
    full_clock: Option<Clock>,
    clocks: [Option<Clock>; 2],
    /// The analysis that the last command asked for. It runs until the next command comes.
    analyser: Option<Analyser>,
    now: fn() -> Duration,
    other_commands: &'static [&'static str],
}

impl Engine {
    /// An engine with an empty 19×19 board. The same seed and commands give the same moves, unless
    /// a clock cuts a search short.
    pub fn new(rules: Rules, bot: SearchBot, seed: Seed) -> Self {
        let position = Position::new(Size::default(), rules);
        let (full_clock, clocks, analyser, other_commands) = Default::default();
        Self {
            position,
            bot,
            seed,
            full_clock,
            clocks,
            analyser,
            now: Duration::default,
            other_commands,
        }
    }

    /// Gives the engine a function that tells the time since any fixed moment. Without one, no time
    /// passes: every search is made in full, and an analysis reports only when it stops.
    #[must_use]
    pub fn with_time(self, now: fn() -> Duration) -> Self {
        Self { now, ..self }
    }

    /// Names the commands that the caller answers itself, for `list_commands` and `known_command`.
    #[must_use]
    pub fn with_other_commands(self, other_commands: &'static [&'static str]) -> Self {
        Self { other_commands, ..self }
    }

    /// The game so far, for a command of the caller's to read or change.
    pub fn position(&mut self) -> &mut Position {
        &mut self.position
    }

    /// Carries out a command. After one that asks for analysis, call [`analyse`](Self::analyse).
    pub fn answer(&mut self, request: &Request) -> Answer {
        let known = COMMANDS.iter().find(|known| known.0 == request.command());
        known.ok_or("unknown command")?.1(self, request.arguments())
    }

    /// Whether the last command asked for analysis, so that its response is not complete.
    pub fn is_analysing(&self) -> bool {
        self.analyser.is_some()
    }

    /// Searches, and gives `print` the remaining lines of the response, down to the empty one.
    ///
    /// `lz-analyze` and `kata-analyze` go on until `is_stopped`, which should be true once another
    /// command has come. It is told whether the search has reached its limit, so that it can sleep.
    /// A `genmove_analyze` ends by itself, with its move.
    pub fn analyse<E>(
        &mut self,
        is_stopped: impl Fn(bool) -> bool,
        mut print: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(analyser) = self.analyser.take() else { return Ok(()) };
        let (position, start) = (&analyser.position, (self.now)());
        let (mut rng, is_late) = (self.stream(position.turn()), self.deadline(position));
        if analyser.makes_move {
            let search = self.bot.start(position, &mut rng);
            let is_over = |made| made >= self.bot.playouts() || is_late();
            let found = analyser.run(search, &mut rng, self.now, is_over, &mut print)?;
            let best = (!found.is_hopeless()).then_some(found.best_move());
            print(&format!("play {}", self.make(position.turn(), best, start)))?;
        } else {
            let search = Search::new(position, &mut rng);
            let is_over = |made| is_stopped(made == Search::MAX_PLAYOUTS);
            analyser.run(search, &mut rng, self.now, is_over, &mut print)?;
        }
        print("")
    }

    fn commands(&self) -> impl Iterator<Item = &'static str> {
        COMMANDS.iter().map(|known| known.0).chain(self.other_commands.iter().copied())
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
        let komi = Komi::new(points).or(Komi::new(libm::floor(points) + 0.5)).ok_or(SYNTAX)?;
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
        let (color, start) = (color(words)?, (self.now)());
        let best = self.think(color, aim);
        Ok(self.make(color, best, start))
    }

    /// Makes the move that a search found, or resigns, and says which.
    fn make(&mut self, color: Color, best: Option<Move>, start: Duration) -> String {
        let Some(best) = best else { return RESIGN.into() };
        self.position.play_as(color, best).expect("a search finds only legal moves");
        if let Some(clock) = &mut self.clocks[color as usize] {
            // Run the engine's own clock, since not every controller sends `time_left`.
            clock.run((self.now)().saturating_sub(start));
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
    fn stream(&self, color: Color) -> Rng {
        self.seed.bot(color.seat(), self.position.moves().count() as u64)
    }

    /// Tells whether the mover's time for one move, counted from now, has run out.
    fn deadline(&self, position: &Position) -> impl Fn() -> bool + use<> {
        let (now, start) = (self.now, (self.now)());
        let moves_to_go = (position.legal_moves().count() as u32 / 3).max(20);
        let allowance =
            self.clocks[position.turn() as usize].map(|clock| clock.allowance(moves_to_go));
        move || allowance.is_some_and(|allowance| now() >= start + allowance)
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
        self.full_clock = time::read_settings(system, words).ok_or(SYNTAX)?.map(Clock::new);
        self.clocks = [self.full_clock; 2];
        DONE
    }

    fn time_left(&mut self, words: &[String]) -> Answer {
        let time = words.get(1).and_then(|word| time::read_seconds(word)).ok_or(SYNTAX)?;
        let (clock, count) = (&mut self.clocks[color(words)? as usize], argument(words, 2)?);
        // Some controllers send `0 0` in an untimed game. A time of zero makes no clock here.
        *clock = clock.or(TimeControl::new(time, Overtime::None).ok().map(Clock::new));
        clock.iter_mut().for_each(|clock| clock.set(time, count));
        DONE
    }

    fn begin_analysis(&mut self, dialect: Dialect, makes_move: bool, words: &[String]) -> Answer {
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
}
