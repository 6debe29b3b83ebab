//! Long calls that Ctrl-C can stop.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// How long stopped work is waited for. A search in mid-thought is then left to end by itself.
const PATIENCE: Duration = Duration::from_secs(1);

/// Runs `work` without the GIL. Only the calling thread hears signals, so it waits and listens, and
/// sets `stop` if one comes.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    stop: &Arc<AtomicBool>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    let receiver = Mutex::new(receiver);
    let wait = |time| {
        py.detach(|| {
            receiver.lock().map_err(|_| RecvTimeoutError::Disconnected)?.recv_timeout(time)
        })
    };
    loop {
        match wait(BETWEEN_LOOKS) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => py.check_signals().inspect_err(|_| {
                stop.store(true, Ordering::Relaxed);
                _ = wait(PATIENCE);
            })?,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyRuntimeError::new_err("a fault in Parlor ended the call"));
            }
        }
    }
}
