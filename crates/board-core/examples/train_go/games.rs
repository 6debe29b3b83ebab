//! The games to learn from, and single positions drawn from them.

use std::{
    io::{self, Read},
    sync::OnceLock,
};

use board_core::{
    common::{Rng, Seed},
    go::{
        Color, Move, Point, Position, RuleSet, Size, Step, sgf,
        training::{self, HISTORY_BITS, Layout},
    },
};

/// The playouts from a game's last position that say who owned each point.
const OWNER_PLAYOUTS: u32 = 8;

pub struct Record {
    size: Size,
    steps: Box<[Step]>,
    black_shares: OnceLock<Vec<f32>>,
}

/// One position, and what the network should say of it.
pub struct Sample {
    pub layout: Layout,
    pub points: Vec<Labelled>,
    /// Where among `points` the move and the reply were played.
    pub moves: [Option<usize>; 2],
}

pub struct Labelled {
    pub cell: usize,
    pub planes: u32,
    pub is_empty: bool,
    /// How much of it the mover had in the end.
    pub share: f32,
}

/// The games that can be replayed and have a stone played, and how many others there were.
pub fn read(source: impl Read) -> io::Result<(Vec<Record>, usize)> {
    let (mut records, mut skipped) = (Vec::new(), 0);
    for game in sgf::Reader::new(source) {
        match game?.and_then(|game| game.replay().into_position()) {
            Ok(end) if end.steps().iter().any(|&step| stone(step).is_some()) => {
                let (size, steps) = (end.board().size(), end.steps().into());
                records.push(Record { size, steps, black_shares: OnceLock::new() });
            }
            _ => skipped += 1,
        }
    }
    Ok((records, skipped))
}

fn stone(step: Step) -> Option<(Color, Point)> {
    match step {
        Step::Move(color, Move::Play(point)) => Some((color, point)),
        _ => None,
    }
}

impl Record {
    /// A position before a stone was played, turned and mirrored at random.
    pub fn sample(&self, rng: &mut Rng) -> Sample {
        let (ply, (mover, played)) = loop {
            let ply = rng.below(self.steps.len() as u32) as usize;
            if let Some(stone) = stone(self.steps[ply]) {
                break (ply, stone);
            }
        };
        let mut position = self.after(ply);
        position.give_turn(mover);
        let black_shares = self.black_shares.get_or_init(|| {
            let end = self.after(self.steps.len());
            training::black_shares(end.board(), OWNER_PLAYOUTS, &mut Seed::new(0).chance())
        });

        // A position that was set up has no last moves, so the network must do without at times.
        let hidden = if rng.below(32) == 0 { HISTORY_BITS } else { 0 };
        let layout = Layout::new(self.size).turned(rng.below(8));
        let facts = self.size.points().zip(training::planes(&position)).zip(black_shares);
        let points = facts.map(|((point, planes), &share)| Labelled {
            cell: layout.cell(point),
            planes: planes & !hidden,
            is_empty: position.board().stone_at(point).is_none(),
            share: if mover == Color::Black { share } else { 1.0 - share },
        });
        let reply = self.steps.get(ply + 1).and_then(|&step| stone(step)).map(|(_, point)| point);
        let reply = reply.filter(|&point| position.board().stone_at(point).is_none());
        let index = |point: Point| point.row() * self.size.width() + point.column();
        Sample { layout, points: points.collect(), moves: [Some(index(played)), reply.map(index)] }
    }

    fn after(&self, steps: usize) -> Position {
        let mut position = Position::new(self.size, RuleSet::Japanese);
        for &step in &self.steps[..steps] {
            position.force(step).expect("the game has been replayed before");
        }
        position
    }
}
