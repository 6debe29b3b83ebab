//! Runs the programs as a user or a script would.

#[cfg(unix)]
pub mod terminal;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

/// Every wait for a process ends after this long. Only a test that is failing gets that far.
const PATIENCE: Duration = Duration::from_secs(120);

/// A user's machine: an empty folder to work in, which also holds the state folder.
pub struct Home(TempDir);

/// What a program left behind.
#[derive(Debug)]
pub struct Done {
    pub status: Option<i32>,
    /// The signal that it died of, if it has no status.
    pub signal: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A game over the JSON protocol. Dropping it kills the process.
pub struct Table {
    child: Child,
    replies: Lines,
    /// The last reply that was `ok`.
    pub state: Value,
}

/// The lines that a running program prints. A wait for one has a deadline.
pub struct Lines(Receiver<String>);

impl Lines {
    pub fn of(child: &mut Child) -> Self {
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::sync_channel(0));
        let mut output = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        Self(lines)
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let line = self.0.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the program printed no line");
        line.ok()
    }
}

/// Waits until something has happened, and fails if it does not.
#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    use std::time::Instant;

    let deadline = Instant::now() + PATIENCE;
    while !has_happened() {
        assert!(Instant::now() < deadline, "it did not happen in time");
        thread::sleep(Duration::from_millis(5));
    }
}

/// The built program and the arguments in a command line such as `board go --size 9`.
/// Under an emulator, `PARLOR_TEST_PROGRAMS` names a folder of scripts that start the programs in it.
pub fn words(line: &str) -> (PathBuf, Vec<String>) {
    let mut words = shlex::split(line).expect("a command line");
    let name = words.remove(0) + std::env::consts::EXE_SUFFIX;
    match std::env::var_os("PARLOR_TEST_PROGRAMS") {
        Some(folder) => (Path::new(&folder).join(name), words),
        None => (Path::new(env!("CARGO_BIN_EXE_beetle")).with_file_name(name), words),
    }
}

/// Under `nohup` or `&` the programs would inherit ignored signals, and never stop when a test asks.
/// A signal that has a handler here has its default action in them.
#[cfg(unix)]
fn stop_ignoring_signals() {
    use std::sync::{Arc, Once};

    use signal_hook::{consts::*, flag::register_conditional_default};

    static DONE: Once = Once::new();
    DONE.call_once(|| {
        for signal in [SIGINT, SIGHUP] {
            register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

impl Home {
    pub fn new() -> Self {
        #[cfg(unix)]
        stop_ignoring_signals();
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The whole environment of a program, so that the tester's own does not show.
    pub fn environment(&self) -> Vec<(&'static str, std::ffi::OsString)> {
        vec![
            ("PATH", std::env::var_os("PATH").unwrap_or_default()),
            ("HOME", self.path("").into()),
            ("XDG_STATE_HOME", self.path("state").into()),
            ("USERPROFILE", self.path("").into()),
            ("APPDATA", self.path("state").into()),
            ("SystemRoot", std::env::var_os("SystemRoot").unwrap_or_default()),
            ("LC_ALL", "C.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ]
    }

    /// A command with all three streams piped.
    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = words(line);
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.path("")).env_clear().envs(self.environment());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a command line to its end, with `typed` as its input.
    pub fn run(&self, line: &str, typed: impl AsRef<[u8]>) -> Done {
        let mut child = self.command(line).spawn().unwrap();
        let (mut stdin, typed) = (child.stdin.take().unwrap(), typed.as_ref().to_vec());
        // A program may end without reading it all.
        thread::spawn(move || stdin.write_all(&typed).ok());
        Done::of(child)
    }

    /// The last line that a command prints with `--json`. It must succeed.
    pub fn ask(&self, line: &str) -> Value {
        let done = self.run(&format!("{line} --json"), "");
        assert_eq!(done.status, Some(0), "{line}: {done:?}");
        done.json().pop().expect("a line of JSON")
    }

    /// Starts a game with `--json`.
    pub fn table(&self, line: &str) -> Table {
        let mut command = self.command(&format!("{line} --json"));
        let mut child = command.stderr(Stdio::inherit()).spawn().unwrap();
        let replies = Lines::of(&mut child);
        let mut table = Table { child, replies, state: Value::Null };
        table.state = table.reply();
        table
    }
}

impl Done {
    /// Waits for a program to end. One that does not is killed, and fails the test.
    #[track_caller]
    pub fn of(child: Child) -> Self {
        #[cfg(unix)]
        let id = rustix::process::Pid::from_child(&child);
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let Ok(output) = ended.recv_timeout(PATIENCE) else {
            #[cfg(unix)]
            let _ = rustix::process::kill_process(id, rustix::process::Signal::KILL);
            panic!("the program did not end");
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        #[cfg(unix)]
        let signal = std::os::unix::process::ExitStatusExt::signal(&output.status);
        #[cfg(not(unix))]
        let signal = None;
        Self {
            signal,
            status: output.status.code(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    /// Runs a command with no input.
    #[track_caller]
    pub fn running(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::of(command.spawn().unwrap())
    }

    /// The lines of standard output, as JSON.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Asserts the exit status, and that standard error names the cause. As in a shell, 128 and a
    /// signal's number stands for death by that signal.
    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        let ending =
            if status > 128 { self.signal.map(|signal| 128 + signal) } else { self.status };
        assert!(ending == Some(status) && self.err.contains(cause), "{cause}: {self:?}");
    }
}

impl Table {
    /// The reply to a line.
    pub fn send(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        let reply = self.reply();
        if reply["ok"] == true {
            self.state = reply.clone();
        }
        reply
    }

    /// The reply to a line that must be accepted.
    #[track_caller]
    pub fn act(&mut self, line: &str) -> Value {
        let reply = self.send(line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
        reply
    }

    /// The `error` for a line that must be refused, and must change nothing.
    #[track_caller]
    pub fn refuse(&mut self, line: &str) -> Value {
        let (before, reply) = (position(&self.state), self.send(line));
        assert_eq!(reply["ok"], false, "{line}: {reply}");
        assert_eq!(position(&self.act("show")), before);
        reply["error"].clone()
    }

    fn reply(&mut self) -> Value {
        serde_json::from_str(&self.replies.next().expect("a reply")).expect("JSON")
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// The parts of a reply that do not depend on how the game got there.
pub fn position(reply: &Value) -> [Value; 4] {
    ["turn", "legal", "view", "outcome"].map(|field| reply[field].clone())
}
