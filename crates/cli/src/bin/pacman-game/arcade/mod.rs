//! The game in real time, played or watched.

mod keys;
mod screen;
mod show;
mod source;
mod steering;
mod terminal;

use std::{
    io,
    time::{Duration, Instant},
};

use arena::Record;
use cli::{Failure, Result, Scene, Seating, Table, out, say};
use pacman_core::PacmanGame;

use crate::{
    options::Flags,
    picture::{Pair, Theme},
};
use keys::Request;
use screen::{Frame, Screen};
use show::{Ending, Show};
use source::Source;
use terminal::{Input, Terminal};

const BELL: char = '\x07';

pub fn play(table: &mut Table<PacmanGame>, flags: &Flags, ending: Ending) -> Result {
    present(Show::new(Source::Table(table), flags, ending))
}

pub fn watch(record: &Record<PacmanGame>, flags: &Flags, ending: Ending) -> Result {
    let seating = Seating::recorded(record.players());
    let end = Scene { played: record.played(), seating: &seating };
    present(Show::new(Source::Record { end, so_far: Box::new(end.played.at(0)) }, flags, ending))
}

fn present(mut show: Show<'_>) -> Result {
    // A warning would spoil the picture, and then vanish with it.
    out::holding_notes(|| run(&Terminal::open().map_err(lost)?, &mut show))?;
    let (title, seed) = (say!("pacman-title"), show.source.scene().played.seed());
    out::line(say!("pacman-played", title = title, seed = seed))?;
    out::line(show.summary())
}

fn run(terminal: &Terminal, show: &mut Show<'_>) -> Result {
    let mut screen = Screen { size: window(), theme: Theme::chosen() };
    let mut shown: Option<Frame> = None;
    let mut last_beat = Instant::now();
    loop {
        if screen.is_too_small() {
            show.pause();
        }
        let frame = screen.draw(show);
        let mut output = frame.canvas.changes_from(shown.as_ref().map(|frame| &frame.canvas));
        output.extend(show.take_bell().then_some(BELL));
        terminal.show(&output).map_err(lost)?;
        let pacman = shown.insert(frame).pacman;

        let period = Duration::from_secs(1) / show.speed;
        let due = show.is_moving().then(|| last_beat + period);
        match next_request(terminal, due, show).map_err(lost)? {
            Some(Request::Quit) => return Ok(()),
            Some(Request::Suspend) => {
                show.pause();
                terminal.suspend().map_err(lost)?;
            }
            Some(Request::Redraw) => (screen.size, shown) = (window(), None),
            Some(request) => show.answer(request, pacman)?,
            None => {
                show.beat()?;
                // Beats keep to their grid, but after a stall they do not rush to catch up.
                last_beat += period;
                if last_beat.elapsed() > period {
                    last_beat = Instant::now();
                }
            }
        }
        if due.is_none() {
            last_beat = Instant::now();
        }
    }
}

/// Waits for a request, or until a beat is `due`. A mouse that only moves is none.
fn next_request(
    terminal: &Terminal,
    due: Option<Instant>,
    show: &mut Show<'_>,
) -> io::Result<Option<Request>> {
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let request = match terminal.input(patience)? {
            None => return Ok(None),
            Some(Input::Event(event)) => Request::of(&event),
            Some(Input::Continued) => {
                show.pause();
                Some(Request::Redraw)
            }
        };
        if request.is_some() || patience.is_zero() {
            return Ok(request);
        }
    }
}

/// A terminal that does not know its size is taken to be the classic one.
fn window() -> Pair {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => (width.min(1024).into(), height.min(512).into()),
        _ => (80, 24),
    }
}

fn lost(error: io::Error) -> Failure {
    Failure::Bad(say!("pacman-no-terminal", cause = error))
}
