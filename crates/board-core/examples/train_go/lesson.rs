//! Positions through the network, and the slopes of their loss back again.
//!
//! The forward pass is the library's own, in integers, so the network learns with the very
//! rounding that it will play with.

use std::{array::from_fn, mem};

use board_core::{
    common::Rng,
    go::training::{self, CEILING, CHANNELS, Layout, ONE, POOLED_ONE, Trunk},
};

use crate::{
    kernels::{self, Bytes, Cell, Reversed, Slopes, Sums, Work, flat, vectorised},
    loss::Outputs,
    model::Model,
    samples::Sample,
};

/// What the backward pass needs beside a position.
pub struct Teacher<'a> {
    pub model: &'a Model,
    reversed: Vec<Reversed>,
    dither: &'a [f32],
}

/// The input and every layer's output for one position.
pub struct Lesson<'a> {
    sample: &'a Sample<'a>,
    activations: Vec<Vec<Bytes>>,
}

/// Noise for [`Slopes::new`]: twice as much as the largest board needs, to start anywhere in.
pub fn dither(rng: &mut Rng) -> Vec<f32> {
    (0..2048 * CHANNELS).map(|_| 0.99 * (rng.fraction() as f32 - 0.5)).collect()
}

impl<'a> Teacher<'a> {
    pub fn new(model: &'a Model, dither: &'a [f32]) -> Self {
        let reversed = model.layers.iter().map(|layer| Reversed::new(&layer.kernel)).collect();
        Self { model, reversed, dither }
    }
}

impl<'a> Lesson<'a> {
    pub fn new(trunk: &mut Trunk<'_>, sample: &'a Sample<'a>) -> Self {
        let mut activations = Vec::new();
        let planes = sample.points.iter().map(|point| (point.cell, point.planes));
        trunk.run(sample.layout, planes, |cells| activations.push(cells.to_vec()));
        Self { sample, activations }
    }

    pub fn outputs(&self, model: &Model) -> Outputs {
        let (last, points) = (self.last(), &self.sample.points);
        let mut outputs =
            Outputs { points: from_fn(|_| vec![0.0; points.len()]), board: Cell::default() };
        vectorised(
            #[inline(always)]
            || {
                for (at, point) in points.iter().enumerate() {
                    let cell = Cell::of(&last[point.cell]);
                    for (head, outputs) in outputs.points.iter_mut().enumerate() {
                        outputs[at] =
                            model.head_biases.0[head] + cell.dot(&model.point_heads[head]);
                    }
                }
                for (row, input) in
                    model.board_heads.iter().zip(training::pool(self.sample.layout, last))
                {
                    outputs.board.add_scaled(f32::from(input) / POOLED_ONE as f32, row);
                }
            },
        );
        outputs
    }

    /// Adds the slope of the loss by every weight to `sums`, given its slopes by the heads.
    pub fn learn(&self, teacher: &Teacher<'_>, heads: &Outputs, sums: &mut Model, rng: &mut Rng) {
        kernels::run(Backward { lesson: self, teacher, heads, sums, rng });
    }

    fn last(&self) -> &[Bytes] {
        self.activations.last().expect("the input is there at least")
    }
}

struct Backward<'a> {
    lesson: &'a Lesson<'a>,
    teacher: &'a Teacher<'a>,
    heads: &'a Outputs,
    sums: &'a mut Model,
    rng: &'a mut Rng,
}

impl Work for Backward<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Sums>(self) {
        let Self { lesson, teacher, heads, sums, rng } = self;
        let (layout, model, last) = (lesson.sample.layout, teacher.model, lesson.last());
        // The slopes by the channels between the blocks, and by those within a block.
        let mut outer = vec![Cell::default(); layout.cells()];
        let mut inner = outer.clone();
        unpool(layout, last, &heads.board, &model.board_heads, &mut sums.board_heads, &mut outer);
        for (at, point) in lesson.sample.points.iter().enumerate() {
            let cell = Cell::of(&last[point.cell]);
            for (head, slopes) in heads.points.iter().enumerate() {
                outer[point.cell].add_scaled(slopes[at], &model.point_heads[head]);
                sums.point_heads[head].add_scaled(slopes[at], &cell);
                sums.head_biases.0[head] += slopes[at];
            }
        }

        let (mut above, mut below) = (&mut outer, &mut inner);
        for (index, layer) in sums.layers.iter_mut().enumerate().rev() {
            let (input, pooling) = (&lesson.activations[index], &model.layers[index].pooling);
            let by_bias = clip(above, &lesson.activations[index + 1]);
            layer.bias.add_scaled(1.0, &by_bias);
            let dither = &teacher.dither[rng.below(1024) as usize * CHANNELS..];
            let slopes = Slopes::new(layout, flat(above), dither);
            slopes.correlate::<S>(input, &mut layer.kernel);
            if !pooling.is_empty() {
                unpool(layout, input, &by_bias, pooling, &mut layer.pooling, below);
            }
            // A block's first layer adds to the slopes that came round the block.
            if index > 0 {
                slopes.carry_back::<S>(&teacher.reversed[index], below);
            }
            mem::swap(&mut above, &mut below);
        }
    }
}

/// Clears the slopes of outputs that were clipped or are off the board, and sums the rest.
#[inline(always)]
fn clip(slopes: &mut [Cell], outputs: &[Bytes]) -> Cell {
    for (slope, output) in flat(slopes).iter_mut().zip(outputs.as_flattened()) {
        let is_free = output.wrapping_sub(1) < CEILING as u8 - 1;
        *slope = f32::from_bits(slope.to_bits() & u32::from(is_free).wrapping_neg());
    }
    let mut sum = Cell::default();
    for slope in &*slopes {
        sum.add_scaled(1.0, slope);
    }
    sum
}

/// Carries the slopes by a pooling's outputs to its weights, and to the cells that it read. What
/// was in `below` is overwritten.
#[inline(always)]
fn unpool(
    layout: Layout,
    cells: &[Bytes],
    slopes: &Cell,
    weights: &[Cell],
    sums: &mut [Cell],
    below: &mut [Cell],
) {
    let inputs = training::pool(layout, cells);
    for (sum, input) in sums.iter_mut().zip(inputs) {
        sum.add_scaled(f32::from(input) / POOLED_ONE as f32, slopes);
    }
    below.fill(Cell(from_fn(|at| weights[at].dot(slopes) / layout.area() as f32)));
    for at in 0..CHANNELS {
        let maximum = (i32::from(inputs[CHANNELS + at]) / (POOLED_ONE / ONE)) as u8;
        if let Some(first) = cells.iter().position(|cell| cell[at] == maximum) {
            below[first].0[at] += weights[CHANNELS + at].dot(slopes);
        }
    }
}
