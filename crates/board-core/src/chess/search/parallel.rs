//! The search on several threads, by the method called Lazy SMP: every thread searches the same
//! position, and each gains from what the others have put in the transposition table.

use alloc::vec::Vec;
use core::{
    ops::ControlFlow,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};
use std::{panic, thread};

use super::{
    analysis::{Analysis, DECISIVE, Limits},
    deepening::Report,
    state::{Memory, POLL_NODES, Search},
    transposition::TranspositionTable,
};
use crate::chess::{history::History, moves::Move};

/// Sets its flag when it is dropped, so that the helpers stop even if a callback panics.
struct StopOnDrop<'a>(&'a AtomicBool);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Runs `main` on this thread, and a helper on a thread of its own for each of `helpers`.
pub(super) fn deepen(
    main: &mut Search,
    helpers: &mut [Memory],
    history: &History,
    moves: &[Move],
    limits: &Limits,
    report: &mut Report,
) -> Analysis {
    let limits = &limits.clone().with_nodes(limits.nodes / (1 + helpers.len() as u64));
    let helper_limits = &limits.clone().with_lines(1).with_computed_tables_only();
    let (is_done, helper_nodes) = (&AtomicBool::new(false), &AtomicU64::new(0));
    let transpositions: &TranspositionTable = main.transpositions;
    let help = move |memory| {
        let mut stop = || {
            helper_nodes.fetch_add(POLL_NODES, Relaxed);
            is_done.load(Relaxed)
        };
        let mut search = Search::new(transpositions, memory, history, helper_limits, &mut stop);
        search.deepen(history.position(), moves, helper_limits, &mut |_| ControlFlow::Continue(()))
    };
    let with_all_nodes = |line: &Analysis, main_nodes: u64| Analysis {
        nodes: main_nodes + helper_nodes.load(Relaxed),
        ..line.clone()
    };

    thread::scope(|scope| {
        let stop_helpers = StopOnDrop(is_done);
        // Where the system gives no thread, the search goes on with fewer.
        let threads: Vec<_> = (helpers.iter_mut())
            .filter_map(|it| thread::Builder::new().spawn_scoped(scope, move || help(it)).ok())
            .collect();
        let own = main.deepen(history.position(), moves, limits, &mut |line| {
            report(&with_all_nodes(line, line.nodes))
        });
        drop(stop_helpers);
        let deepest = (threads.into_iter())
            .map(|thread| thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
            .max_by_key(|line| line.depth)
            .filter(|line| line.depth > own.depth && limits.lines <= 1 && own.score < DECISIVE);
        let best = with_all_nodes(deepest.as_ref().unwrap_or(&own), own.nodes);
        if deepest.is_some() {
            // The search is over, so it does not matter if `report` asks to stop.
            let _ = report(&best);
        }
        best
    })
}
