//! The whole screen, for each phase of the game.

use common::{Game, Seat};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect, Size},
    style::Style,
    symbols::border,
    text::{Line, Span, Text},
    widgets::{Block, Clear, Padding, Paragraph, Widget},
};

use super::state::{Phase, RealTimeState};
use crate::{
    games::pacman::picture::{
        cells::Place,
        field::{Field, Showing},
        status::{row, status},
        theme::{BLUE, GREEN, GREY, RED, Theme, WHITE, YELLOW},
    },
    say,
    text::{Prefs, style},
};

/// The smallest window in which the game can be played.
const SMALLEST: Size = Size::new(48, 14);
/// The rows around the maze: the status above it, and the message and the keys below it.
const BORDER_ROWS: u16 = 3;

const ASCII_BORDER: border::Set<'_> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

pub struct Frame {
    pub buffer: Buffer,
    /// Where Pac-Man is, if he is in sight.
    pub pacman: Option<Place>,
}

pub fn is_too_small(window: Size) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

pub fn draw(state: &RealTimeState<'_>, window: Size) -> Frame {
    let prefs = state.source.context().prefs;
    let screen = Screen { prefs, theme: Theme::of(prefs), state };
    let (mut buffer, mut pacman) = (Buffer::empty(window.into()), None);
    buffer.set_style(buffer.area, screen.theme.blank());
    match state.phase {
        _ if is_too_small(window) => screen.plead_for_room(&mut buffer),
        Phase::Title => screen.draw_title(&mut buffer),
        _ => pacman = Some(screen.draw_game(&mut buffer)),
    }
    Frame { buffer, pacman }
}

#[derive(Clone, Copy)]
pub(super) struct Screen<'a> {
    pub prefs: &'a Prefs,
    pub theme: Theme,
    pub state: &'a RealTimeState<'a>,
}

