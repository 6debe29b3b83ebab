//! The state of the real-time game, and what keys and the clock do to it.

use common::{Game, Seat};
use pacman_core::{Config, Direction, Event, PacmanGame, Steering, View};

use super::{menu, mouse::Mouse, source::Source};
use crate::{
    games::pacman::{
        message::Message,
        picture::{cells::Place, eaten::Eaten},
    },
    play::{Step, wording},
    say,
    text::style,
};

/// For how many beats of the clock a cleared maze flashes, a message stays up, and a hit flashes.
const CHEER: u32 = 12;
const MESSAGE: u32 = 20;
const HIT: u32 = 2;

/// The most columns of a name in the high scores.
const NAME_WIDTH: usize = 20;

/// The most ticks a second.
pub const TOP_SPEED: u32 = 120;

/// What a key or the mouse asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Turn(Direction),
    Click(Place),
    Drag(Place),
    StartOrPause,
    ToggleSound,
    Faster,
    Slower,
    NewGame,
    /// `Type`, `Erase` and `Confirm` edit a name that [is being typed](RealTimeState::is_typing).
    Type(char),
    Erase,
    Confirm,
    Redraw,
    Suspend,
    Quit,
}

/// Work that a control needs from the calling program.
#[derive(Debug, PartialEq, Eq)]
pub enum Need {
    /// Start the game again under these rules, from the same seed.
    OtherRules(Config),
    /// Start another game under the same rules.
    NewGame,
    /// Give the high score this player's name.
    Name(String),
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
    /// The next maze is shown, and waits for the player to start.
    Ready,
    Over {
        /// The rank in the high scores, or why the score could not be kept.
        note: Option<String>,
        /// The name for a high score, while it is being typed.
        name: Option<String>,
    },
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
    pub eaten: Vec<Eaten>,
    /// Whether a new game may replace this one. False if it is saved in a file that the user named.
    pub offers_new_game: bool,
    /// Why saving has failed, until the player goes on.
    pub warning: Option<String>,
    pub is_unsaved: bool,
    steering: Steering,
    mouse: Mouse,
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
            eaten: Vec::new(),
            offers_new_game: false,
            warning: None,
            is_unsaved: false,
            steering: Steering::default(),
            mouse: Mouse::default(),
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
        ending.unwrap_or_else(|| say!(prefs, "pacman-unfinished", level, score))
    }

    /// Whether the clock runs.
    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Cleared { .. })
    }

    /// Whether a name is being typed, so that letter keys are text and not controls.
    pub fn is_typing(&self) -> bool {
        matches!(self.phase, Phase::Over { name: Some(_), .. })
    }

    /// Stops the game to say why it is no longer being saved.
    pub fn warn_unsaved(&mut self, why: &str) {
        (self.warning, self.is_unsaved) = (Some(style::excerpt(why, 200)), true);
        self.pause();
    }

    /// Whether to ring the bell now. The request for it is cleared.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.is_ringing) && !self.is_muted
    }

    pub fn pause(&mut self) {
        if self.is_moving() {
            self.phase = Phase::Paused;
        }
    }

    /// Handles a control. `pacman` is Pac-Man's place on the screen, if he is visible.
    pub fn answer(&mut self, control: Control, pacman: Option<Place>) -> Option<Need> {
        if control == Control::StartOrPause {
            self.warning = None;
        }
        let config = self.offers_new_game.then(|| self.view().config().clone());
        match (control, &mut self.phase) {
            (Control::Turn(way), Phase::Title)
                if let Some(chosen) = config.as_ref().and_then(|it| menu::choose(it, way)) =>
            {
                return Some(Need::OtherRules(chosen));
            }
            (Control::NewGame, Phase::Over { .. }) if self.offers_new_game => {
                return Some(Need::NewGame);
            }
            (Control::Type(letter), Phase::Over { name: Some(name), .. })
                if style::width(name) < NAME_WIDTH =>
            {
                *name = style::clean(&format!("{name}{letter}")).chars().take(NAME_WIDTH).collect();
            }
            (Control::Erase, Phase::Over { name: Some(name), .. }) => _ = name.pop(),
            (Control::Confirm, Phase::Over { name, .. }) => return name.take().map(Need::Name),
            (Control::Turn(way), _) => self.steering.turn(way),
            (Control::Click(at), _) => {
                let way = self.mouse.click(at, pacman.unwrap_or(at));
                way.into_iter().for_each(|way| self.steering.turn(way));
            }
            (Control::Drag(to), _) => {
                self.mouse.drag(to).into_iter().for_each(|way| self.steering.point(way));
            }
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
        None
    }

    /// Advances the state by one beat of the clock.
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

    /// Resets the state for the match that `source` now holds.
    pub fn begin(&mut self) {
        self.steering = Steering::continuing(self.view());
        (self.message, self.hit, self.eaten) = Default::default();
        (self.warning, self.is_unsaved) = (None, false);
        self.phase = match self.view().ticks() {
            _ if self.source.has_ended() => Phase::Over { note: None, name: None },
            _ if !self.source.is_steered() => Phase::Running,
            0 => Phase::Title,
            _ => Phase::Paused,
        };
    }

    fn tick(&mut self) {
        self.hit = self.hit.saturating_sub(1);
        self.eaten.retain_mut(Eaten::tick);
        self.message =
            self.message.take().and_then(|(message, beats)| Some((message, beats.checked_sub(1)?)));
        if let Some(step) = self.source.tick(&mut self.steering) {
            self.react_to(step);
        }
        if self.source.has_ended() {
            self.phase = Phase::Over { note: None, name: None };
        }
    }

    fn react_to(&mut self, Step { before, seat, events, .. }: Step<PacmanGame>) {
        let prefs = &self.source.context().prefs.clone();
        for event in events {
            if let Some(message) = Message::of(prefs, &event, before.view(seat)) {
                self.is_ringing |= message.is_loud;
                self.message = Some((message, MESSAGE));
            }
            match event {
                Event::Hurt { .. } => self.hit = HIT,
                Event::GhostEaten { ghost, points, .. } => {
                    self.eaten.push(Eaten::new(self.view(), ghost, points))
                }
                Event::LevelCleared { .. } => {
                    (self.steering, self.message, self.hit, self.eaten) = Default::default();
                    self.phase = Phase::Cleared { game: Box::new(before.clone()), beats: CHEER };
                }
                _ => {}
            }
        }
    }
}
