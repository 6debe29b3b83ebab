//! The loop of the real-time game, played or watched, which drives the terminal and the clock.

use std::{
    io,
    time::{Duration, Instant},
};

use arena::{Match, Record};
use pacman_core::PacmanGame;
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::Buffer,
    layout::Size,
};
use ui::{
    games::pacman::real_time::{
        screen,
        source::Source,
        state::{Control, Need, Phase, RealTimeState},
    },
    play::{MatchContext, SeatedMatch},
    say,
    setup::Seating,
    text::Prefs,
};

use super::{flags::RealTimeFlags, keys, scores};
use crate::{
    commands::{GameFlags, setup},
    failure::{Failure, Result},
    storage::SavedMatch,
    terminal::{FullScreen, ScreenInput, out},
};

const BELL: u8 = 7;

/// The game on the screen, with the record that it is saved to if it is being played.
struct RealTime<'a> {
    prefs: &'a Prefs,
    state: RealTimeState<'a>,
    saved: Option<&'a mut SavedMatch>,
    /// The name that was last entered for a high score.
    name: String,
}

pub fn play(
    prefs: &Prefs,
    seated: &mut SeatedMatch<PacmanGame>,
    saved: &mut SavedMatch,
    flags: &RealTimeFlags,
) -> Result {
    let mut state = RealTimeState::new(Source::Live(seated), flags.speed, flags.mute);
    state.offers_new_game = saved.explicit_file().is_none();
    RealTime { prefs, state, saved: Some(saved), name: String::new() }.present()
}

pub fn watch(prefs: &Prefs, record: &Record<PacmanGame>, flags: &RealTimeFlags) -> Result {
    let seating = Seating::recorded(prefs, record.players());
    let end = MatchContext::new(prefs, record.played(), &seating);
    let source = Source::Record { end, so_far: Box::new(end.played.at(0)) };
    let state = RealTimeState::new(source, flags.speed, flags.mute);
    RealTime { prefs, state, saved: None, name: String::new() }.present()
}

impl RealTime<'_> {
    fn present(mut self) -> Result {
        let prefs = self.prefs;
        self.state.best = scores::best(prefs, self.state.source.context().played.config());
        // Hold warnings back, since they would spoil the picture and then vanish with it.
        out::holding_notes(|| self.run(&FullScreen::open().map_err(|error| lost(prefs, error))?))?;
        let (title, seed) =
            (say!(prefs, "pacman-title"), self.state.source.context().played.seed());
        out::line(say!(prefs, "pacman-played", title, seed))?;
        out::line(self.state.summary())
    }

    fn run(&mut self, terminal: &FullScreen) -> Result {
        let prefs = self.prefs;
        let lost = |error| lost(prefs, error);
        // `--color` has already settled whether `NO_COLOR` applies, so crossterm must ignore it.
        crossterm::style::force_color_output(true);
        let (mut size, mut shown, mut last_beat) = (window(), None, Instant::now());
        loop {
            let state = &mut self.state;
            if screen::is_too_small(size) {
                state.pause();
            }
            let frame = screen::draw(state, size);
            let mut output = changes(shown.as_ref(), &frame.buffer).map_err(lost)?;
            output.extend(state.take_bell().then_some(BELL));
            terminal.show(output).map_err(lost)?;
            shown = Some(frame.buffer);

            let period = Duration::from_secs(1) / state.speed;
            let due = state.is_moving().then(|| last_beat + period);
            match next_control(terminal, due, state).map_err(lost)? {
                Some(Control::Quit) => return Ok(()),
                Some(Control::Suspend) => {
                    state.pause();
                    terminal.suspend().map_err(lost)?;
                }
                Some(Control::Redraw) => (size, shown) = (window(), None),
                Some(control) => {
                    state.answer(control, frame.pacman).map_or(Ok(()), |need| self.meet(need))?
                }
                None => {
                    self.beat()?;
                    // Keep the beats evenly spaced, but do not run the missed ones after a stall.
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

    /// Advances the game by one beat of the clock, and saves it and any high score.
    fn beat(&mut self) -> Result {
        self.state.beat();
        let (Source::Live(seated), Some(saved)) = (&self.state.source, &mut self.saved) else {
            return Ok(());
        };
        let warned = out::held_notes().len();
        saved.update(seated.context())?;
        if let Phase::Over { note, name } = &mut self.state.phase {
            let rank = scores::enter(self.prefs, seated);
            *name = (matches!(rank, Ok(Some(_))) && scores::is_nameless(seated))
                .then(|| self.name.clone());
            *note = match rank {
                Ok(rank) => rank.map(|rank| say!(self.prefs, "pacman-rank", rank)),
                Err(failure) => Some(scores::not_kept(self.prefs, &failure)),
            };
        }
        if let Some(warning) = out::held_notes()[warned..].lines().next() {
            self.state.warn_unsaved(warning);
        }
        Ok(())
    }

    fn meet(&mut self, need: Need) -> Result {
        let (Source::Live(seated), Some(saved)) = (&mut self.state.source, &mut self.saved) else {
            return Ok(());
        };
        let played = seated.context().played;
        let (config, seed) = match need {
            Need::OtherRules(config) => (config, played.seed()),
            Need::NewGame => (played.config().clone(), setup::seed(self.prefs, None)?),
            Need::Name(name) => {
                if let (Err(failure), Phase::Over { note, .. }) =
                    (scores::name(seated, &name), &mut self.state.phase)
                {
                    *note = Some(scores::not_kept(self.prefs, &failure));
                }
                self.name = name;
                return Ok(());
            }
        };
        self.state.best = scores::best(self.prefs, &config);
        seated.start(
            Match::<PacmanGame>::new(config, seed)
                .map_err(|error| Failure::Bad(error.to_string()))?,
        );
        **saved = SavedMatch::autosave(seated.context(), PacmanGame::COMMAND);
        self.state.begin();
        Ok(())
    }
}

/// The escape codes that change the screen from `shown` to `next`. With `None`, redraws it all.
fn changes(shown: Option<&Buffer>, next: &Buffer) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    let mut backend = CrosstermBackend::new(&mut output);
    if shown.is_none() {
        backend.clear()?;
    }
    backend.draw(shown.unwrap_or(&Buffer::empty(next.area)).diff(next).into_iter())?;
    Ok(output)
}

/// Waits for a control, or until a beat is `due`. Other events, such as mouse moves, are skipped.
fn next_control(
    terminal: &FullScreen,
    due: Option<Instant>,
    state: &mut RealTimeState<'_>,
) -> io::Result<Option<Control>> {
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let control = match terminal.input(patience)? {
            None => return Ok(None),
            Some(ScreenInput::Event(event)) => keys::control(&event, state.is_typing()),
            Some(ScreenInput::Continued) => {
                state.pause();
                Some(Control::Redraw)
            }
        };
        if control.is_some() || patience.is_zero() {
            return Ok(control);
        }
    }
}

/// The terminal's size, or 80×24 if it reports none.
fn window() -> Size {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Size::new(width.min(1024), height.min(512)),
        _ => Size::new(80, 24),
    }
}

fn lost(prefs: &Prefs, error: io::Error) -> Failure {
    Failure::Bad(say!(prefs, "pacman-no-terminal", cause = error))
}
