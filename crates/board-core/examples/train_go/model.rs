//! The network in floating point, and its conversion to and from the file of integers.

use std::array;

use board_core::{
    common::Rng,
    go::training::{CHANNELS, HEAD_ONE, HEADS, ONE, SCALE_BITS, Weights},
};

use crate::kernels::{Cell, KERNEL};

/// A convolution.
#[derive(Clone)]
pub struct Layer {
    pub kernel: Vec<Cell>,
    pub bias: Cell,
}

impl Layer {
    fn zero() -> Self {
        Self { kernel: vec![Cell::default(); KERNEL], bias: Cell::default() }
    }

    fn random(deviation: f32, rng: &mut Rng) -> Self {
        Self { kernel: (0..KERNEL).map(|_| noise(deviation, rng)).collect(), ..Self::zero() }
    }

    /// The kernel that carries slopes from the outputs back to the inputs.
    pub fn reversed(&self) -> Vec<Cell> {
        let cell = |row: usize| {
            let (tap, output) = (8 - row / CHANNELS, row % CHANNELS);
            Cell(array::from_fn(|input| self.kernel[tap * CHANNELS + input].0[output]))
        };
        (0..KERNEL).map(cell).collect()
    }
}

fn noise(deviation: f32, rng: &mut Rng) -> Cell {
    Cell(array::from_fn(|_| (rng.fraction() as f32 - 0.5) * 12_f32.sqrt() * deviation))
}

/// Weights, or anything that has a number for each weight.
#[derive(Clone)]
pub struct Model {
    pub layers: Vec<Layer>,
    pub heads: [Cell; HEADS],
    /// By head.
    pub head_biases: Cell,
}

impl Model {
    /// An untrained network with no blocks yet.
    pub fn new(rng: &mut Rng) -> Self {
        let (layers, heads) = (vec![Layer::random(0.12, rng)], array::from_fn(|_| noise(0.1, rng)));
        Self { layers, heads, head_biases: Cell::default() }
    }

    /// Adds blocks until there are so many. A new block changes nothing until it is trained.
    pub fn deepen(&mut self, blocks: usize, rng: &mut Rng) {
        while self.layers.len() < 1 + 2 * blocks {
            self.layers.extend([Layer::random((2.0 / KERNEL as f32).sqrt(), rng), Layer::zero()]);
        }
    }

    pub fn zeroed(&self) -> Self {
        let layers = vec![Layer::zero(); self.layers.len()];
        Self { layers, heads: Default::default(), head_biases: Cell::default() }
    }

    /// Everything but the kernels.
    pub fn small_parts(&mut self) -> impl Iterator<Item = &mut Cell> {
        let biases = self.layers.iter_mut().map(|layer| &mut layer.bias);
        biases.chain(&mut self.heads).chain([&mut self.head_biases])
    }

    pub fn add(&mut self, mut other: Self) {
        for (own, other) in self.layers.iter_mut().zip(&other.layers) {
            own.kernel.iter_mut().zip(&other.kernel).for_each(|(a, b)| a.add_scaled(1.0, b));
        }
        self.small_parts().zip(other.small_parts()).for_each(|(a, b)| a.add_scaled(1.0, b));
    }

    pub fn read(weights: Weights<'_>) -> Self {
        let layers = weights.convolutions().map(|layer| {
            let steps = layer.scales.map(step);
            let weight = |row: usize, output: usize| {
                f32::from(layer.kernel[row / 4][4 * output + row % 4] as i8) * steps[output]
            };
            Layer {
                kernel: (0..KERNEL).map(|row| Cell(array::from_fn(|at| weight(row, at)))).collect(),
                bias: Cell(array::from_fn(|at| layer.biases[at] as f32 * steps[at] / ONE as f32)),
            }
        });
        let mut head_biases = Cell::default();
        for (bias, head) in head_biases.0.iter_mut().zip(weights.heads()) {
            *bias = head.bias as f32 / (ONE * HEAD_ONE) as f32;
        }
        let heads = weights
            .heads()
            .map(|head| Cell(head.weights.map(|weight| f32::from(weight) / HEAD_ONE as f32)));
        Self { layers: layers.collect(), heads, head_biases }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Layer { kernel, bias } in &self.layers {
            let scales: [i32; CHANNELS] = array::from_fn(|output| {
                let largest = kernel.iter().map(|cell| cell.0[output].abs()).fold(0.0, f32::max);
                ((largest / 127.0 / step(1)).ceil() as i32).max(1)
            });
            for rows in kernel.chunks(4) {
                for (output, &scale) in scales.iter().enumerate() {
                    let weights = rows.iter().map(|row| row.0[output] / step(scale));
                    bytes.extend(weights.map(|weight| weight.round() as i8 as u8));
                }
            }
            let biases = bias.0.iter().zip(scales);
            let biases =
                biases.map(|(bias, scale)| (bias * ONE as f32 / step(scale)).round() as i32);
            bytes.extend(biases.chain(scales).flat_map(i32::to_le_bytes));
        }
        for (head, bias) in self.heads.iter().zip(self.head_biases.0) {
            let weights = head.0.map(|weight| (weight * HEAD_ONE as f32).round() as i16);
            bytes.extend(weights.into_iter().flat_map(i16::to_le_bytes));
            bytes.extend(((bias * (ONE * HEAD_ONE) as f32).round() as i32).to_le_bytes());
        }
        bytes
    }
}

/// The weight that the integer 1 stands for under `scale`.
fn step(scale: i32) -> f32 {
    scale as f32 / (1 << SCALE_BITS) as f32
}
