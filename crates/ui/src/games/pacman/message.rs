//! What happened, in words.

use common::Outcome;
use pacman_core::{Event, Temper, View};

use super::picture::theme::Colour;
use crate::{say, text::prefs::Prefs};

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub colour: Colour,
    /// Whether it is a big moment, which rings the bell.
    pub is_loud: bool,
}

impl Message {
    /// The message for an event that followed `before`, if it is worth telling.
    pub fn of(prefs: &Prefs, event: &Event, before: View<'_>) -> Option<Self> {
        let name = |number: u16| {
            let ghost = before.ghosts().nth(number.into());
            match ghost.map(|ghost| ghost.temper()) {
                Some(Temper::Chaser) => say!(prefs, "pacman-chaser"),
                Some(Temper::Ambusher) => say!(prefs, "pacman-ambusher"),
                Some(Temper::Flanker) => say!(prefs, "pacman-flanker"),
                _ => say!(prefs, "pacman-shy"),
            }
        };
        let (text, colour, is_loud) = match *event {
            Event::BigPellet { .. } => (say!(prefs, "pacman-big-pellet"), Colour::CYAN, false),
            Event::Hurt { ghost, health, .. } => (
                say!(prefs, "pacman-hurt", ghost = name(ghost), health = health),
                Colour::RED,
                true,
            ),
            Event::GhostEaten { ghost, points, .. } => (
                say!(prefs, "pacman-ghost-eaten", ghost = name(ghost), points = points),
                Colour::CYAN,
                true,
            ),
            Event::FruitAppeared { .. } => {
                (say!(prefs, "pacman-fruit-appeared"), Colour::GREEN, false)
            }
            Event::FruitEaten { points, health, .. } => (
                say!(prefs, "pacman-fruit-eaten", points = points, health = health),
                Colour::GREEN,
                true,
            ),
            Event::FruitLeft => (say!(prefs, "pacman-fruit-left"), Colour::GREY, false),
            Event::LevelCleared { level, .. } => {
                (say!(prefs, "pacman-level-cleared", level = level), Colour::YELLOW, true)
            }
            _ => return None,
        };
        Some(Self { text, colour, is_loud })
    }
}

pub fn verdict(prefs: &Prefs, view: View<'_>, outcome: &Outcome) -> String {
    let id = format!("pacman-verdict-{}", outcome.reason());
    say!(prefs, id, level = view.level(), score = view.score())
}
