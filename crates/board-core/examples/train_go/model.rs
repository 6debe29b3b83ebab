//! The network in floating point, and its conversion to and from the file of integers.

use std::array::from_fn;

use board_core::{
    common::Rng,
    go::training::{
        CHANNELS, Convolution, HEAD_ONE, ONE, POINT_HEADS, POOLED, Pooling, SCALE_BITS, Weights,
    },
};

use crate::kernels::{Cell, KERNEL, nearest_byte};

/// A convolution.
#[derive(Clone)]
pub struct Layer {
    pub kernel: Vec<Cell>,
    pub bias: Cell,
    /// Empty, unless the layer ends a block.
    pub pooling: Vec<Cell>,
}

impl Layer {
    fn random(deviation: f32, pooled: usize, rng: &mut Rng) -> Self {
        let kernel = (0..KERNEL).map(|_| noise(deviation, rng)).collect();
        Self { kernel, bias: Cell::default(), pooling: vec![Cell::default(); pooled] }
    }

    fn read(layer: Convolution<'_>, pooling: Vec<Cell>) -> Self {
        let steps = layer.scales.map(step);
        let weight = |row: usize, output: usize| {
            f32::from(layer.kernel[row / 4][4 * output + row % 4] as i8) * steps[output]
        };
        Self {
            kernel: (0..KERNEL).map(|row| Cell(from_fn(|at| weight(row, at)))).collect(),
            bias: Cell(from_fn(|at| layer.biases[at] as f32 * steps[at] / ONE as f32)),
            pooling,
        }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        let mut largest = [0.0_f32; CHANNELS];
        for cell in &self.kernel {
            largest = from_fn(|at| largest[at].max(cell.0[at].abs()));
        }
        let scales = largest.map(|largest| ((largest / 127.0 / step(1)).ceil() as i32).max(1));
        let factors = scales.map(|scale| 1.0 / step(scale));
        for rows in self.kernel.as_chunks::<4>().0 {
            let fours: [[u8; 4]; CHANNELS] =
                from_fn(|at| from_fn(|row| nearest_byte(rows[row].0[at] * factors[at])));
            bytes.extend(fours.as_flattened());
        }
        let biases = self.bias.0.iter().zip(factors);
        let biases = biases.map(|(bias, factor)| (bias * ONE as f32 * factor).round() as i32);
        bytes.extend(biases.chain(scales).flat_map(i32::to_le_bytes));
        write_rows(&self.pooling, bytes);
    }
}

fn noise(deviation: f32, rng: &mut Rng) -> Cell {
    Cell(from_fn(|_| (rng.fraction() as f32 - 0.5) * 12_f32.sqrt() * deviation))
}

/// Weights, or anything that has a number for each weight.
#[derive(Clone)]
pub struct Model {
    pub layers: Vec<Layer>,
    pub point_heads: [Cell; POINT_HEADS],
    /// By head.
    pub head_biases: Cell,
    pub board_heads: Vec<Cell>,
}

impl Model {
    /// An untrained network with no blocks yet.
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            layers: vec![Layer::random(0.12, 0, rng)],
            point_heads: from_fn(|_| noise(0.1, rng)),
            head_biases: Cell::default(),
            board_heads: vec![Cell::default(); POOLED],
        }
    }

    /// Adds blocks until there are so many. A new block changes nothing until it is trained.
    pub fn deepen(&mut self, blocks: usize, rng: &mut Rng) {
        while self.layers.len() < 1 + 2 * blocks {
            self.layers.push(Layer::random((2.0 / KERNEL as f32).sqrt(), 0, rng));
            self.layers.push(Layer::random(0.0, POOLED, rng));
        }
    }

    pub fn zeroed(&self) -> Self {
        let mut model = self.clone();
        model.matrices().for_each(|matrix| matrix.fill(Cell::default()));
        model.small_parts().for_each(|cell| *cell = Cell::default());
        model
    }

    /// The kernels and the poolings.
    pub fn matrices(&mut self) -> impl Iterator<Item = &mut [Cell]> {
        self.layers.iter_mut().flat_map(|layer| [&mut layer.kernel[..], &mut layer.pooling[..]])
    }

    /// The biases and the heads.
    pub fn small_parts(&mut self) -> impl Iterator<Item = &mut Cell> {
        let biases = self.layers.iter_mut().map(|layer| &mut layer.bias);
        biases
            .chain(&mut self.point_heads)
            .chain([&mut self.head_biases])
            .chain(&mut self.board_heads)
    }

    pub fn add(&mut self, mut other: Self) {
        let add = |(own, other): (&mut Cell, &mut Cell)| own.add_scaled(1.0, other);
        self.matrices().flatten().zip(other.matrices().flatten()).for_each(add);
        self.small_parts().zip(other.small_parts()).for_each(add);
    }

    pub fn read(weights: Weights<'_>) -> Self {
        let row =
            |row: [i16; CHANNELS]| Cell(row.map(|weight| f32::from(weight) / HEAD_ONE as f32));
        let rows = |pooling: Pooling<'_>| pooling.rows().map(row).collect();
        let mut layers = vec![Layer::read(weights.first(), Vec::new())];
        for block in weights.blocks() {
            let [first, second] = block.convolutions;
            layers
                .extend([Layer::read(first, Vec::new()), Layer::read(second, rows(block.pooling))]);
        }
        let mut head_biases = Cell::default();
        for (bias, head) in head_biases.0.iter_mut().zip(weights.point_heads()) {
            *bias = head.bias as f32 / (ONE * HEAD_ONE) as f32;
        }
        let point_heads = weights.point_heads().map(|head| row(head.weights));
        Self { layers, point_heads, head_biases, board_heads: rows(weights.board_heads()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.layers.iter().for_each(|layer| layer.write(&mut bytes));
        for (&head, bias) in self.point_heads.iter().zip(self.head_biases.0) {
            write_rows(&[head], &mut bytes);
            bytes.extend(((bias * (ONE * HEAD_ONE) as f32).round() as i32).to_le_bytes());
        }
        write_rows(&self.board_heads, &mut bytes);
        bytes
    }
}

fn write_rows(rows: &[Cell], bytes: &mut Vec<u8>) {
    for row in rows {
        let weights = row.0.map(|weight| ((weight * HEAD_ONE as f32).round() as i16).to_le_bytes());
        bytes.extend(weights.as_flattened());
    }
}

/// The weight that the integer 1 stands for under `scale`.
fn step(scale: i32) -> f32 {
    scale as f32 / (1 << SCALE_BITS) as f32
}
