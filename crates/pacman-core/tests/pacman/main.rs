//! Pac-Man's rules, mazes and bots, through the public API.

mod advice;
mod allocation;
mod bots;
mod forms;
mod ghosts;
mod mazes;
mod presets;
mod rules;
mod steering;
mod table;
