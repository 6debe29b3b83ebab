//! The engine, on a thread of its own so that commands are read during a search.

use std::{
    hash::{BuildHasher, RandomState},
    ops::ControlFlow,
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use board_core::chess::{
    Analysis, Engine, History,
    uci::{Allowance, Go, Options},
};
use common::Seed;

use crate::terminal::out;

/// How many jobs may wait for the engine. When the queue is full, no more input is read.
const BACKLOG: usize = 1024;

/// With less time than this for a move, only part of it may go to computing endgame tables.
const SHORT_TIME: Duration = Duration::from_secs(3);
/// The nodes of the short search that finds out which endgame tables are needed.
const TABLE_FINDING_NODES: u64 = 2_000;

/// A request for a search: the position, its limits and the options.
pub struct Question {
    /// `None` after a `position` command that was refused.
    pub history: Option<Arc<History>>,
    pub go: Go,
    pub options: Options,
}

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

#[derive(Default)]
struct Signals {
    has_limit: bool,
    is_pondering: AtomicBool,
    is_stopped: AtomicBool,
    /// When the engine's clock started. It is not set while the engine ponders.
    clock_start: OnceLock<Instant>,
}

/// Runs searches and changes to the engine in the order in which they were asked for.
pub struct Thinker {
    thread: JoinHandle<()>,
    jobs: SyncSender<Job>,
    /// The searches that have not given their move.
    searches: Vec<Weak<Signals>>,
}

impl Thinker {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::sync_channel::<Job>(BACKLOG);
        let thread = thread::spawn(move || {
            let mut engine = Engine::default();
            queue.into_iter().for_each(|job| job(&mut engine));
        });
        Self { thread, jobs, searches: Vec::new() }
    }

    /// Changes the engine, once the searches so far have given their moves.
    pub fn then(&mut self, job: impl FnOnce(&mut Engine) + Send + 'static) {
        self.stop_endless();
        // The thread ends early only by a panic, which `finish` passes on.
        let _ = self.jobs.send(Box::new(job));
    }

    pub fn search(&mut self, question: Question) {
        let go = &question.go;
        let has_limit = go.has_count() || question.allowance().is_some();
        let is_pondering = go.is_pondering().into();
        let signals = Arc::new(Signals { has_limit, is_pondering, ..Signals::default() });
        let search = Arc::downgrade(&signals);
        self.then(move |engine| question.answer(engine, &signals));
        self.searches.retain(|search| search.strong_count() > 0);
        self.searches.push(search);
    }

    /// Waits for the queued jobs, such as resizing the hash table, unless one of them is a search.
    pub fn wait_until_ready(&mut self) {
        if self.searches.iter().all(|search| search.strong_count() == 0) {
            let (done, wait) = mpsc::channel::<()>();
            self.then(move |_| drop(done));
            let _ = wait.recv();
        }
    }

    /// Handles `ponderhit`: the opponent played the expected move, so the engine's clock starts.
    pub fn start_clock(&self) {
        self.signal(|search| {
            if search.is_pondering.swap(false, Ordering::Relaxed) {
                search.clock_start.get_or_init(Instant::now);
            }
        });
    }

    pub fn stop(&self) {
        self.signal(|search| search.is_stopped.store(true, Ordering::Relaxed));
    }

    /// Stops any search that has no limit, and waits until every search has given its move.
    pub fn finish(self) {
        self.stop_endless();
        drop(self.jobs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }

    fn stop_endless(&self) {
        self.signal(|search| {
            let is_endless = !search.has_limit || search.is_pondering.load(Ordering::Relaxed);
            search.is_stopped.fetch_or(is_endless, Ordering::Relaxed);
        });
    }

    fn signal(&self, change: impl Fn(&Signals)) {
        self.searches.iter().filter_map(Weak::upgrade).for_each(|search| change(&search));
        self.thread.thread().unpark();
    }
}

impl Question {
    fn allowance(&self) -> Option<Allowance> {
        self.go.allowance(&self.options, self.history.as_ref()?.position().turn())
    }

    fn answer(&self, engine: &mut Engine, signals: &Signals) {
        if !signals.is_pondering.load(Ordering::Relaxed) {
            signals.clock_start.get_or_init(Instant::now);
        }
        let best = self.history.as_ref().and_then(|history| self.search(engine, history, signals));
        // UCI forbids a move before `stop` or `ponderhit`, even if the search has finished.
        while !signals.is_stopped.load(Ordering::Relaxed)
            && (self.go.is_infinite() || signals.clock_start.get().is_none())
        {
            thread::park();
        }
        // A failed write means that the GUI has gone, and then the input is about to end too.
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
        if history.position().legal_moves().is_empty() {
            let score = if history.position().is_check() { "mate 0" } else { "cp 0" };
            let _ = out::line(format!("info depth 0 score {score}"));
        }
        // UCI has no seed, and with a fixed one the engine would lose every game in the same way.
        let mut limits = go.limits(&self.options, Seed::new(RandomState::new().hash_one(())));
        let is_stopped = || signals.is_stopped.load(Ordering::Relaxed);
        // When time is short, endgame tables get part of it. Later moves finish computing them.
        if allowance.is_some_and(|time| time.most < SHORT_TIME) {
            if history.position().board().occupied().len() <= 5 {
                let short = limits.clone().with_nodes(TABLE_FINDING_NODES);
                let stop = || is_stopped() || is_past(|time| time.usual / 2);
                engine.search_with(history, &short, stop, |_| ControlFlow::Continue(()));
            }
            limits = limits.with_computed_tables_only();
        }
        let is_forced = history.position().legal_moves().len() == 1 && allowance.is_some();

        let stop = || is_stopped() || is_past(|time| time.most);
        engine.set_threads(self.options.threads);
        engine.search_with(history, &limits, stop, |analysis| {
            let is_unheard = out::line(self.options.info(analysis, start.elapsed())).is_err();
            let is_enough = go.is_answered_by(analysis)
                || is_forced && analysis.depth() >= 4
                || is_past(|time| time.usual);
            if is_unheard || is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}
