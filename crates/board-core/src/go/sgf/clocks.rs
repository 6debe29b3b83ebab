//! Writes a game's time control and its clocks.
//!
//! These edits cannot fail, since their nodes exist and their property names are valid.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use common::{Clock, Overtime, TimeControl};

use super::{Game, Node, NodeId};
use crate::go::Step;

impl Game {
    /// Sets the main time (`TM`) and the overtime (`OT`), unless the game has either.
    pub fn add_time_control(&mut self, control: TimeControl) {
        if self.get("TM").is_none() && self.get("OT").is_none() {
            _ = self.set_property(NodeId::ROOT, "TM", &control.main().as_secs_f64().to_string());
            _ = self.set_values(NodeId::ROOT, "OT", overtime(control).as_slice());
        }
    }

    /// Gives each timed move its time left (`BL`, `WL`), and in overtime the periods or the moves
    /// left (`OB`, `OW`). `steps` are the last ones of the main line, and `clocks` has the mover's
    /// clock after each of them.
    pub fn add_clocks(&mut self, steps: &[Step], clocks: &[Option<Clock>]) {
        let moves = steps.iter().zip(clocks).filter_map(|(step, &clock)| {
            if let Step::Move(color, _) = step { Some((color.letter(), clock)) } else { None }
        });
        let is_move = |node: &Node<'_>| node.get("B").or_else(|| node.get("W")).is_some();
        let nodes: Vec<_> = self.mainline().filter(is_move).map(Node::id).collect();
        for (node, (color, clock)) in nodes.into_iter().rev().zip(moves.rev()) {
            let Some(clock) = clock else { continue };
            let left = clock.period().map_or(clock.main(), |(time, _)| time);
            _ = self.set_property(node, &format!("{color}L"), &left.as_secs_f64().to_string());
            if let Some((_, count)) = clock.period() {
                _ = self.set_property(node, &format!("O{color}"), &count.to_string());
            }
        }
    }
}

/// The value of the `OT` property, in the form that Go servers write.
fn overtime(control: TimeControl) -> Option<String> {
    Some(match control.overtime() {
        Overtime::Increment(time) => format!("{} fischer", time.as_secs_f64()),
        Overtime::ByoYomi { periods, length } => {
            format!("{periods}x{} byo-yomi", length.as_secs_f64())
        }
        Overtime::Canadian { moves, length } => {
            format!("{moves}/{} Canadian", length.as_secs_f64())
        }
        _ => return None,
    })
}
