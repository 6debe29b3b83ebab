//! What a key or the mouse asks for.

use common::text::narrow;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use pacman_core::Direction;

use crate::picture::Pair;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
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

impl Request {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Key(key) if !key.is_release() => Self::of_key(key),
            Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click((column.into(), row.into())))
                }
                MouseEventKind::Drag(MouseButton::Left) => {
                    Some(Self::Drag((column.into(), row.into())))
                }
                _ => None,
            },
            Event::Resize(..) => Some(Self::Redraw),
            _ => None,
        }
    }

    /// Escape does nothing: on a slow line it may be the first half of an arrow key.
    fn of_key(key: KeyEvent) -> Option<Self> {
        let character = match key.code {
            KeyCode::Up => return Some(Self::Turn(Direction::Up)),
            KeyCode::Down => return Some(Self::Turn(Direction::Down)),
            KeyCode::Left => return Some(Self::Turn(Direction::Left)),
            KeyCode::Right => return Some(Self::Turn(Direction::Right)),
            code => narrow(code.as_char()?).to_ascii_lowercase(),
        };
        Some(match (character, key.modifiers.contains(KeyModifiers::CONTROL)) {
            ('w', false) => Self::Turn(Direction::Up),
            ('s', false) => Self::Turn(Direction::Down),
            ('a', false) => Self::Turn(Direction::Left),
            ('d', false) => Self::Turn(Direction::Right),
            (' ' | 'p', false) => Self::StartOrPause,
            ('m', false) => Self::ToggleSound,
            ('+' | '=', false) => Self::Faster,
            ('-', false) => Self::Slower,
            ('n', false) => Self::NewGame,
            ('l', true) => Self::Redraw,
            ('z', true) => Self::Suspend,
            ('q', false) | ('c' | 'd', true) => Self::Quit,
            _ => return None,
        })
    }
}
