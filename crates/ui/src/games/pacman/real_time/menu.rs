//! What can be chosen on the title screen: left and right go through the presets, and up and down
//! through the mazes to start in.

use pacman_core::{Config, Direction, Preset};

/// The config after an arrow key, or `None` if there is nothing to choose. Rules that flags have
/// changed match no preset, so left and right leave them alone.
pub fn choose(config: &Config, way: Direction) -> Option<Config> {
    let (dx, dy) = way.offset();
    let round =
        |index: usize, by: i32, count: usize| (index as i32 + by).rem_euclid(count as i32) as usize;
    if dx != 0 {
        let chosen = Preset::ALL.iter().position(|&preset| Preset::of(config) == Some(preset))?;
        return Some(Preset::ALL[round(chosen, dx, Preset::ALL.len())].applied_to(config.clone()));
    }
    let (level, levels) = (config.first_level() as usize, config.mazes().len());
    (levels > 1).then(|| config.clone().with_first_level(round(level - 1, -dy, levels) as u32 + 1))
}
