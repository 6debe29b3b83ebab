//! The labelled positions that `label_go` writes, as the network is to see them.

use std::sync::OnceLock;

use board_core::{
    common::Rng,
    go::{
        Color,
        training::{self, HISTORY_BITS, Label, Layout},
    },
};

/// A label, with the network's input once it has been needed.
pub struct Example {
    label: Label,
    input: OnceLock<Input>,
}

struct Input {
    mover: Color,
    /// Each point's facts, and whether it is empty.
    points: Vec<(u32, bool)>,
}

/// One position, and what the network should say of it.
pub struct Sample<'a> {
    pub label: &'a Label,
    pub layout: Layout,
    /// What the komi adds to the mover's lead.
    pub komi: f32,
    /// In the order of the label's owners.
    pub points: Vec<Fact>,
}

pub struct Fact {
    pub cell: usize,
    pub planes: u32,
    pub is_empty: bool,
}

/// The labels in a file. `None` if it holds anything else.
pub fn read(mut bytes: &[u8]) -> Option<Vec<Example>> {
    let mut examples = Vec::new();
    while !bytes.is_empty() {
        examples.push(Example { label: Label::read(&mut bytes)?, input: OnceLock::new() });
    }
    Some(examples)
}

/// Splits examples into single positions, and pairs in which the second is one move on.
pub fn pairs(examples: &[Example]) -> impl Iterator<Item = &[Example]> {
    let follows = |one: &Example, next: &Example| {
        let (one, next) = (&one.label.game, &next.label.game);
        next.moves.split_last().is_some_and(|(_, before)| before == one.moves)
            && (one.komi, &one.handicap) == (next.komi, &next.handicap)
    };
    examples.chunk_by(follows).flat_map(|run| run.chunks(2))
}

/// A position or a pair, turned and mirrored at random.
pub fn draw<'a>(examples: &'a [Example], rng: &mut Rng) -> Vec<Sample<'a>> {
    // A position that was set up has no last moves, so the network must do without at times.
    let hidden = if rng.below(16) == 0 { HISTORY_BITS } else { 0 };
    let symmetry = rng.below(8);
    examples.iter().map(|example| example.sample(symmetry, hidden)).collect()
}

impl Example {
    fn sample(&self, symmetry: u32, hidden: u32) -> Sample<'_> {
        let game = &self.label.game;
        let input = self.input.get_or_init(|| {
            let position = game.position();
            let empty = game.size.points().map(|point| position.board().stone_at(point).is_none());
            let points = training::planes(&position).into_iter().zip(empty).collect();
            Input { mover: position.turn(), points }
        });
        let layout = Layout::new(game.size).turned(symmetry);
        let points = game.size.points().zip(&input.points).map(|(point, &(planes, is_empty))| {
            Fact { cell: layout.cell(point), planes: planes & !hidden, is_empty }
        });
        let komi = if input.mover == Color::White { game.komi } else { -game.komi };
        Sample { label: &self.label, layout, komi, points: points.collect() }
    }
}
