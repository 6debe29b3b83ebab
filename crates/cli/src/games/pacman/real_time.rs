//! The game in real time, played or watched: the terminal and the clock.

use std::{
    io,
    time::{Duration, Instant},
};

use arena::{Match, Record};
use pacman_core::PacmanGame;
use ui::{
    games::pacman::{
        picture::{canvas::Pair, theme::Theme},
        real_time::{
            screen::{Frame, Screen},
            source::Source,
            state::{Control, Phase, RealTimeState},
        },
    },
    say,
    session::{context::MatchContext, seated::SeatedMatch, seating::Seating},
    text::prefs::Prefs,
};

use super::{flags::RealTimeFlags, keys, scores};
use crate::{
    commands::{game_flags::GameFlags, setup},
    failure::{Failure, Result},
    storage::saved_match::SavedMatch,
    terminal::{
        full_screen::{FullScreen, ScreenInput},
        out,
    },
};

const BELL: char = '\x07';

/// The game on the screen, and the record that follows it if it is being played.
struct RealTime<'a> {
    prefs: &'a Prefs,
    state: RealTimeState<'a>,
    saved: Option<&'a mut SavedMatch>,
}

pub fn play(
    prefs: &Prefs,
    seated: &mut SeatedMatch<PacmanGame>,
    saved: &mut SavedMatch,
    flags: &RealTimeFlags,
) -> Result {
    let state = RealTimeState::new(Source::Live(seated), flags.speed, flags.mute);
    RealTime { prefs, state, saved: Some(saved) }.present()
}

pub fn watch(prefs: &Prefs, record: &Record<PacmanGame>, flags: &RealTimeFlags) -> Result {
    let seating = Seating::recorded(prefs, record.players());
    let end = MatchContext::new(prefs, record.played(), &seating);
    let source = Source::Record { end, so_far: Box::new(end.played.at(0)) };
    RealTime { prefs, state: RealTimeState::new(source, flags.speed, flags.mute), saved: None }
        .present()
}

impl RealTime<'_> {
    fn present(mut self) -> Result {
        let prefs = self.prefs;
        self.state.best = scores::best(prefs, self.state.source.context().played.config());
        // A warning would spoil the picture, and then vanish with it.
        out::holding_notes(|| self.run(&FullScreen::open().map_err(|error| lost(prefs, error))?))?;
        let (title, seed) =
            (say!(prefs, "pacman-title"), self.state.source.context().played.seed());
        out::line(say!(prefs, "pacman-played", title = title, seed = seed))?;
        out::line(self.state.summary())
    }

    fn run(&mut self, terminal: &FullScreen) -> Result {
        let (prefs, offers_new_game) = (self.prefs, self.offers_new_game());
        let lost = |error| lost(prefs, error);
        let mut screen = Screen { prefs, size: window(), theme: Theme::of(prefs), offers_new_game };
        let mut shown: Option<Frame> = None;
        let mut last_beat = Instant::now();
        loop {
            let state = &mut self.state;
            if screen.is_too_small() {
                state.pause();
            }
            let frame = screen.draw(state);
            let mut output = frame.canvas.changes_from(shown.as_ref().map(|frame| &frame.canvas));
            output.extend(state.take_bell().then_some(BELL));
            terminal.show(&output).map_err(lost)?;
            let pacman = shown.insert(frame).pacman;

            let period = Duration::from_secs(1) / state.speed;
            let due = state.is_moving().then(|| last_beat + period);
            match next_control(terminal, due, state).map_err(lost)? {
                Some(Control::Quit) => return Ok(()),
                Some(Control::Suspend) => {
                    state.pause();
                    terminal.suspend().map_err(lost)?;
                }
                Some(Control::Redraw) => (screen.size, shown) = (window(), None),
                Some(Control::NewGame) => self.start_again()?,
                Some(control) => state.answer(control, pacman),
                None => {
                    self.beat()?;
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

    /// One beat of the clock, with what it changed written down.
    fn beat(&mut self) -> Result {
        self.state.beat();
        let (Source::Live(seated), Some(saved)) = (&self.state.source, &mut self.saved) else {
            return Ok(());
        };
        saved.update(seated.context())?;
        if let Phase::Over(note) = &mut self.state.phase {
            *note = match scores::enter(self.prefs, seated) {
                Ok(rank) => rank.map(|rank| say!(self.prefs, "pacman-rank", rank = rank)),
                Err(failure) => Some(scores::not_kept(self.prefs, &failure)),
            };
        }
        Ok(())
    }

    /// A file that the user named holds one game.
    fn offers_new_game(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.explicit_file().is_none())
    }

    fn start_again(&mut self) -> Result {
        let is_offered = self.offers_new_game() && matches!(self.state.phase, Phase::Over(_));
        if let (true, Source::Live(seated), Some(saved)) =
            (is_offered, &mut self.state.source, &mut self.saved)
        {
            let config = seated.context().played.config().clone();
            self.state.best = scores::best(self.prefs, &config);
            let played = Match::<PacmanGame>::new(config, setup::seed(self.prefs, None)?);
            seated.start(played.map_err(|error| Failure::Bad(error.to_string()))?);
            **saved = SavedMatch::autosave(seated.context(), PacmanGame::COMMAND);
            self.state.begin();
        }
        Ok(())
    }
}

/// Waits for a control, or until a beat is `due`. A mouse that only moves is none.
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
            Some(ScreenInput::Event(event)) => keys::control(&event),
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

/// A terminal that does not know its size is taken to be the classic one.
fn window() -> Pair {
    match crossterm::terminal::size() {
        Ok((width @ 1.., height @ 1..)) => (width.min(1024).into(), height.min(512).into()),
        _ => (80, 24),
    }
}

fn lost(prefs: &Prefs, error: io::Error) -> Failure {
    Failure::Bad(say!(prefs, "pacman-no-terminal", cause = error))
}
