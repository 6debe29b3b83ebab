//! Pac-Man's rules, mazes and bots, through the public API.

mod allocation;
mod bots;
mod forms;
mod ghosts;
mod mazes;
mod rules;
mod table;
