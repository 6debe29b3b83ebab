//! Takes over the terminal, and gives it back however the program ends.
//!
//! The state here is global, since a panic hook and a signal handler must be able to restore the
//! terminal from anywhere. It changes only under the lock of standard output.

use std::{
    io::{self, IsTerminal, Write},
    panic,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{self, DisableMouseCapture, EnableMouseCapture, Event},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

use super::signals;

/// How often a wait for input checks that the terminal is still there.
const LOOK_EVERY: Duration = Duration::from_millis(500);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub enum ScreenInput {
    Event(Event),
    /// The program was stopped and has been continued. The screen is blank.
    Continued,
}

/// Keeps the terminal in raw mode and on its alternate screen, until it is dropped.
///
/// Its thread reads keys even after the drop, so open it once, as the program's last step.
pub struct FullScreen {
    inputs: Receiver<io::Result<ScreenInput>>,
}

impl FullScreen {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        signals::before_dying(give_back);
        let (sender, inputs) = mpsc::channel();
        #[cfg(unix)]
        watch_for_stops(sender.clone())?;
        let terminal = Self { inputs };
        take()?;
        // crossterm reports resizes only after its first poll.
        event::poll(Duration::ZERO)?;
        // A read can block on half an escape code, so it has a thread to itself.
        thread::spawn(move || while sender.send(event::read().map(ScreenInput::Event)).is_ok() {});
        Ok(terminal)
    }

    /// The next input, or `None` if none comes within `patience`.
    pub fn input(&self, mut patience: Duration) -> io::Result<Option<ScreenInput>> {
        loop {
            match self.inputs.recv_timeout(patience.min(LOOK_EVERY)) {
                Ok(input) => return input.map(Some),
                // A terminal can go away with no SIGHUP, and the reader then never returns.
                Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() => {}
                Err(_) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
            patience = patience.saturating_sub(LOOK_EVERY);
            if patience.is_zero() {
                return Ok(None);
            }
        }
    }

    pub fn show(&self, output: impl AsRef<[u8]>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if IS_TAKEN.load(Relaxed) {
            out.write_all(output.as_ref())?;
        }
        out.flush()
    }

    /// Does what Ctrl-Z does outside raw mode: stops the whole job.
    pub fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    let mut out = io::stdout().lock();
    IS_TAKEN.store(true, Relaxed);
    terminal::enable_raw_mode()?;
    execute!(out, EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)
}

/// Restores the terminal. Errors are ignored, since nothing more could be done about them.
fn give_back() {
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(false, Relaxed) {
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(out, DisableMouseCapture, plain, EnableLineWrap, Show);
        let _ = terminal::disable_raw_mode();
        let _ = execute!(out, LeaveAlternateScreen);
    }
}

/// Restores the terminal when Ctrl-Z stops the program, and takes it over again afterwards.
#[cfg(unix)]
fn watch_for_stops(sender: mpsc::Sender<io::Result<ScreenInput>>) -> io::Result<()> {
    use rustix::{process::getpgrp, termios::tcgetpgrp};
    use signal_hook::{consts::SIGTSTP, iterator::Signals, low_level::emulate_default_handler};

    let is_in_background = || tcgetpgrp(io::stdout()).is_ok_and(|job| job != getpgrp());
    let mut stops = Signals::new([SIGTSTP])?;
    thread::spawn(move || {
        for stop in stops.forever() {
            give_back();
            let _ = emulate_default_handler(stop);
            // Taking the terminal from the background would stop the program again, even if it
            // was only continued to be killed.
            while is_in_background() && sender.send(Ok(ScreenInput::Continued)).is_ok() {
                thread::sleep(Duration::from_millis(100));
            }
            // The send fails if the game has ended meanwhile, and the terminal is then left alone.
            let _no_drawing = io::stdout().lock();
            if sender.send(Ok(ScreenInput::Continued)).is_ok()
                && let Err(error) = take()
            {
                let _ = sender.send(Err(error));
            }
        }
    });
    Ok(())
}
