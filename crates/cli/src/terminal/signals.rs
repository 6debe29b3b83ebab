//! What happens when the program is told to stop.
//!
//! Until a function of this module is called, signals keep their usual effect. A signal that was
//! ignored when the program started, as under `nohup`, stays ignored.

use std::sync::{
    Arc, Mutex, MutexGuard, Once, PoisonError,
    atomic::{AtomicBool, Ordering},
};

struct Plan {
    cleanups: Vec<Box<dyn Fn() + Send>>,
    stop: Option<Arc<AtomicBool>>,
    /// The signal that set the stop flag.
    caught: Option<i32>,
}

impl Plan {
    fn die_of(&self, signal: i32) {
        self.cleanups.iter().for_each(|clean_up| clean_up());
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

static PLAN: Mutex<Plan> = Mutex::new(Plan { cleanups: Vec::new(), stop: None, caught: None });

/// Runs `clean_up` before a signal ends the program.
pub fn before_dying(clean_up: impl Fn() + Send + 'static) {
    plan().cleanups.push(Box::new(clean_up));
    listen();
}

/// Makes sure that no engine or `exec:` program outlives this one. Call it before starting any.
pub fn kill_programs_before_dying() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| before_dying(engines::kill_all));
}

/// A flag that is set in place of ending the program, by Ctrl-C, SIGTERM, SIGHUP and the like.
/// A second Ctrl-C or SIGTERM does end it.
pub fn stop_flag() -> Arc<AtomicBool> {
    let flag = plan().stop.get_or_insert_default().clone();
    listen();
    flag
}

/// If a signal set the [`stop_flag`], ends the program by that signal. Merely exiting with status
/// 130 would not stop a shell loop that runs the program.
pub fn die_if_stopped() {
    let plan = plan();
    if let Some(signal) = plan.caught {
        plan.die_of(signal);
    }
}

/// Makes a write past `ulimit -f` return an error instead of killing the program.
pub fn survive_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

fn plan() -> MutexGuard<'static, Plan> {
    PLAN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn listen() {
    use std::time::{Duration, Instant};

    use signal_hook::{consts::*, iterator::Signals};

    /// A second signal within this time is ignored, as `timeout` and some shells send theirs twice.
    const REPEAT: Duration = Duration::from_millis(250);

    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        let fatal = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU];
        let Ok(mut signals) = Signals::new(fatal.into_iter().filter(|&it| !is_ignored(it))) else {
            return;
        };
        std::thread::spawn(move || {
            let mut first: Option<Instant> = None;
            for signal in &mut signals {
                let mut plan = plan();
                match (&plan.stop, first) {
                    (Some(flag), None) => {
                        flag.store(true, Ordering::Relaxed);
                        (plan.caught, first) = (Some(signal), Some(Instant::now()));
                    }
                    (Some(_), Some(first))
                        if first.elapsed() < REPEAT
                            || ![SIGINT, SIGTERM, SIGQUIT].contains(&signal) => {}
                    _ => plan.die_of(signal),
                }
            }
        });
    });
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe wrapper asks about a signal without changing it")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn listen() {
    static LISTENING: Once = Once::new();
    if let Some(flag) = plan().stop.clone().filter(|flag| !flag.load(Ordering::Relaxed)) {
        LISTENING
            .call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGINT, flag)));
    }
}
