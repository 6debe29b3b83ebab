use std::{
    fmt,
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use arena::{Forfeit, ForfeitCause};

/// The most bytes in a line. It is large because KataGo prints a whole analysis on one line.
const LINE_LIMIT: usize = 256 * 1024;
/// How many lines may wait in either direction, which bounds our memory.
const BACKLOG: usize = 256;
/// How long a program has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(5);
/// How often a wait reads the clock. A far longer gap means that this process was suspended.
const TICK: Duration = Duration::from_millis(50);

/// The process ids of the programs that have been started and not yet reaped.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// A child process that reads and writes lines, for a player with a protocol of its own.
///
/// No call blocks past its deadline. Dropping it closes the program's input, waits up to five
/// seconds, and then kills the program and its children.
#[derive(Debug)]
pub struct Program {
    child: Child,
    /// The queue to the program's input. `None` once the program has been abandoned.
    to_program: Option<SyncSender<String>>,
    from_program: Receiver<Result<String, Forfeit>>,
    last_awake: Instant,
    suspended: Duration,
}

impl Program {
    /// Starts a command, split into words as a shell would split it. It shares our standard error.
    pub fn start(command: &str) -> Result<Self, Forfeit> {
        Self::spawn(&split(command))
    }

    pub(crate) fn spawn(words: &[String]) -> Result<Self, Forfeit> {
        let missing = |why: &dyn fmt::Display| Forfeit::new(ForfeitCause::Missing, why.to_string());
        let (name, arguments) = words.split_first().ok_or_else(|| missing(&"no command"))?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In its own process group the program gets no Ctrl-C, and its children can be killed too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut running = lock(&RUNNING);
        let mut child = command.spawn().map_err(|error| match error.kind() {
            // The system's words for this would only repeat the cause, and in English.
            ErrorKind::NotFound => missing(name),
            _ => missing(&error),
        })?;
        running.push(child.id());
        drop(running);

        let (to_program, input) = mpsc::sync_channel(BACKLOG);
        let (output, from_program) = mpsc::sync_channel(BACKLOG);
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (last_awake, suspended) = (Instant::now(), Duration::ZERO);
        let program =
            Self { child, to_program: Some(to_program), from_program, last_awake, suspended };
        if let Some((stdin, stdout)) = pipes {
            let writer = thread::Builder::new().spawn(move || write_lines(input, stdin));
            let reader = thread::Builder::new().spawn(move || read_lines(stdout, output));
            writer.and(reader).map_err(|error| missing(&error))?;
        }
        Ok(program)
    }

    /// Sends a line.
    pub fn send(&mut self, line: impl fmt::Display) -> Result<(), Forfeit> {
        (self.last_awake, self.suspended) = (Instant::now(), Duration::ZERO);
        match self.to_program.as_ref().map(|sender| sender.try_send(format!("{line}\n"))) {
            Some(Ok(())) => Ok(()),
            // The program keeps answering without reading its input.
            Some(Err(TrySendError::Full(_))) => Err(Forfeit::new(ForfeitCause::Flooded, "")),
            _ => Err(Forfeit::new(ForfeitCause::Silent, "")),
        }
    }

    /// Waits for the next line, which comes without its ending and may be blank. The deadline is
    /// put off by any time [suspended](Self::suspended).
    pub fn receive(&mut self, deadline: Instant) -> Result<String, Forfeit> {
        loop {
            let now = Instant::now();
            let gap = now - std::mem::replace(&mut self.last_awake, now);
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

    /// How long this process has been suspended, as by Ctrl-Z, since the last line was sent.
    pub fn suspended(&self) -> Duration {
        self.suspended
    }

    /// Closes the program's input and gives up on it: dropping it will kill it without a wait.
    pub fn abandon(&mut self) {
        self.to_program = None;
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if self.to_program.take().is_some() {
            let deadline = Instant::now() + GRACE;
            while !has_exited(&mut self.child) && Instant::now() < deadline {
                // Discard the program's last output, so that it does not block on a full pipe.
                self.from_program.try_iter().take(BACKLOG).for_each(drop);
                thread::sleep(Duration::from_millis(2));
            }
        }
        let id = self.child.id();
        kill_group(id);
        // Once the child is reaped, another process may get its id, so we forget the id first.
        lock(&RUNNING).retain(|&other| other != id);
        // Either call fails only if the program is already gone.
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Kills every running [`Program`] and its children, on Unix. Call it when a signal is about to
/// end this process: afterwards, starting or dropping a program blocks for ever.
pub fn kill_all() {
    let running = lock(&RUNNING);
    running.iter().copied().for_each(kill_group);
    std::mem::forget(running);
}

/// The words of a command, or none if a quote is left open.
pub(crate) fn split(command: &str) -> Vec<String> {
    // On Windows a backslash is part of a path. No word can hold a NUL, so that stands in for it.
    let command = if cfg!(windows) { command.replace('\\', "\0") } else { command.to_owned() };
    shlex::split(&command).iter().flatten().map(|word| word.replace('\0', "\\")).collect()
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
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

/// Whether the program has exited. It is not reaped, so its process group can still be killed.
#[cfg(unix)]
fn has_exited(child: &mut Child) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};

    let options = Options::EXITED | Options::NOHANG | Options::NOWAIT;
    !matches!(waitid(WaitId::Pid(Pid::from_child(child)), options), Ok(None))
}

#[cfg(not(unix))]
fn has_exited(child: &mut Child) -> bool {
    !matches!(child.try_wait(), Ok(None))
}

#[cfg(unix)]
fn kill_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(group) = i32::try_from(id).ok().and_then(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}
