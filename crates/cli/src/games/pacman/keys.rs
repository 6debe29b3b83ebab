//! Turns key and mouse events into the game's controls.

use common::text::narrow;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use pacman_core::Direction;
use ui::games::pacman::real_time::state::Control;

pub fn control(event: &Event, is_typing: bool) -> Option<Control> {
    match *event {
        Event::Key(key) if is_typing && !key.is_release() => of_name(key),
        Event::Key(key) if !key.is_release() => of_key(key),
        Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Control::Click((column.into(), row.into())))
            }
            MouseEventKind::Drag(MouseButton::Left) => {
                Some(Control::Drag((column.into(), row.into())))
            }
            _ => None,
        },
        Event::Resize(..) => Some(Control::Redraw),
        _ => None,
    }
}

fn of_name(key: KeyEvent) -> Option<Control> {
    // AltGr arrives as Control plus Alt and types a letter, so only Control alone is a command.
    let is_control = key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Enter => Some(Control::Confirm),
        KeyCode::Backspace => Some(Control::Erase),
        KeyCode::Char('h') if is_control => Some(Control::Erase),
        KeyCode::Char(_) if is_control => of_key(key),
        code => code.as_char().map(Control::Type),
    }
}

/// The control for a key. Escape has none, since on a slow link it may be half of an arrow key.
fn of_key(key: KeyEvent) -> Option<Control> {
    let character = match key.code {
        KeyCode::Up => return Some(Control::Turn(Direction::Up)),
        KeyCode::Down => return Some(Control::Turn(Direction::Down)),
        KeyCode::Left => return Some(Control::Turn(Direction::Left)),
        KeyCode::Right => return Some(Control::Turn(Direction::Right)),
        code => narrow(code.as_char()?).to_ascii_lowercase(),
    };
    Some(match (character, key.modifiers.contains(KeyModifiers::CONTROL)) {
        ('w', false) => Control::Turn(Direction::Up),
        ('s', false) => Control::Turn(Direction::Down),
        ('a', false) => Control::Turn(Direction::Left),
        ('d', false) => Control::Turn(Direction::Right),
        (' ' | 'p', false) => Control::StartOrPause,
        ('m', false) => Control::ToggleSound,
        ('+' | '=', false) => Control::Faster,
        ('-', false) => Control::Slower,
        ('n', false) => Control::NewGame,
        ('l', true) => Control::Redraw,
        ('z', true) => Control::Suspend,
        ('q', false) | ('c' | 'd', true) => Control::Quit,
        _ => return None,
    })
}
