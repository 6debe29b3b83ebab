//! The state of the real-time game, and what keys and the clock do to it.

use common::{Game, Seat};
use pacman_core::{Direction, Event, PacmanGame, View};

use super::{source::Source, steering::Steering};
use crate::{
    games::pacman::{message::Message, picture::canvas::Pair},
    say,
    session::{context::Step, wording},
};

/// For how many beats of the clock a cleared maze flashes, a message stays up, and a hit flashes.
const CHEER: u32 = 12;
const MESSAGE: u32 = 20;
const HIT: u32 = 2;

/// The most ticks a second.
pub const TOP_SPEED: u32 = 120;

/// What a key or the mouse asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Turn(Direction),
    Click(Pair),
    Drag(Pair),
    StartOrPause,
    ToggleSound,
    Faster,
    Slower,
    NewGame,
    Redraw,
    Suspend,
    Quit,
}

pub enum Phase {
    Title,
    Running,
    Paused,
    /// The maze of `game` has just been cleared.
    Cleared {
        game: Box<PacmanGame>,
        beats: u32,
    },
    /// The next maze waits for its player.
    Ready,
    /// With a word on the high scores, if there is any.
    Over(Option<String>),
}

pub struct RealTimeState<'a> {
    pub source: Source<'a>,
    pub phase: Phase,
    pub speed: u32,
    pub is_muted: bool,
    pub best: Option<u64>,
    /// The latest message, and the beats for which it stays.
    pub message: Option<(Message, u32)>,
    /// The beats for which the walls still flash.
    pub hit: u32,
    steering: Steering,
    is_ringing: bool,
}

impl<'a> RealTimeState<'a> {
    pub fn new(source: Source<'a>, speed: u32, is_muted: bool) -> Self {
        let mut state = Self {
            source,
            phase: Phase::Title,
            speed,
            is_muted,
            best: None,
            message: None,
            hit: 0,
            steering: Steering::default(),
            is_ringing: false,
        };
        state.begin();
        state
    }

    pub fn view(&self) -> View<'_> {
        self.source.context().game().view(Seat::FIRST)
    }

    /// How the game stands, in a sentence.
    pub fn summary(&self) -> String {
        let prefs = self.source.context().prefs;
        let (level, score) = (self.view().level(), self.view().score());
        let ending = wording::ending(self.source.context());
        ending.unwrap_or_else(|| say!(prefs, "pacman-unfinished", level = level, score = score))
    }

    /// Whether the clock runs.
    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Cleared { .. })
    }

    /// Whether the bell is to ring, which it then has.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.is_ringing) && !self.is_muted
    }

    pub fn pause(&mut self) {
        if self.is_moving() {
            self.phase = Phase::Paused;
        }
    }

    /// `pacman` is where he is on the screen, if he is.
    pub fn answer(&mut self, control: Control, pacman: Option<Pair>) {
        match (control, &self.phase) {
            (Control::Turn(way), _) => self.steering.turn(way),
            (Control::Click(at), _) => self.steering.click(at, pacman.unwrap_or(at)),
            (Control::Drag(to), _) => self.steering.drag(to),
            (Control::StartOrPause, Phase::Running) => self.phase = Phase::Paused,
            (Control::StartOrPause, Phase::Cleared { .. }) => self.phase = Phase::Ready,
            (Control::StartOrPause, Phase::Title | Phase::Paused | Phase::Ready) => {
                self.phase = Phase::Running;
            }
            (Control::ToggleSound, _) => self.is_muted = !self.is_muted,
            (Control::Faster, _) => self.speed = TOP_SPEED.min(self.speed + 1 + self.speed / 10),
            (Control::Slower, _) => self.speed = 1.max(self.speed - 1 - self.speed / 11),
            _ => {}
        }
    }

    /// One beat of the clock.
    pub fn beat(&mut self) {
        match &mut self.phase {
            Phase::Running => self.tick(),
            Phase::Cleared { beats: beats @ 1.., .. } => *beats -= 1,
            Phase::Cleared { .. } => {
                self.steering = Steering::default();
                self.phase = if self.source.is_steered() { Phase::Ready } else { Phase::Running };
            }
            _ => {}
        }
    }

    /// Takes up the match that the source now holds.
    pub fn begin(&mut self) {
        self.steering = Steering::continuing(self.view());
        (self.message, self.hit) = (None, 0);
        self.phase = match self.view().ticks() {
            _ if self.source.has_ended() => Phase::Over(None),
            _ if !self.source.is_steered() => Phase::Running,
            0 => Phase::Title,
            _ => Phase::Paused,
        };
    }

    fn tick(&mut self) {
        self.hit = self.hit.saturating_sub(1);
        self.message =
            self.message.take().and_then(|(message, beats)| Some((message, beats.checked_sub(1)?)));
        if let Some(step) = self.source.tick(&mut self.steering) {
            self.react_to(step);
        }
        if self.source.has_ended() {
            self.phase = Phase::Over(None);
        }
    }

    fn react_to(&mut self, Step { before, seat, events, .. }: Step<PacmanGame>) {
        let prefs = &self.source.context().prefs.clone();
        for message in
            events.iter().filter_map(|event| Message::of(prefs, event, before.view(seat)))
        {
            self.is_ringing |= message.is_loud;
            self.message = Some((message, MESSAGE));
        }
        if events.iter().any(|event| matches!(event, Event::Hurt { .. })) {
            self.hit = HIT;
        }
        if events.iter().any(|event| matches!(event, Event::LevelCleared { .. })) {
            (self.steering, self.message, self.hit) = (Steering::default(), None, 0);
            self.phase = Phase::Cleared { game: Box::new(before), beats: CHEER };
        }
    }
}
