use std::{
    fmt,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Mutex, MutexGuard, Once, PoisonError,
        mpsc::{
            Receiver, RecvTimeoutError, SyncSender, TrySendError, {self},
        },
    },
    thread,
    time::{Duration, Instant},
};

use arena::{Forfeit, ForfeitCause};
use ui::{
    prompt::line::LINE_LIMIT,
    setup::players::{
        Protocol, {self},
    },
};

use crate::{failure::Result, terminal::signals};

/// How many lines may wait in either direction. It bounds the memory that a program can take.
const BACKLOG: usize = 256;

/// How long a program has to leave by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(5);

/// A wait looks at the clock this often. A far longer gap means that we were suspended.
const TICK: Duration = Duration::from_millis(50);

/// An outside seat, as the command line gives it.
#[derive(Clone, Debug)]
pub struct Engine {
    /// How it is spoken to.
    pub protocol: Protocol,
    /// The program and its arguments, split as a shell would. No shell runs it.
    pub command: String,
    /// How long a chess or Go engine is told to think.
    pub movetime: Duration,
    /// How long an answer may take, beyond any `movetime`.
    pub timeout: Duration,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.protocol, self.command)
    }
}

/// A running program that is spoken to in lines. Whatever it does, no call here blocks past its
/// deadline. Dropping it ends the program and all that it started.
#[derive(Debug)]
pub struct Program {
    child: Child,
    to_program: Option<SyncSender<String>>,
    from_program: Receiver<Result<String, Forfeit>>,
    /// When this process was last seen to be running.
    awake: Instant,
    suspended: Duration,
}

impl Program {
    /// Starts the engine's command. Its standard error is ours.
    pub fn start(engine: &Engine) -> Result<Self, Forfeit> {
        Self::spawn(&players::split_command(&engine.command).unwrap_or_default())
    }

    /// The same for a program and its arguments.
    pub fn spawn(words: &[String]) -> Result<Self, Forfeit> {
        let missing = |why: &dyn fmt::Display| Forfeit::new(ForfeitCause::Missing, why.to_string());
        let (program, arguments) = words.split_first().ok_or_else(|| missing(&""))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A group of its own keeps Ctrl-C from it, and lets its children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        static WATCHING: Once = Once::new();
        WATCHING.call_once(|| signals::before_dying(end_all));
        let mut running = running();
        let child = command.spawn().map_err(|error| missing(&error))?;
        running.push(child.id());
        drop(running);

        let (to_program, questions) = mpsc::sync_channel(BACKLOG);
        let (answers, from_program) = mpsc::sync_channel(BACKLOG);
        let (awake, suspended) = (Instant::now(), Duration::ZERO);
        let mut program =
            Self { child, to_program: Some(to_program), from_program, awake, suspended };
        if let (Some(stdin), Some(stdout)) =
            (program.child.stdin.take(), program.child.stdout.take())
        {
            let writer = thread::Builder::new().spawn(move || write_lines(questions, stdin));
            let reader = thread::Builder::new().spawn(move || read_lines(stdout, answers));
            writer.and(reader).map_err(|error| missing(&error))?;
        }
        Ok(program)
    }

    /// Sends a line.
    pub fn send(&mut self, line: impl fmt::Display) -> Result<(), Forfeit> {
        (self.awake, self.suspended) = (Instant::now(), Duration::ZERO);
        match self.to_program.as_ref().map(|sender| sender.try_send(format!("{line}\n"))) {
            Some(Ok(())) => Ok(()),
            // It goes on answering without reading.
            Some(Err(TrySendError::Full(_))) => Err(Forfeit::new(ForfeitCause::Flooded, "")),
            _ => Err(Forfeit::new(ForfeitCause::Silent, "")),
        }
    }

    /// Waits for the next line, which comes without its ending and may be blank. The deadline is
    /// put off by any time [suspended](Self::suspended).
    pub fn receive(&mut self, deadline: Instant) -> Result<String, Forfeit> {
        loop {
            let now = Instant::now();
            let gap = now - std::mem::replace(&mut self.awake, now);
            self.suspended += if gap > 4 * TICK { gap } else { Duration::ZERO };
            let time = (deadline + self.suspended).checked_duration_since(now);
            let time = time.ok_or_else(|| Forfeit::new(ForfeitCause::Late, ""))?;
            match self.from_program.recv_timeout(time.min(TICK)) {
                Ok(line) => return line,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Forfeit::new(ForfeitCause::Silent, ""));
                }
            }
        }
    }

    /// For how long since the last line was sent this process did not run, as after Ctrl-Z.
    pub fn suspended(&self) -> Duration {
        self.suspended
    }

    /// Ends the program with no grace, as after a forfeit.
    pub fn kill(mut self) {
        self.to_program = None;
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.to_program.take().is_some() {
            let deadline = Instant::now() + GRACE;
            while !has_left(&mut self.child) && Instant::now() < deadline {
                // What it still writes is dropped, so that it does not block.
                self.from_program.try_iter().take(BACKLOG).for_each(drop);
                thread::sleep(Duration::from_millis(2));
            }
        }
        let id = self.child.id();
        end_group(id);
        // Struck off before it is reaped, as its id is then free for another process.
        running().retain(|&other| other != id);
        // Either fails only if the program is gone already.
        let _ = (self.child.kill(), self.child.wait());
    }
}

fn write_lines(lines: Receiver<String>, mut stdin: ChildStdin) {
    let _ = lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()));
}

fn read_lines(stdout: ChildStdout, lines: SyncSender<Result<String, Forfeit>>) {
    let mut stdout = BufReader::new(stdout);
    loop {
        let mut bytes = Vec::new();
        let line = match (&mut stdout).take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes) {
            Ok(1..=LINE_LIMIT) => Ok(String::from_utf8_lossy(&bytes).trim_end().to_owned()),
            Ok(0) | Err(_) => return,
            Ok(_) => Err(Forfeit::new(ForfeitCause::Flooded, "")),
        };
        if lines.send(line).is_err() {
            return;
        }
    }
}

/// The ids of the programs that have been started and not reaped.
fn running() -> MutexGuard<'static, Vec<u32>> {
    static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_all() {
    let running = running();
    running.iter().copied().for_each(end_group);
    // The process is about to die, and no thread may start another program first.
    std::mem::forget(running);
}

/// Whether the program has ended. It is not reaped.
#[cfg(unix)]
fn has_left(child: &mut Child) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};

    let options = Options::EXITED | Options::NOHANG | Options::NOWAIT;
    !matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

#[cfg(not(unix))]
fn has_left(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

#[cfg(unix)]
fn end_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(_: u32) {}
