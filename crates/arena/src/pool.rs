//! Hands batches of work to the threads, and takes their results back in order.

use std::{
    any::Any,
    cell::Cell,
    collections::VecDeque,
    num::NonZeroUsize,
    ops::{ControlFlow, Range},
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use rayon::ThreadPoolBuildError;

/// Batches under way per thread: enough to stay busy behind a slow one, few enough to bound memory.
const BATCHES_PER_THREAD: usize = 8;

/// Batches are sized to take about this long. Tallies are exact, so their size changes no result.
const BATCH_TIME: Duration = Duration::from_millis(10);

/// Numbered pieces of work, each of which gives the same result on any thread.
pub(crate) trait Job: Sync {
    /// What a thread keeps from one batch to the next, such as running outside programs.
    type Worker: Send;
    /// The results of consecutive pieces of work.
    type Batch: Default + Send;
    type Error: Send;

    fn worker(&self) -> Result<Self::Worker, Self::Error>;

    /// Adds the results of `indices` to `batch`, in order. Returning `Break` ends the whole job.
    fn work(
        &self,
        worker: &mut Self::Worker,
        indices: Range<u64>,
        progress: &Progress<'_>,
        batch: &mut Self::Batch,
    ) -> Result<ControlFlow<()>, Self::Error>;

    /// Names a piece in the message of a panic.
    fn describe(&self, index: u64) -> String;

    fn cannot_start(error: ThreadPoolBuildError) -> Self::Error;
}

/// How many threads work, and the flag that stops them.
#[derive(Clone, Default)]
pub(crate) struct Schedule {
    pub threads: Option<NonZeroUsize>,
    pub stop: Arc<AtomicBool>,
}

/// Where a batch has got to, and whether it is still wanted.
pub(crate) struct Progress<'a> {
    stop: &'a AtomicBool,
    cancelled: &'a AtomicBool,
    index: Cell<u64>,
}

impl Progress<'_> {
    #[inline]
    pub fn may_go_on(&self) -> bool {
        !self.stop.load(Ordering::Relaxed) && !self.cancelled.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn begin(&self, index: u64) {
        self.index.set(index);
    }
}

impl Schedule {
    /// Does the job, and gives its batches to `receive` in order, until either returns `Break`.
    ///
    /// An error or a panic is raised only after all earlier results have been received, so which
    /// one is raised does not depend on the threads.
    pub fn run<J: Job>(
        &self,
        job: &J,
        mut left: Range<u64>,
        mut receive: impl FnMut(J::Batch) -> ControlFlow<()>,
    ) -> Result<(), J::Error> {
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, NonZeroUsize::get))
            .build()
            .map_err(J::cannot_start)?;
        let (idle, cancelled) = (Mutex::default(), AtomicBool::new(false));
        let workers = &WorkerPool { job, idle, stop: &self.stop, cancelled };

        threads.in_place_scope_fifo(|scope| {
            let _guard = CancelGuard(&workers.cancelled);
            let mut under_way = VecDeque::new();
            let mut size = 1;
            loop {
                let room = threads.current_num_threads() * BATCHES_PER_THREAD;
                while under_way.len() < room && !left.is_empty() {
                    let indices = left.start..left.end.min(left.start.saturating_add(size));
                    left.start = indices.end;
                    let (sender, result) = mpsc::channel();
                    under_way.push_back((indices.end - indices.start, result));
                    scope.spawn_fifo(move |_| {
                        let start = Instant::now();
                        // The send fails if the job has ended early, when no result is needed.
                        let _ = sender.send((workers.work(indices), start.elapsed()));
                    });
                }
                let Some((asked, result)) = under_way.pop_front() else { return Ok(()) };
                let Ok(((batch, ending), took)) = result.recv() else { return Ok(()) };
                if receive(batch).is_break() {
                    return Ok(());
                }
                match ending {
                    Ok(Ok(ControlFlow::Continue(()))) => size = next_size(asked, took),
                    Ok(ended) => return ended.map(drop),
                    Err(message) => panic!("{message}"),
                }
            }
        })
    }
}

fn next_size(size: u64, took: Duration) -> u64 {
    let growth = BATCH_TIME.div_duration_f64(took).min(4.0);
    ((size as f64 * growth) as u64).max(1)
}

/// The workers of a job. There are never more than there are threads.
struct WorkerPool<'a, J: Job> {
    job: &'a J,
    idle: Mutex<Vec<J::Worker>>,
    stop: &'a AtomicBool,
    cancelled: AtomicBool,
}

/// What [`Job::work`] returned, or the message of its panic.
type Ending<E> = Result<Result<ControlFlow<()>, E>, String>;

impl<J: Job> WorkerPool<'_, J> {
    fn work(&self, indices: Range<u64>) -> (J::Batch, Ending<J::Error>) {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let index = Cell::new(indices.start);
        let progress = Progress { stop: self.stop, cancelled: &self.cancelled, index };
        let mut batch = J::Batch::default();
        // Unwinding is safe: a worker that panics is dropped, and a batch holds only whole results.
        let ending = panic::catch_unwind(AssertUnwindSafe(|| {
            let rested = idle().pop();
            let mut worker = rested.map_or_else(|| self.job.worker(), Ok)?;
            let flow = self.job.work(&mut worker, indices, &progress, &mut batch);
            idle().push(worker);
            flow
        }));
        let located = |payload: Box<dyn Any + Send>| {
            let place = self.job.describe(progress.index.get());
            format!("a panic in {place}: {}", panic_message(&*payload))
        };
        (batch, ending.map_err(located))
    }
}

pub(crate) fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = || payload.downcast_ref::<String>().map(String::as_str);
    payload.downcast_ref::<&str>().copied().or_else(formatted).unwrap_or("(no message)")
}

/// Cancels the batches still under way when it is dropped, however the job ends.
struct CancelGuard<'a>(&'a AtomicBool);

impl Drop for CancelGuard<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
