//! Muon for the kernels and poolings, and Adam for the rest. Muon gives every direction of a kernel's slope the
//! same length, and so needs far fewer positions than Adam alone, with no batch normalisation.

use std::array;

use board_core::go::training::CHANNELS;

use crate::{
    kernels::{Cell, KERNEL, vectorised},
    model::Model,
};

const MOMENTUM: f32 = 0.9;
const WEIGHT_DECAY: f32 = 0.04;
/// A pooling's inputs are large and change little between boards, so it learns more slowly.
const POOLING_SHARE: f32 = 0.25;
/// Adam's rate as a share of Muon's, and how slowly it forgets the size of a slope.
const ADAM_SHARE: f32 = 0.2;
const ADAM_MEMORY: f32 = 0.99;

pub struct Optimiser {
    means: Model,
    squares: Model,
    steps: i32,
}

impl Optimiser {
    pub fn new(model: &Model) -> Self {
        Self { means: model.zeroed(), squares: model.zeroed(), steps: 0 }
    }

    pub fn step(&mut self, model: &mut Model, mut slopes: Model, rate: f32) {
        self.steps += 1;
        let matrices = model.matrices().zip(self.means.matrices()).zip(slopes.matrices());
        for ((matrix, mean), slope) in matrices.filter(|(_, slope)| !slope.is_empty()) {
            let rate = if matrix.len() == KERNEL { rate } else { POOLING_SHARE * rate };
            vectorised(
                #[inline(always)]
                || muon(matrix, mean, slope, rate),
            );
        }

        let warmth = 1.0 - ADAM_MEMORY.powi(self.steps);
        let moments = self.means.small_parts().zip(self.squares.small_parts());
        for ((cell, slope), (mean, square)) in
            model.small_parts().zip(slopes.small_parts()).zip(moments)
        {
            for (at, slope) in slope.0.into_iter().enumerate() {
                mean.0[at] += (1.0 - MOMENTUM) * (slope - mean.0[at]);
                square.0[at] += (1.0 - ADAM_MEMORY) * (slope * slope - square.0[at]);
                cell.0[at] -=
                    ADAM_SHARE * rate * mean.0[at] / ((square.0[at] / warmth).sqrt() + 1e-8);
            }
        }
    }
}

#[inline(always)]
fn muon(kernel: &mut [Cell], means: &mut [Cell], slopes: &mut [Cell], rate: f32) {
    for (mean, slope) in means.iter_mut().zip(&mut *slopes) {
        mean.0 = array::from_fn(|at| MOMENTUM * mean.0[at] + slope.0[at]);
        slope.add_scaled(MOMENTUM, mean);
    }
    orthogonalise(slopes);
    for (cell, slope) in kernel.iter_mut().zip(slopes) {
        cell.0 = array::from_fn(|at| cell.0[at] - rate * (slope.0[at] + WEIGHT_DECAY * cell.0[at]));
    }
}

/// Five Newton-Schulz steps, which bring all the singular values near 1.
#[inline(always)]
fn orthogonalise(rows: &mut [Cell]) {
    let norm = rows.iter().flat_map(|row| row.0).map(|x| x * x).sum::<f32>().sqrt() + 1e-12;
    rows.iter_mut().for_each(|row| row.0 = row.0.map(|x| x / norm));
    for _ in 0..5 {
        let mut gram = [Cell::default(); CHANNELS];
        for (at, sum) in gram.iter_mut().enumerate() {
            for row in &*rows {
                sum.add_scaled(row.0[at], row);
            }
        }
        let mut factor = gram;
        for (at, row) in factor.iter_mut().enumerate() {
            let square = product(row, &gram);
            row.0 = array::from_fn(|column| 2.0315 * square.0[column] - 4.775 * row.0[column]);
            row.0[at] += 3.4445;
        }
        for row in &mut *rows {
            *row = product(row, &factor);
        }
    }
}

#[inline(always)]
fn product(row: &Cell, matrix: &[Cell; CHANNELS]) -> Cell {
    let mut sum = Cell::default();
    for (&scale, other) in row.0.iter().zip(matrix) {
        sum.add_scaled(scale, other);
    }
    sum
}