impl Screen<'_> {
    fn plead_for_room(&self, buffer: &mut Buffer) {
        let (needs, has) = (SMALLEST, buffer.area.as_size());
        let plea = say!(self.prefs, "pacman-too-small", needs, has);
        let text = Text::from(wrapped(&plea, has.width, self.theme.strong(WHITE))).centered();
        let area = buffer.area.centered_vertically(Constraint::Length(text.height() as u16));
        text.render(area, buffer);
    }

    /// Draws the maze and the lines around it, and returns Pac-Man's place on the screen.
    fn draw_game(&self, buffer: &mut Buffer) -> Place {
        let (Self { prefs, theme, state }, window) = (*self, buffer.area);
        let view = match &state.phase {
            Phase::Cleared { game, .. } => game.view(Seat::FIRST),
            _ => state.view(),
        };
        let mut field =
            Field::largest(Size::new(window.width, window.height - BORDER_ROWS), view, theme);
        field.eaten = &state.eaten;
        (field.showing, field.walls) = match state.phase {
            Phase::Cleared { beats, .. } => {
                (Showing::WallsAlone, theme.pen(if beats % 4 < 2 { WHITE } else { BLUE }))
            }
            Phase::Running if state.hit > 0 => (Showing::Motion, theme.pen(RED).reversed()),
            Phase::Running => (Showing::Motion, field.walls),
            _ => (Showing::Still, field.walls),
        };
        let Size { width, height } = field.size();
        let maze = Rect::new(
            (window.width - width) / 2,
            (window.height - height - BORDER_ROWS) / 2 + 1,
            width,
            height,
        );
        field.render(maze, buffer);

        let best = state.best.map(|best| (say!(prefs, "pacman-best"), best.to_string()));
        let lines = [
            (maze.top() - 1, status(prefs, state.view(), best, window.width)),
            (maze.bottom(), self.message()),
            (maze.bottom() + 1, self.keys(window.width)),
        ];
        for (y, line) in lines {
            line.centered().render(Rect { y, height: 1, ..window }, buffer);
        }
        self.draw_notice(buffer);
        (i32::from(maze.x) + field.pacman().0, i32::from(maze.y) + field.pacman().1)
    }

    /// The message line under the maze. "Paused" and "ready" go here, so as not to hide the maze.
    fn message(&self) -> Line<'static> {
        let Self { prefs, theme, state } = *self;
        let (text, style) = match (&state.phase, &state.message) {
            (Phase::Paused, _) => return self.call_to_act(&say!(prefs, "pacman-paused")),
            (Phase::Ready, _) => {
                return self.call_to_act(&say!(
                    prefs,
                    "pacman-ready",
                    level = state.view().level()
                ));
            }
            (Phase::Running, Some((message, _))) => {
                (message.text.clone(), theme.strong(message.colour))
            }
            (Phase::Running, None) if !state.source.is_steered() => {
                let name = style::excerpt(state.source.context().name(Seat::FIRST), 30);
                (say!(prefs, "pacman-watching", name), theme.pen(GREY))
            }
            (Phase::Running, None) if state.view().heading().is_none() => {
                (say!(prefs, "pacman-steer"), theme.strong(YELLOW))
            }
            _ if state.is_unsaved => (say!(prefs, "pacman-unsaved"), theme.pen(RED)),
            _ => return Line::default(),
        };
        Span::styled(text, style).into()
    }

    pub fn call_to_act(&self, text: &str) -> Line<'static> {
        Span::styled(format!(" {text} "), self.theme.pen(YELLOW).reversed()).into()
    }

    pub fn faint(&self, text: String) -> Line<'static> {
        Span::styled(text, self.theme.pen(GREY)).into()
    }

    pub fn keys(&self, width: u16) -> Line<'static> {
        let Self { prefs, state, .. } = *self;
        let keys = [
            say!(prefs, "pacman-key-quit"),
            say!(prefs, "pacman-key-pause"),
            if state.is_muted {
                say!(prefs, "pacman-key-unmute")
            } else {
                say!(prefs, "pacman-key-mute")
            },
            say!(prefs, "pacman-key-speed", speed = state.speed),
        ];
        let steer = state.source.is_steered().then(|| say!(prefs, "pacman-key-steer"));
        let keys = keys.into_iter().chain(steer).filter(|_| !state.is_typing());
        row(keys.map(|key| self.faint(key)), width)
    }

    /// A box over the maze: between levels, at the end, and when saving has just failed.
    fn draw_notice(&self, buffer: &mut Buffer) {
        let (Self { prefs, theme, state }, width) = (*self, (buffer.area.width - 8).min(56));
        let mut parts = match &state.phase {
            Phase::Over { note, name } => self.ending(note.as_deref(), name.as_deref()),
            Phase::Cleared { game, .. } => {
                let level = game.view(Seat::FIRST).level();
                vec![(say!(prefs, "pacman-level-cleared", level), theme.strong(YELLOW))]
            }
            _ => Vec::new(),
        };
        parts.extend(state.warning.clone().map(|warning| (warning, theme.strong(RED))));
        if parts.is_empty() {
            return;
        }
        let text: Text<'_> =
            parts.iter().flat_map(|(text, style)| wrapped(text, width, *style)).collect();
        let [across, down] =
            [text.width() + 6, text.height() + 2].map(|it| Constraint::Length(it as u16));
        let block = (Block::bordered().padding(Padding::horizontal(2)))
            .border_set(theme.pick(border::ROUNDED, ASCII_BORDER))
            .border_style(theme.pen(YELLOW));
        let area = buffer.area.centered(across, down);
        Clear.render(area, buffer);
        Paragraph::new(text).centered().style(theme.blank()).block(block).render(area, buffer);
    }

    fn ending(&self, note: Option<&str>, name: Option<&str>) -> Vec<(String, Style)> {
        let Self { prefs, theme, state } = *self;
        let (heading, colour) = match state.source.context().played.outcome() {
            None => (say!(prefs, "pacman-end-of-record"), WHITE),
            Some(outcome) if outcome.winners().is_empty() => (say!(prefs, "pacman-game-over"), RED),
            Some(_) => (say!(prefs, "pacman-victory"), GREEN),
        };
        let summary = anstream::adapter::strip_str(&state.summary()).to_string();
        let gap = (String::new(), theme.blank());
        let mut parts =
            vec![(heading, theme.strong(colour)), gap.clone(), (summary, theme.blank())];
        parts.extend(note.map(|note| (style::clean(note), theme.strong(YELLOW))));
        parts.extend(
            name.map(|name| (say!(prefs, "pacman-your-name", name) + "_", theme.strong(WHITE))),
        );
        let keys = match name {
            Some(_) => say!(prefs, "pacman-key-name"),
            None if state.offers_new_game => {
                format!("{}   {}", say!(prefs, "pacman-key-new"), say!(prefs, "pacman-key-quit"))
            }
            None => say!(prefs, "pacman-key-quit"),
        };
        parts.extend([gap, (keys, theme.pen(GREY))]);
        parts
    }
}

fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width.max(1)));
    lines.into_iter().map(|line| Span::styled(line.into_owned(), style).into()).collect()
}
