//! The whole screen, for each phase of the game.

use cli::{say, style};
use common::{Game, Seat};
use pacman_core::{Direction, Temper};

use super::show::{Phase, Show};
use crate::picture::{self, Align, Canvas, Field, Ink, Motion, Pair, Sprite, Theme};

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
pub struct Screen {
    pub size: Pair,
    pub theme: Theme,
}

impl Screen {
    pub fn is_too_small(self) -> bool {
        self.size.0 < SMALLEST.0 || self.size.1 < SMALLEST.1
    }

    pub fn draw(self, show: &Show<'_>) -> Frame {
        let mut canvas = Canvas::new(self.size, self.theme.blank());
        let mut pacman = None;
        match show.phase {
            _ if self.is_too_small() => _ = canvas.paste_centred(&self.plea_for_room()),
            Phase::Title => _ = canvas.paste_centred(&self.title(show)),
            _ => pacman = Some(self.draw_game(&mut canvas, show)),
        }
        Frame { canvas, pacman }
    }

    fn plea_for_room(self) -> Canvas {
        let size = |(width, height): Pair| format!("{width}x{height}");
        let text = say!("pacman-too-small", needs = size(SMALLEST), has = size(self.size));
        self.theme.paragraph(&text, self.size.0, self.theme.strong(Ink::WHITE))
    }

    /// Gives Pac-Man's place.
    fn draw_game(self, canvas: &mut Canvas, show: &Show<'_>) -> Pair {
        let Self { size: (width, height), theme } = self;
        let view = match &show.phase {
            Phase::Cleared { game, .. } => game.view(Seat::FIRST),
            _ => show.view(),
        };
        let field = Field::largest((width, height - BORDER_ROWS), view, theme);
        let maze = match show.phase {
            Phase::Cleared { beats, .. } if beats % 4 < 2 => {
                field.draw_walls(theme.pen(Ink::WHITE))
            }
            Phase::Cleared { .. } => field.draw_walls(theme.pen(Ink::BLUE)),
            Phase::Running if show.hit > 0 => {
                field.draw(theme.pen(Ink::RED).invert(), Motion::Moving)
            }
            Phase::Running => field.draw(theme.pen(Ink::BLUE), Motion::Moving),
            _ => field.draw(theme.pen(Ink::BLUE), Motion::Still),
        };
        let corner = ((width - maze.size().0) / 2, (height - maze.size().1 - BORDER_ROWS) / 2 + 1);
        canvas.paste(corner, &maze);

        let best = show.best.map(|best| (say!("pacman-best"), best.to_string()));
        let status = picture::status(show.view(), best.as_slice(), width, theme);
        let below = corner.1 + maze.size().1;
        for (y, line) in
            [(corner.1 - 1, status), (below, self.news(show)), (below + 1, self.keys(show))]
        {
            canvas.paste(((width - line.size().0) / 2, y), &line);
        }
        if let Some(notice) = self.notice(show) {
            canvas.paste_centred(&theme.framed(&notice, theme.pen(Ink::YELLOW)));
        }
        (corner.0 + field.pacman().0, corner.1 + field.pacman().1)
    }

    /// The line under the maze. Nothing covers a maze that is about to be played.
    fn news(self, show: &Show<'_>) -> Canvas {
        let theme = self.theme;
        match (&show.phase, &show.news) {
            (Phase::Paused, _) => self.call_to_act(&say!("pacman-paused")),
            (Phase::Ready, _) => {
                self.call_to_act(&say!("pacman-ready", level = show.view().level()))
            }
            (Phase::Running, Some((news, _))) => theme.label(&news.text, theme.strong(news.ink)),
            (Phase::Running, None) if !show.source.is_steered() => {
                let name = style::excerpt(show.source.scene().name(Seat::FIRST), 30);
                theme.label(&say!("pacman-watching", name = name), theme.pen(Ink::GREY))
            }
            (Phase::Running, None) if show.view().heading().is_none() => {
                theme.label(&say!("pacman-steer"), theme.strong(Ink::YELLOW))
            }
            _ => theme.space(),
        }
    }

    fn call_to_act(self, text: &str) -> Canvas {
        self.theme.label(&format!(" {text} "), self.theme.pen(Ink::YELLOW).invert())
    }

