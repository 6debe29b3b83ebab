//! Writes a game's time control and its clocks.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::time::Duration;

use common::{Clock, Overtime, TimeControl};

use super::{Game, Node};

/// The value of the `TimeControl` tag, which has only whole seconds. `None` for byo-yomi and the
/// like, which PGN cannot express.
pub fn time_control_tag(control: TimeControl) -> Option<String> {
    let seconds = |time: Duration| time.as_millis().div_ceil(1000);
    let main = seconds(control.main());
    match control.overtime() {
        Overtime::None => Some(main.to_string()),
        Overtime::Increment(increment) => Some(format!("{main}+{}", seconds(increment))),
        _ => None,
    }
}

impl Game {
    /// Gives each of the last moves a `[%clk]`, unless it has one. `clocks` has the mover's clock
    /// after each of them, or `None` where the move was not timed.
    pub fn add_clocks(&mut self, clocks: &[Option<Clock>]) {
        let is_bare = |node: Node<'_>| !node.comments().any(|it| it.contains("[%clk "));
        let moves: Vec<_> = self.mainline().map(|node| is_bare(node).then(|| node.id())).collect();
        for (node, clock) in moves.into_iter().rev().zip(clocks.iter().rev()) {
            if let Some((node, left)) = node.zip(clock.map(|clock| clock.time_left().as_secs())) {
                let (hours, minutes, seconds) = (left / 3600, left / 60 % 60, left % 60);
                self.add_comment(node, &format!("[%clk {hours}:{minutes:02}:{seconds:02}]"));
            }
        }
    }
}
