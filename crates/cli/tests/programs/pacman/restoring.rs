//! However the real-time game ends, the cursor, echo, screen and mouse mode are as they were.

use std::{
    io::Read,
    thread,
    time::{Duration, Instant},
};

use cli::terminal::FullScreen;
use portable_pty::{CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use vt100::{MouseProtocolMode, Screen};

use super::{
    TINY, home_with,
    real_time::{has_scored, start},
};
use crate::support::{Home, terminal::Terminal};

fn is_taken(screen: &Screen) -> [bool; 3] {
    let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    [screen.alternate_screen(), screen.hide_cursor(), has_mouse]
}

/// Whether echo, line editing and the like are those of a new terminal.
fn is_cooked(terminal: &Terminal) -> bool {
    let modes = |master: &dyn MasterPty| {
        let modes = master.get_termios().unwrap();
        (modes.input_flags, modes.output_flags, modes.local_flags)
    };
    let new = native_pty_system().openpty(PtySize::default()).unwrap();
    modes(&*terminal.master) == modes(&*new.master)
}

#[track_caller]
fn assert_taken(terminal: &Terminal, wanted: bool) {
    assert_eq!((is_taken(terminal.parser.screen()), !is_cooked(terminal)), ([wanted; 3], wanted));
}

fn pid(terminal: &Terminal) -> Pid {
    Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap()
}

#[test]
fn after_quit_and_ctrl_c() {
    for key in ["q", "\x03"] {
        let home = home_with(TINY);
        let mut terminal = start(&home, "");
        assert_taken(&terminal, true);
        terminal.press(key);
        assert!(terminal.finish().success());
        assert_taken(&terminal, false);
    }
}

#[test]
fn after_any_signal_that_can_be_caught() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::KILL] {
        let home = home_with(TINY);
        let mut terminal = start(&home, "");
        kill_process(pid(&terminal), signal).unwrap();
        assert!(terminal.finish().signal().is_some());
        // Nothing can tidy up after SIGKILL, which shows that nothing else does it for the program.
        assert_taken(&terminal, signal == Signal::KILL);
    }
}

#[test]
fn for_as_long_as_it_is_stopped() {
    let stops: [fn(&mut Terminal); 2] = [
        |terminal| terminal.press("\x1a"),
        |terminal| kill_process(pid(terminal), Signal::TSTP).unwrap(),
    ];
    for stop in stops {
        let home = home_with(TINY);
        let mut terminal = start(&home, "");
        stop(&mut terminal);
        terminal.wait_until(|screen| !screen.alternate_screen());
        let (_, status) = waitpid(Some(pid(&terminal)), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
        assert_taken(&terminal, false);

        kill_process(pid(&terminal), Signal::CONT).unwrap();
        terminal.wait_for("Paused");
        assert_taken(&terminal, true);
        terminal.press(" d");
        terminal.wait_until(has_scored);
    }
}

#[test]
fn a_paused_game_whose_terminal_goes_away_with_no_hang_up_ends() {
    let (home, pty) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new(crate::support::words("pacman-game").0);
    command.env_clear();
    home.environment().into_iter().for_each(|(name, value)| command.env(name, value));
    // Only a program's controlling terminal sends it SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    // With this end closed, reading stops if the program exits too soon.
    drop(pty.slave);

    let mut drawn = Vec::new();
    for byte in std::io::BufReader::new(pty.master.try_clone_reader().unwrap()).bytes() {
        drawn.push(byte.unwrap());
        if drawn.ends_with(b"Seed") {
            break;
        }
    }
    drop(pty.master);
    let deadline = Instant::now() + Duration::from_secs(60);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(50));
    }
    let status = child.try_wait().unwrap().or_else(|| child.kill().ok().and(None));
    assert_eq!(status.map(|status| status.exit_code()), Some(1));
}

/// No input makes the game panic, so this test runs itself again, to panic under the game's guard.
#[test]
fn before_a_panic_is_reported() {
    const PART: &str = "play-the-program";
    if std::env::args().any(|argument| argument == PART) {
        let terminal = FullScreen::open().unwrap();
        terminal.show("press a key").unwrap();
        terminal.input(Duration::MAX).unwrap();
        panic!("the last words");
    }
    let (home, this) = (Home::new(), std::env::current_exe().unwrap());
    let this = shlex::try_quote(this.to_str().unwrap()).unwrap();
    let line = format!("{this} --nocapture --quiet before_a_panic_is_reported {PART}");
    let mut terminal = Terminal::open(&home, &line);
    terminal.wait_for("press a key");
    assert_taken(&terminal, true);
    terminal.press("x");
    assert!(!terminal.finish().success());
    assert_taken(&terminal, false);
    assert!(terminal.text().contains("the last words"), "{}", terminal.text());
}

#[test]
fn after_a_signal_at_a_prompt() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "pacman-game --lines");
    terminal.wait_for("Player>");
    assert!(!is_cooked(&terminal));
    kill_process(pid(&terminal), Signal::TERM).unwrap();
    assert!(terminal.finish().signal().is_some());
    assert!(is_cooked(&terminal) && !terminal.parser.screen().bracketed_paste());
}
