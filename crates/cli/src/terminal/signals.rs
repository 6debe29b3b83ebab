//! What happens when the program is told to stop.
//!
//! Until something here is called, signals keep their usual effect.

use std::sync::{
    Arc, Mutex, MutexGuard, Once, PoisonError,
    atomic::{AtomicBool, Ordering},
};

struct Plan {
    cleanups: Vec<fn()>,
    interrupt: Option<Arc<AtomicBool>>,
}

static PLAN: Mutex<Plan> = Mutex::new(Plan { cleanups: Vec::new(), interrupt: None });

/// Runs `clean_up` before SIGINT, SIGTERM, SIGHUP or SIGQUIT ends the program.
pub fn before_dying(clean_up: fn()) {
    plan().cleanups.push(clean_up);
    listen();
}

/// A flag that the first Ctrl-C sets. A second one ends the program.
pub fn interrupt_flag() -> Arc<AtomicBool> {
    let flag = plan().interrupt.get_or_insert_default().clone();
    listen();
    flag
}

fn plan() -> MutexGuard<'static, Plan> {
    PLAN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn listen() {
    use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};

    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else { return };
        std::thread::spawn(move || {
            for signal in &mut signals {
                let plan = plan();
                let flag = plan.interrupt.as_ref().filter(|_| signal == SIGINT);
                if flag.is_none_or(|flag| flag.swap(true, Ordering::Relaxed)) {
                    plan.cleanups.iter().for_each(|clean_up| clean_up());
                    let _ = emulate_default_handler(signal);
                }
            }
        });
    });
}

#[cfg(not(unix))]
fn listen() {
    static LISTENING: Once = Once::new();
    if let Some(flag) = plan().interrupt.clone().filter(|flag| !flag.load(Ordering::Relaxed)) {
        LISTENING
            .call_once(|| drop(signal_hook::flag::register(signal_hook::consts::SIGINT, flag)));
    }
}
