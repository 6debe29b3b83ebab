//! What happened, in words.

use cli::say;
use common::Outcome;
use pacman_core::{Event, Temper, View};

use crate::picture::Ink;

#[derive(Clone, Debug)]
pub struct News {
    pub text: String,
    pub ink: Ink,
    /// Whether it is a big moment, which rings the bell.
    pub is_loud: bool,
}

impl News {
    /// The news of an event that followed `before`, if it is worth telling.
    pub fn of(event: &Event, before: View<'_>) -> Option<Self> {
        let name = |number: u16| {
            let ghost = before.ghosts().nth(number.into());
            match ghost.map(|ghost| ghost.temper()) {
                Some(Temper::Chaser) => say!("pacman-chaser"),
                Some(Temper::Ambusher) => say!("pacman-ambusher"),
                Some(Temper::Flanker) => say!("pacman-flanker"),
                _ => say!("pacman-shy"),
            }
        };
        let (text, ink, is_loud) = match *event {
            Event::BigPellet { .. } => (say!("pacman-big-pellet"), Ink::CYAN, false),
            Event::Hurt { ghost, health, .. } => {
                (say!("pacman-hurt", ghost = name(ghost), health = health), Ink::RED, true)
            }
            Event::GhostEaten { ghost, points, .. } => {
                (say!("pacman-ghost-eaten", ghost = name(ghost), points = points), Ink::CYAN, true)
            }
            Event::FruitAppeared { .. } => (say!("pacman-fruit-appeared"), Ink::GREEN, false),
            Event::FruitEaten { points, health, .. } => {
                (say!("pacman-fruit-eaten", points = points, health = health), Ink::GREEN, true)
            }
            Event::FruitLeft => (say!("pacman-fruit-left"), Ink::GREY, false),
            Event::LevelCleared { level, .. } => {
                (say!("pacman-level-cleared", level = level), Ink::YELLOW, true)
            }
            _ => return None,
        };
        Some(Self { text, ink, is_loud })
    }
}

pub fn verdict(view: View<'_>, outcome: &Outcome) -> String {
    let id = format!("pacman-verdict-{}", outcome.reason());
    say!(id, level = view.level(), score = view.score())
}
