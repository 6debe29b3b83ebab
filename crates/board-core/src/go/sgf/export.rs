//! From a position to a record.

use alloc::string::{String, ToString};

use super::{
    game::{Game, NodeId},
    info::RULE_NAMES,
    value,
};
use crate::go::{
    color::Color, point_set::PointSet, position::Position, rules::RuleSet, size::Size, step::Step,
};

impl Game {
    /// The same record with a player's name.
    #[must_use]
    pub fn with_player(mut self, color: Color, name: &str) -> Self {
        self.set_info(["PB", "PW"][color as usize], Some(name));
        self
    }

    /// The same record with a result, such as `B+4.5`, `W+R` or `Void`.
    #[must_use]
    pub fn with_result(mut self, result: &str) -> Self {
        self.set_info("RE", Some(result));
        self
    }

    /// The same record with its main line carried on to `position`, or `None` if `position` does
    /// not go on from the end of it.
    ///
    /// The record takes the position's rule set and komi. If play has gone on, it loses its result.
    pub fn continued_to(mut self, position: &Position) -> Option<Self> {
        let (end, size) = (self.replay().into_position().ok()?, position.board().size());
        let more = position.steps().strip_prefix(end.steps())?;
        let last = self.mainline().last().filter(|_| end.board().size() == size)?.id();
        if self.append_steps(last, more, size) != last {
            self.set_info("RE", None);
        }
        let rules = position.rules();
        if self.rule_set() != Some(rules.set()) {
            self.set_info("RU", name_of(rules.set()));
        }
        if self.komi() != Some(rules.komi()) {
            self.set_info("KM", Some(&rules.komi().to_string()));
        }
        Some(self)
    }

    /// Changes a property of the game where the main line has it, or else in the root.
    pub(super) fn set_info(&mut self, name: &str, text: Option<&str>) {
        let node = self.find(name).map_or(NodeId::ROOT, |(node, _)| node.id());
        self.replace(node, name, text.as_slice());
    }

    /// Adds a line of nodes after `last`, and returns its end.
    pub(super) fn append_steps(&mut self, mut last: NodeId, steps: &[Step], size: Size) -> NodeId {
        for run in steps.chunk_by(|one, next| !is_move(one) && !is_move(next)) {
            last = self.append_node(last, self.at(last).line());
            if is_move(&run[0]) {
                let (name, raw) = property(run[0], size);
                self.append(name, &raw);
            } else {
                last = self.append_setup(last, run, size);
            }
        }
        last
    }

    /// Puts steps that hold no move in `node`, the newest. A node may name a point, or the turn,
    /// only once, so more may follow. Returns the last.
    pub(super) fn append_setup(&mut self, mut node: NodeId, steps: &[Step], size: Size) -> NodeId {
        let mut rest = steps;
        loop {
            let (mut named, mut has_turn) = (PointSet::default(), false);
            let is_new = |step: &&Step| match **step {
                Step::Setup(point, _) => named.insert(point),
                _ => !core::mem::replace(&mut has_turn, true),
            };
            let here;
            (here, rest) = rest.split_at(rest.iter().take_while(is_new).count());
            for wanted in ["AB", "AW", "AE", "PL"] {
                let properties = here.iter().map(|&step| property(step, size));
                properties.filter(|it| it.0 == wanted).for_each(|it| self.append(it.0, &it.1));
            }
            if rest.is_empty() {
                return node;
            }
            node = self.append_node(node, self.at(node).line());
        }
    }

    fn append(&mut self, name: &str, raw: &str) {
        let name = self.keep(name);
        self.append_value(name, raw);
    }
}

/// A record of every step that led to the position, with its rules, komi and handicap.
impl From<&Position> for Game {
    fn from(position: &Position) -> Self {
        let (size, rules) = (position.board().size(), position.rules());
        let mut record = Self::empty(1);
        record.append("GM", "1");
        record.append("FF", "4");
        record.append("AP", concat!("Parlor:", env!("CARGO_PKG_VERSION")));
        record.append("SZ", &value::write_size(size));
        name_of(rules.set()).into_iter().for_each(|name| record.append("RU", name));
        record.append("KM", &rules.komi().to_string());
        if position.handicap() > 0 {
            record.append("HA", &position.handicap().to_string());
        }
        let steps = position.steps();
        let (setup, play) = steps.split_at(steps.iter().take_while(|it| !is_move(it)).count());
        let start = record.append_setup(NodeId::ROOT, setup, size);
        record.append_steps(start, play, size);
        record
    }
}

fn name_of(set: RuleSet) -> Option<&'static str> {
    RULE_NAMES.iter().find(|known| known.0 == set).map(|(_, names)| names[0])
}

fn is_move(step: &Step) -> bool {
    matches!(step, Step::Move(..))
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