    fn keys(self, show: &Show<'_>) -> Canvas {
        let sound = if show.is_muted { say!("pacman-key-unmute") } else { say!("pacman-key-mute") };
        let mut keys = vec![
            say!("pacman-key-quit"),
            say!("pacman-key-pause"),
            sound,
            say!("pacman-key-speed", speed = show.speed),
        ];
        if show.source.is_steered() {
            keys.push(say!("pacman-key-steer"));
        }
        let label = |key: &String| self.theme.label(key, self.theme.pen(Ink::GREY));
        self.theme.row_within(self.size.0, 3, &keys.iter().map(label).collect::<Vec<_>>())
    }

    /// What a box over the maze says, between levels and at the end.
    fn notice(self, show: &Show<'_>) -> Option<Canvas> {
        let theme = self.theme;
        let text = |text: &str, style| theme.paragraph(text, (self.size.0 - 8).min(56), style);
        let place = match &show.phase {
            Phase::Over(place) => place,
            Phase::Cleared { game, .. } => {
                let cheer = say!("pacman-level-cleared", level = game.view(Seat::FIRST).level());
                return Some(text(&cheer, theme.strong(Ink::YELLOW)));
            }
            _ => return None,
        };
        let (heading, ink) = match show.source.scene().played.outcome() {
            None => (say!("pacman-end-of-record"), Ink::WHITE),
            Some(outcome) if outcome.winners().is_empty() => (say!("pacman-game-over"), Ink::RED),
            Some(_) => (say!("pacman-victory"), Ink::GREEN),
        };
        let summary = anstream::adapter::strip_str(&show.summary()).to_string();
        let mut lines =
            vec![text(&heading, theme.strong(ink)), theme.space(), text(&summary, theme.blank())];
        lines.extend(
            place.iter().map(|place| text(&style::clean(place), theme.strong(Ink::YELLOW))),
        );
        let again = show.source.can_start_again().then(|| say!("pacman-key-new"));
        let keys: Vec<_> = again.into_iter().chain([say!("pacman-key-quit")]).collect();
        lines.extend([theme.space(), text(&keys.join("   "), theme.pen(Ink::GREY))]);
        Some(theme.column(Align::Centre, &lines))
    }

    fn title(self, show: &Show<'_>) -> Canvas {
        let (theme, played) = (self.theme, show.source.scene().played);
        let pacman = Sprite::Pacman(Some(Direction::Right));
        let ghost = |temper| Sprite::Hunting(temper, Some(Direction::Right));
        let tempers = [Temper::Shy, Temper::Flanker, Temper::Ambusher, Temper::Chaser];
        let parade =
            tempers.map(ghost).into_iter().chain([pacman, Sprite::Pellet, Sprite::BigPellet]);
        let is_roomy = self.size.0 >= 64 && self.size.1 >= 18;
        let size = if is_roomy && !theme.ascii { Theme::large } else { Theme::small };
        let parade: Vec<_> = parade.map(|sprite| size(theme, sprite)).collect();

        let lessons = [
            (pacman, say!("pacman-lesson-pellets")),
            (
                ghost(Temper::Chaser),
                say!("pacman-lesson-ghosts", damage = played.config().damage()),
            ),
            (Sprite::BigPellet, say!("pacman-lesson-big-pellets")),
            (Sprite::Frightened, say!("pacman-lesson-frightened")),
            (Sprite::Fruit, say!("pacman-lesson-fruit", heal = played.config().heal())),
        ];
        let lessons = lessons.map(|(sprite, lesson)| {
            theme.row(2, &[theme.small(sprite), theme.label(&lesson, theme.blank())])
        });
        let mut facts = say!("pacman-seed", seed = played.seed());
        facts.extend(show.best.map(|best| format!("   {} {best}", say!("pacman-best"))));
        let mut rows = vec![
            theme.row(1, &parade),
            theme.label(&say!("pacman-title").to_uppercase(), theme.strong(Ink::YELLOW)),
            theme.column(Align::Left, &lessons),
            self.call_to_act(&say!("pacman-start")),
            theme.column(
                Align::Centre,
                &[self.keys(show), theme.label(&facts, theme.pen(Ink::GREY))],
            ),
        ];
        for gap in (1..rows.len()).rev() {
            rows.insert(gap, theme.space());
        }
        theme.column(Align::Centre, &rows)
    }
}
