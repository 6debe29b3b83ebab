use std::{num::NonZeroUsize, process, sync::Arc};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder, prelude::*};

/// The threads that share the rows of a batch. By default there is only the calling one.
#[derive(Clone, Default)]
pub(crate) struct Threads {
    /// The pool, and the ID of the process that its threads run in.
    pool: Option<(Arc<ThreadPool>, u32)>,
}

impl Threads {
    pub fn new(count: NonZeroUsize) -> Result<Self, ThreadPoolBuildError> {
        let build = || ThreadPoolBuilder::new().num_threads(count.get()).build();
        let pool = (count.get() > 1).then(build).transpose()?;
        Ok(Self { pool: pool.map(|pool| (Arc::new(pool), process::id())) })
    }

    /// Does every job, or gives the error of the first that fails.
    pub fn for_each<J: Send, E: Send>(
        &self,
        mut jobs: impl Iterator<Item = J>,
        work: impl Fn(J) -> Result<(), E> + Send + Sync,
    ) -> Result<(), E> {
        // A forked process has a copy of the pool but none of its threads, and would wait for ever.
        let Some((pool, _)) = self.pool.as_ref().filter(|(_, id)| *id == process::id()) else {
            return jobs.try_for_each(work);
        };
        let jobs: Vec<_> = jobs.collect();
        let failed = pool.install(|| jobs.into_par_iter().map(work).find_first(Result::is_err));
        failed.unwrap_or(Ok(()))
    }
}
