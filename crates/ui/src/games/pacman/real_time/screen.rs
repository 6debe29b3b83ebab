//! The whole screen, for each phase of the game.

use common::{Game, Seat};
use pacman_core::{Direction, Temper};

use super::state::{Phase, RealTimeState};
use crate::{
    games::pacman::picture::{
        canvas::{Canvas, Pair},
        field::{Field, Motion},
        layout::Align,
        sprite::Sprite,
        status,
        theme::{Colour, Theme},
    },
    say,
    text::{prefs::Prefs, style},
};

/// The smallest window in which the game can be played.
const SMALLEST: Pair = (48, 14);
/// The status above the maze, and the news and the keys below it.
const BORDER_ROWS: i32 = 3;

pub struct Frame {
    pub canvas: Canvas,
    /// Where Pac-Man is, if he is in sight.
    pub pacman: Option<Pair>,
}

#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub prefs: &'a Prefs,
    pub size: Pair,
    pub theme: Theme,
    /// Whether another game may follow the one on the screen.
    pub offers_new_game: bool,
}

impl Screen<'_> {
    pub fn is_too_small(self) -> bool {
        self.size.0 < SMALLEST.0 || self.size.1 < SMALLEST.1
    }

    pub fn draw(self, state: &RealTimeState<'_>) -> Frame {
        let mut canvas = Canvas::new(self.size, self.theme.blank());
        let mut pacman = None;
        match state.phase {
            _ if self.is_too_small() => _ = canvas.paste_centred(&self.plea_for_room()),
            Phase::Title => _ = canvas.paste_centred(&self.title(state)),
            _ => pacman = Some(self.draw_game(&mut canvas, state)),
        }
        Frame { canvas, pacman }
    }

    fn plea_for_room(self) -> Canvas {
        let size = |(width, height): Pair| format!("{width}x{height}");
        let text =
            say!(self.prefs, "pacman-too-small", needs = size(SMALLEST), has = size(self.size));
        self.theme.paragraph(&text, self.size.0, self.theme.strong(Colour::WHITE))
    }

    /// Gives Pac-Man's place.
    fn draw_game(self, canvas: &mut Canvas, state: &RealTimeState<'_>) -> Pair {
        let prefs = self.prefs;
        let Self { size: (width, height), theme, .. } = self;
        let view = match &state.phase {
            Phase::Cleared { game, .. } => game.view(Seat::FIRST),
            _ => state.view(),
        };
        let field = Field::largest((width, height - BORDER_ROWS), view, theme);
        let maze = match state.phase {
            Phase::Cleared { beats, .. } if beats % 4 < 2 => {
                field.draw_walls(theme.pen(Colour::WHITE))
            }
            Phase::Cleared { .. } => field.draw_walls(theme.pen(Colour::BLUE)),
            Phase::Running if state.hit > 0 => {
                field.draw(theme.pen(Colour::RED).invert(), Motion::Moving)
            }
            Phase::Running => field.draw(theme.pen(Colour::BLUE), Motion::Moving),
            _ => field.draw(theme.pen(Colour::BLUE), Motion::Still),
        };
        let corner = ((width - maze.size().0) / 2, (height - maze.size().1 - BORDER_ROWS) / 2 + 1);
        canvas.paste(corner, &maze);

        let best = state.best.map(|best| (say!(prefs, "pacman-best"), best.to_string()));
        let status = status::status(prefs, state.view(), best.as_slice(), width, theme);
        let below = corner.1 + maze.size().1;
        for (y, line) in
            [(corner.1 - 1, status), (below, self.message(state)), (below + 1, self.keys(state))]
        {
            canvas.paste(((width - line.size().0) / 2, y), &line);
        }
        if let Some(notice) = self.notice(state) {
            canvas.paste_centred(&theme.framed(&notice, theme.pen(Colour::YELLOW)));
        }
        (corner.0 + field.pacman().0, corner.1 + field.pacman().1)
    }

    /// The line under the maze. Nothing covers a maze that is about to be played.
    fn message(self, state: &RealTimeState<'_>) -> Canvas {
        let prefs = self.prefs;
        let theme = self.theme;
        match (&state.phase, &state.message) {
            (Phase::Paused, _) => self.call_to_act(&say!(prefs, "pacman-paused")),
            (Phase::Ready, _) => {
                self.call_to_act(&say!(prefs, "pacman-ready", level = state.view().level()))
            }
            (Phase::Running, Some((message, _))) => {
                theme.label(&message.text, theme.strong(message.colour))
            }
            (Phase::Running, None) if !state.source.is_steered() => {
                let name = style::excerpt(state.source.context().name(Seat::FIRST), 30);
                theme.label(&say!(prefs, "pacman-watching", name = name), theme.pen(Colour::GREY))
            }
            (Phase::Running, None) if state.view().heading().is_none() => {
                theme.label(&say!(prefs, "pacman-steer"), theme.strong(Colour::YELLOW))
            }
            _ => theme.space(),
        }
    }

    fn call_to_act(self, text: &str) -> Canvas {
        self.theme.label(&format!(" {text} "), self.theme.pen(Colour::YELLOW).invert())
    }

    fn keys(self, state: &RealTimeState<'_>) -> Canvas {
        let prefs = self.prefs;
        let sound = if state.is_muted {
            say!(prefs, "pacman-key-unmute")
        } else {
            say!(prefs, "pacman-key-mute")
        };
        let mut keys = vec![
            say!(prefs, "pacman-key-quit"),
            say!(prefs, "pacman-key-pause"),
            sound,
            say!(prefs, "pacman-key-speed", speed = state.speed),
        ];
        if state.source.is_steered() {
            keys.push(say!(prefs, "pacman-key-steer"));
        }
        let label = |key: &String| self.theme.label(key, self.theme.pen(Colour::GREY));
        self.theme.row_within(self.size.0, 3, &keys.iter().map(label).collect::<Vec<_>>())
    }

    /// What a box over the maze says, between levels and at the end.
    fn notice(self, state: &RealTimeState<'_>) -> Option<Canvas> {
        let prefs = self.prefs;
        let theme = self.theme;
        let text = |text: &str, style| theme.paragraph(text, (self.size.0 - 8).min(56), style);
        let place = match &state.phase {
            Phase::Over(place) => place,
            Phase::Cleared { game, .. } => {
                let cheer =
                    say!(prefs, "pacman-level-cleared", level = game.view(Seat::FIRST).level());
                return Some(text(&cheer, theme.strong(Colour::YELLOW)));
            }
            _ => return None,
        };
        let (heading, colour) = match state.source.context().played.outcome() {
            None => (say!(prefs, "pacman-end-of-record"), Colour::WHITE),
            Some(outcome) if outcome.winners().is_empty() => {
                (say!(prefs, "pacman-game-over"), Colour::RED)
            }
            Some(_) => (say!(prefs, "pacman-victory"), Colour::GREEN),
        };
        let summary = anstream::adapter::strip_str(&state.summary()).to_string();
        let mut lines = vec![
            text(&heading, theme.strong(colour)),
            theme.space(),
            text(&summary, theme.blank()),
        ];
        lines.extend(
            place.iter().map(|place| text(&style::clean(place), theme.strong(Colour::YELLOW))),
        );
        let again = self.offers_new_game.then(|| say!(prefs, "pacman-key-new"));
        let keys: Vec<_> = again.into_iter().chain([say!(prefs, "pacman-key-quit")]).collect();
        lines.extend([theme.space(), text(&keys.join("   "), theme.pen(Colour::GREY))]);
        Some(theme.column(Align::Centre, &lines))
    }

    fn title(self, state: &RealTimeState<'_>) -> Canvas {
        let prefs = self.prefs;
        let (theme, played) = (self.theme, state.source.context().played);
        let pacman = Sprite::Pacman(Some(Direction::Right));
        let ghost = |temper| Sprite::Hunting(temper, Some(Direction::Right));
        let tempers = [Temper::Shy, Temper::Flanker, Temper::Ambusher, Temper::Chaser];
        let parade =
            tempers.map(ghost).into_iter().chain([pacman, Sprite::Pellet, Sprite::BigPellet]);
        let is_roomy = self.size.0 >= 64 && self.size.1 >= 18;
        let size = if is_roomy && !theme.ascii { Theme::large } else { Theme::small };
        let parade: Vec<_> = parade.map(|sprite| size(theme, sprite)).collect();

        let lessons = [
            (pacman, say!(prefs, "pacman-lesson-pellets")),
            (
                ghost(Temper::Chaser),
                say!(prefs, "pacman-lesson-ghosts", damage = played.config().damage()),
            ),
            (Sprite::BigPellet, say!(prefs, "pacman-lesson-big-pellets")),
            (Sprite::Frightened, say!(prefs, "pacman-lesson-frightened")),
            (Sprite::Fruit, say!(prefs, "pacman-lesson-fruit", heal = played.config().heal())),
        ];
        let lessons = lessons.map(|(sprite, lesson)| {
            theme.row(2, &[theme.small(sprite), theme.label(&lesson, theme.blank())])
        });
        let mut facts = say!(prefs, "pacman-seed", seed = played.seed());
        facts.extend(state.best.map(|best| format!("   {} {best}", say!(prefs, "pacman-best"))));
        let mut rows = vec![
            theme.row(1, &parade),
            theme.label(&say!(prefs, "pacman-title").to_uppercase(), theme.strong(Colour::YELLOW)),
            theme.column(Align::Left, &lessons),
            self.call_to_act(&say!(prefs, "pacman-start")),
            theme.column(
                Align::Centre,
                &[self.keys(state), theme.label(&facts, theme.pen(Colour::GREY))],
            ),
        ];
        for gap in (1..rows.len()).rev() {
            rows.insert(gap, theme.space());
        }
        theme.column(Align::Centre, &rows)
    }
}
