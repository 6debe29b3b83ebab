//! The messages for the events of Pac-Man.

use common::Outcome;
use pacman_core::{Event, View};
use ratatui::style::Color;

use super::picture::theme::{self, CYAN, GREEN, GREY, RED, YELLOW};
use crate::{say, text::Prefs};

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub colour: Color,
    /// Whether the message rings the terminal's bell.
    pub is_loud: bool,
}

impl Message {
    /// The message for an event that followed `before`, if it is worth telling.
    pub fn of(prefs: &Prefs, event: &Event, before: View<'_>) -> Option<Self> {
        let quiet = |colour, text| Some(Self { text, colour, is_loud: false });
        let loud = |colour, text| Some(Self { text, colour, is_loud: true });
        let name = |ghost| ghost_name(prefs, before, ghost);
        match *event {
            Event::BigPellet { .. } => quiet(CYAN, say!(prefs, "pacman-big-pellet")),
            Event::Hurt { ghost, health, .. } => {
                loud(RED, say!(prefs, "pacman-hurt", ghost = name(ghost), health))
            }
            Event::GhostEaten { ghost, points, .. } => {
                loud(CYAN, say!(prefs, "pacman-ghost-eaten", ghost = name(ghost), points))
            }
            Event::FruitAppeared { .. } => quiet(GREEN, say!(prefs, "pacman-fruit-appeared")),
            Event::FruitEaten { points, health, .. } => {
                loud(GREEN, say!(prefs, "pacman-fruit-eaten", points, health))
            }
            Event::FruitLeft => quiet(GREY, say!(prefs, "pacman-fruit-left")),
            Event::LevelCleared { level, .. } => {
                loud(YELLOW, say!(prefs, "pacman-level-cleared", level))
            }
            _ => None,
        }
    }
}

/// A ghost by its colour: "red ghost".
pub fn ghost_name(prefs: &Prefs, view: View<'_>, number: u16) -> String {
    let colour = view.ghosts().nth(number.into()).map(|ghost| theme::colour_of(ghost.temper()).1);
    say!(prefs, format!("pacman-ghost-{}", colour.unwrap_or("red")))
}

pub fn verdict(prefs: &Prefs, view: View<'_>, outcome: &Outcome) -> String {
    let id = format!("pacman-verdict-{}", outcome.reason());
    say!(prefs, id, level = view.level(), score = view.score())
}
