//! The title screen.

use pacman_core::{Config, Direction, Preset, Temper};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::screen::Screen;
use crate::{
    games::pacman::picture::{
        large::Pixels,
        sprite::Sprite,
        status::row,
        theme::{self, WHITE, YELLOW},
    },
    say,
    text::style,
};

const TEMPERS: [Temper; 4] = [Temper::Chaser, Temper::Ambusher, Temper::Flanker, Temper::Shy];
const PACMAN: Sprite = Sprite::Pacman(Some(Direction::Right));
/// The rows of the large sprites at the top, with the gap below them.
const PARADE_ROWS: u16 = 4;

impl Screen<'_> {
    /// Draws the title screen. A small window omits the large sprites, gaps and ghosts' habits.
    pub(super) fn draw_title(&self, buffer: &mut Buffer) {
        let (Self { prefs, theme, state }, area) = (*self, buffer.area);
        let played = state.source.context().played;
        let is_roomy = area.width >= 78 && area.height >= 22;
        let best = state.best.map(|best| format!("{} {best}", say!(prefs, "pacman-best")));
        let facts = [say!(prefs, "pacman-seed", seed = played.seed())].into_iter().chain(best);
        let parts = [
            vec![Line::styled(say!(prefs, "pacman-title").to_uppercase(), theme.strong(YELLOW))],
            if state.offers_new_game { self.menu(played.config()) } else { Vec::new() },
            self.lessons(played.config(), is_roomy),
            vec![self.call_to_act(&say!(prefs, "pacman-start"))],
            vec![self.keys(area.width), row(facts.map(|fact| self.faint(fact)), area.width)],
        ];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let text = Text::from(if is_roomy { parts.join(&Line::default()) } else { parts.concat() });

        let above = if is_roomy && !theme.ascii { PARADE_ROWS } else { 0 };
        let whole = area.centered_vertically(Constraint::Length(above + text.height() as u16));
        if above > 0 {
            self.draw_parade(whole, buffer);
        }
        text.centered()
            .render(Rect { y: whole.y + above, height: whole.height - above, ..whole }, buffer);
    }

    fn draw_parade(&self, area: Rect, buffer: &mut Buffer) {
        let parade = TEMPERS.into_iter().rev().map(hunting).chain([PACMAN, Sprite::BigPellet]);
        let mut pixels = Pixels::new(self.theme);
        for (x, sprite) in (i32::from(area.width) / 2 - 23..).step_by(9).zip(parade) {
            pixels.add(sprite, (x, 1), |_| false);
        }
        pixels.render(area, buffer);
    }

    fn menu(&self, config: &Config) -> Vec<Line<'static>> {
        let Self { prefs, theme, .. } = *self;
        let choice = |text: String, is_chosen| match is_chosen {
            true => Span::styled(format!("[{text}]"), theme.strong(YELLOW)),
            false => Span::styled(format!(" {text} "), theme.pen(WHITE)),
        };
        let mut lines = Vec::new();
        if let Some(chosen) = Preset::of(config) {
            let mut line = self.faint(theme.pick("←→ ", "A/D ").to_owned());
            let name = |preset| say!(prefs, format!("pacman-preset-{preset}"));
            line.extend(Preset::ALL.iter().map(|&preset| choice(name(preset), preset == chosen)));
            lines.extend([line, self.faint(say!(prefs, format!("pacman-preset-{chosen}-is")))]);
        }
        if let levels @ 2.. = config.mazes().len() {
            let maze = say!(prefs, "pacman-first-maze", level = config.first_level(), levels);
            lines.push(
                self.faint(theme.pick("↑↓ ", "W/S ").to_owned())
                    + Span::styled(maze, theme.pen(WHITE)),
            );
        }
        lines
    }

    /// How to play, and beside it each ghost by colour and habit. The lines are equally long.
    fn lessons(&self, config: &Config, has_ghosts: bool) -> Vec<Line<'static>> {
        let Self { prefs, theme, .. } = *self;
        let lessons = [
            (PACMAN, say!(prefs, "pacman-lesson-pellets")),
            (
                hunting(Temper::Chaser),
                say!(prefs, "pacman-lesson-ghosts", damage = config.damage()),
            ),
            (Sprite::BigPellet, say!(prefs, "pacman-lesson-big-pellets")),
            (Sprite::Frightened, say!(prefs, "pacman-lesson-frightened")),
            (Sprite::Fruit, say!(prefs, "pacman-lesson-fruit", heal = config.heal())),
        ];
        let widest = lessons.iter().map(|(_, lesson)| style::width(lesson)).max().unwrap_or(0);
        let mut lines = lessons
            .map(|(sprite, lesson)| sprite.labelled(theme, style::pad(&lesson, widest + 3), WHITE));
        for (line, temper) in lines.iter_mut().zip(TEMPERS).filter(|_| has_ghosts) {
            let (colour, name) = theme::colour_of(temper);
            line.extend(hunting(temper).labelled(
                theme,
                say!(prefs, format!("pacman-habit-{name}")),
                colour,
            ));
        }
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        lines.map(|line| line.clone() + Span::raw(" ".repeat(widest - line.width()))).into()
    }
}

fn hunting(temper: Temper) -> Sprite {
    Sprite::Hunting(temper, Some(Direction::Right))
}
