//! From a position to a record.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{Game, info::RULE_NAMES, value};
use crate::go::{Color, Position, Size, Step, point_set::PointSet};

impl Game {
    /// The same record with a player's name.
    #[must_use]
    pub fn with_player(mut self, color: Color, name: &str) -> Self {
        self.set_in_root(["PB", "PW"][color as usize], name);
        self
    }

    /// The same record with a result, such as `B+4.5`, `W+R` or `Void`.
    #[must_use]
    pub fn with_result(mut self, result: &str) -> Self {
        self.set_in_root("RE", result);
        self
    }

    fn add(&mut self, name: &str, raw: &str) {
        let name = self.keep(name);
        self.add_value(name, raw);
    }

    fn add_child(&mut self) {
        self.add_node(self.last_node(), 1);
    }

    /// Adds steps that hold no move. A node may name a point, or the turn, only once.
    fn add_setup(&mut self, mut steps: &[Step], size: Size, mut needs_node: bool) {
        while !steps.is_empty() {
            let (mut named, mut has_turn) = (PointSet::default(), false);
            let is_new = |step: &&Step| match **step {
                Step::Setup(point, _) => named.insert(point),
                _ => !core::mem::replace(&mut has_turn, true),
            };
            let node;
            (node, steps) = steps.split_at(steps.iter().take_while(is_new).count());
            if core::mem::replace(&mut needs_node, true) {
                self.add_child();
            }
            for wanted in ["AB", "AW", "AE", "PL"] {
                let properties = node.iter().map(|&step| property(step, size));
                properties.filter(|it| it.0 == wanted).for_each(|(name, raw)| self.add(name, &raw));
            }
        }
    }
}

/// A record of every step that led to the position, with its rules, komi and handicap.
impl From<&Position> for Game {
    fn from(position: &Position) -> Self {
        let (size, rules) = (position.board().size(), position.rules());
        let mut record = Self::new(1);
        record.add("GM", "1");
        record.add("FF", "4");
        record.add("AP", concat!("Parlor:", env!("CARGO_PKG_VERSION")));
        match (size.width(), size.height()) {
            (width, height) if width == height => record.add("SZ", &width.to_string()),
            (width, height) => record.add("SZ", &format!("{width}:{height}")),
        }
        for (_, names) in RULE_NAMES.iter().filter(|known| known.0 == rules.set()) {
            record.add("RU", names[0]);
        }
        record.add("KM", &rules.komi().to_string());
        if position.handicap() > 0 {
            record.add("HA", &position.handicap().to_string());
        }

        let is_move = |step: &Step| matches!(step, Step::Move(..));
        for (index, run) in position.steps().chunk_by(|a, b| !is_move(a) && !is_move(b)).enumerate()
        {
            if is_move(&run[0]) {
                let (name, raw) = property(run[0], size);
                record.add_child();
                record.add(name, &raw);
            } else {
                record.add_setup(run, size, index > 0);
            }
        }
        record
    }
}

fn property(step: Step, size: Size) -> (&'static str, String) {
    let write = |point| value::write_point(point, size);
    match step {
        Step::Move(color, played) => {
            (["B", "W"][color as usize], played.point().map(write).unwrap_or_default())
        }
        Step::Setup(point, stone) => {
            (stone.map_or("AE", |color| ["AB", "AW"][color as usize]), write(point))
        }
        Step::Turn(color) => ("PL", color.letter().into()),
    }
}
