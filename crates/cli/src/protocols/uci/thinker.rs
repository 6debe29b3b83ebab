//! One search, on a thread of its own so that the GUI is heard meanwhile.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use board_core::chess::{Analysis, Engine, Evaluation, History, Limits};

use super::{clock::Allowance, line::Go};
use crate::terminal::out;

/// What to search.
pub struct Question {
    /// `None` after a `position` command that was refused.
    pub history: Option<History>,
    pub go: Go,
    pub lines: usize,
    pub overhead: Duration,
}

#[derive(Default)]
struct Signals {
    is_stopped: AtomicBool,
    /// When the engine's own time began, which while pondering it has not.
    clock_start: OnceLock<Instant>,
}

pub struct Thinker {
    thread: JoinHandle<Engine>,
    signals: Arc<Signals>,
    has_limit: bool,
}

impl Thinker {
    pub fn start(mut engine: Engine, question: Question) -> Self {
        let (signals, go) = (Arc::<Signals>::default(), &question.go);
        if !go.is_pondering {
            signals.clock_start.get_or_init(Instant::now);
        }
        let has_count = go.depth.is_some() || go.nodes.is_some() || go.mate.is_some();
        let has_limit = !go.is_infinite && (has_count || question.allowance().is_some());
        let shared = Arc::clone(&signals);
        let thread = thread::spawn(move || {
            question.answer(&mut engine, &shared);
            engine
        });
        Self { thread, signals, has_limit }
    }

    /// The opponent has played the move that was being pondered on.
    pub fn start_clock(&self) {
        self.signals.clock_start.get_or_init(Instant::now);
        self.thread.thread().unpark();
    }

    pub fn stop(&self) {
        self.signals.is_stopped.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the best move, and stops a search that would never end by itself.
    pub fn finish(self) -> Engine {
        if !self.has_limit || self.signals.clock_start.get().is_none() {
            self.stop();
        }
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Question {
    fn allowance(&self) -> Option<Allowance> {
        let side = self.history.as_ref()?.position().turn();
        Allowance::new(&self.go, side, self.overhead).filter(|_| !self.go.is_infinite)
    }

    fn answer(&self, engine: &mut Engine, signals: &Signals) {
        let best = self.history.as_ref().and_then(|history| self.search(engine, history, signals));
        // The protocol forbids a move before `stop` or `ponderhit`, even when all is known.
        while !signals.is_stopped.load(Ordering::Relaxed)
            && (self.go.is_infinite || signals.clock_start.get().is_none())
        {
            thread::park();
        }
        // If nobody is listening, the input is about to end too.
        let _ = out::line(match best.as_ref().map_or(&[][..], Analysis::line) {
            [] => "bestmove 0000".to_owned(),
            [best] => format!("bestmove {best}"),
            [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
        });
    }

    fn search(
        &self,
        engine: &mut Engine,
        history: &History,
        signals: &Signals,
    ) -> Option<Analysis> {
        let (go, allowance, start) = (&self.go, self.allowance(), Instant::now());
        let is_past = |limit: fn(Allowance) -> Duration| {
            let timed = allowance.zip(signals.clock_start.get());
            timed.is_some_and(|(allowance, start)| start.elapsed() >= limit(allowance))
        };
        // A mate is given some plies beyond its length, since reductions may hide it at first.
        let depth = go.depth.or(go.mate.map(|moves| moves.saturating_mul(2).saturating_add(16)));
        let limits = Limits::default()
            .with_depth(depth.map_or(u8::MAX, |depth| depth.try_into().unwrap_or(u8::MAX)))
            .with_nodes(go.nodes.unwrap_or(u64::MAX))
            .with_lines(self.lines)
            .with_moves(go.search_moves.iter().copied());
        let is_forced = history.position().legal_moves().len() == 1 && allowance.is_some();

        let stop = || signals.is_stopped.load(Ordering::Relaxed) || is_past(|time| time.most);
        engine.search_with(history, &limits, stop, |analysis| {
            let is_unheard = out::line(info(analysis, start.elapsed())).is_err();
            let has_mate = matches!((analysis.evaluation(), go.mate),
                (Evaluation::Mate(found @ 1..), Some(wanted)) if found.unsigned_abs() <= wanted);
            let is_enough =
                has_mate || is_forced && analysis.depth() >= 4 || is_past(|time| time.usual);
            if is_unheard || is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}

fn info(analysis: &Analysis, time: Duration) -> String {
    let score = match analysis.evaluation() {
        Evaluation::Centipawns(score) => format!("cp {score}"),
        Evaluation::Mate(moves) => format!("mate {moves}"),
    };
    let (depth, rank, nodes) = (analysis.depth(), analysis.rank(), analysis.nodes());
    let (millis, speed) =
        (time.as_millis(), u128::from(nodes) * 1_000_000 / time.as_micros().max(1));
    let line: String = analysis.line().iter().map(|mv| format!(" {mv}")).collect();
    format!(
        "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {millis} pv{line}"
    )
}
