//! The state of the real-time game, and what keys and the clock do to it.

use cli::{Result, Scene, Step, say};
use common::{Game, Seat};
use pacman_core::{Event, PacmanGame, View};

use super::{keys::Request, source::Source, steering::Steering};
use crate::{
    news::News,
    options::{Flags, TOP_SPEED},
    picture::Pair,
    scores,
};

/// For how many beats of the clock a cleared maze flashes, news stays up, and a hit flashes.
const CHEER: u32 = 12;
const NEWS: u32 = 20;
const HIT: u32 = 2;

/// Words how a match ended, once it has.
pub type Ending = fn(Scene<'_, PacmanGame>) -> Option<String>;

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

pub struct Show<'a> {
    pub source: Source<'a>,
    pub phase: Phase,
    pub speed: u32,
    pub is_muted: bool,
    pub best: Option<u64>,
    /// The latest news, and the beats for which it stays.
    pub news: Option<(News, u32)>,
    /// The beats for which the walls still flash.
    pub hit: u32,
    ending: Ending,
    steering: Steering,
    is_ringing: bool,
}

impl<'a> Show<'a> {
    pub fn new(source: Source<'a>, flags: &Flags, ending: Ending) -> Self {
        let mut show = Self {
            source,
            phase: Phase::Title,
            speed: flags.speed,
            is_muted: flags.mute,
            best: None,
            news: None,
            hit: 0,
            ending,
            steering: Steering::default(),
            is_ringing: false,
        };
        show.begin();
        show
    }

    pub fn view(&self) -> View<'_> {
        self.source.scene().game().view(Seat::FIRST)
    }

    /// How the game stands, in a sentence.
    pub fn summary(&self) -> String {
        let (level, score) = (self.view().level(), self.view().score());
        let ending = (self.ending)(self.source.scene());
        ending.unwrap_or_else(|| say!("pacman-unfinished", level = level, score = score))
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
    pub fn answer(&mut self, request: Request, pacman: Option<Pair>) -> Result {
        match (request, &self.phase) {
            (Request::Turn(way), _) => self.steering.turn(way),
            (Request::Click(at), _) => self.steering.click(at, pacman.unwrap_or(at)),
            (Request::Drag(to), _) => self.steering.drag(to),
            (Request::StartOrPause, Phase::Running) => self.phase = Phase::Paused,
            (Request::StartOrPause, Phase::Cleared { .. }) => self.phase = Phase::Ready,
            (Request::StartOrPause, Phase::Title | Phase::Paused | Phase::Ready) => {
                self.phase = Phase::Running;
            }
            (Request::ToggleSound, _) => self.is_muted = !self.is_muted,
            (Request::Faster, _) => self.speed = TOP_SPEED.min(self.speed + 1 + self.speed / 10),
            (Request::Slower, _) => self.speed = 1.max(self.speed - 1 - self.speed / 11),
            (Request::NewGame, Phase::Over(_)) if self.source.can_start_again() => {
                self.source.start_again()?;
                self.begin();
            }
            _ => {}
        }
        Ok(())
    }

    /// One beat of the clock.
    pub fn beat(&mut self) -> Result {
        match &mut self.phase {
            Phase::Running => self.tick()?,
            Phase::Cleared { beats: beats @ 1.., .. } => *beats -= 1,
            Phase::Cleared { .. } => {
                self.steering = Steering::default();
                self.phase = if self.source.is_steered() { Phase::Ready } else { Phase::Running };
            }
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self) {
        self.steering = Steering::continuing(self.view());
        self.best = scores::best(self.source.scene().played.config());
        (self.news, self.hit) = (None, 0);
        self.phase = match self.view().ticks() {
            _ if self.source.has_ended() => Phase::Over(None),
            _ if !self.source.is_steered() => Phase::Running,
            0 => Phase::Title,
            _ => Phase::Paused,
        };
    }

    fn tick(&mut self) -> Result {
        self.hit = self.hit.saturating_sub(1);
        self.news = self.news.take().and_then(|(news, beats)| Some((news, beats.checked_sub(1)?)));
        if let Some(step) = self.source.tick(&mut self.steering)? {
            self.react_to(step);
        }
        if self.source.has_ended() {
            self.phase = Phase::Over(match self.source.enter_score() {
                Ok(rank) => rank.map(|rank| say!("pacman-rank", rank = rank)),
                Err(failure) => Some(scores::not_kept(&failure)),
            });
        }
        Ok(())
    }

    fn react_to(&mut self, Step { before, seat, events, .. }: Step<PacmanGame>) {
        for news in events.iter().filter_map(|event| News::of(event, before.view(seat))) {
            self.is_ringing |= news.is_loud;
            self.news = Some((news, NEWS));
        }
        if events.iter().any(|event| matches!(event, Event::Hurt { .. })) {
            self.hit = HIT;
        }
        if events.iter().any(|event| matches!(event, Event::LevelCleared { .. })) {
            (self.steering, self.news, self.hit) = (Steering::default(), None, 0);
            self.phase = Phase::Cleared { game: Box::new(before), beats: CHEER };
        }
    }
}
