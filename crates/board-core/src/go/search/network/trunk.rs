//! The layers of the network, from its input to the channels that the heads read.

use alloc::{vec, vec::Vec};
use core::{array::from_fn, mem};

use super::{
    convolution::{Cell, convolve},
    layout::Layout,
    weights::{
        Block, CHANNELS, Convolution, HEAD_ONE, ONE, POOLED, POOLED_ONE, SCALE_BITS, Weights,
    },
};

/// From the units of a pooling's output to those of a convolution's scaled sum.
const POOLING_TO_SUM: i32 = (ONE << SCALE_BITS) / (POOLED_ONE * HEAD_ONE);

/// The layers of a network, with room to run them.
#[derive(Debug)]
pub struct Trunk<'a> {
    first: Convolution<'a>,
    blocks: Vec<Block<'a>>,
    /// A block's input, what its first layer gives, and its output.
    cells: [Vec<Cell>; 3],
}

impl<'a> Trunk<'a> {
    /// The layers of these weights.
    pub fn new(weights: Weights<'a>) -> Self {
        Self {
            first: weights.first(),
            blocks: weights.blocks().collect(),
            cells: [vec![], vec![], vec![]],
        }
    }

    /// Runs the layers on `planes`, which are each point's cell and facts, and gives the last
    /// layer's output. `observe` is shown the input, and then each layer's output.
    pub fn run(
        &mut self,
        layout: Layout,
        planes: impl Iterator<Item = (usize, u32)>,
        mut observe: impl FnMut(&[Cell]),
    ) -> &[Cell] {
        for cells in &mut self.cells {
            cells.clear();
            cells.resize(layout.cells(), [0; CHANNELS]);
        }
        let [input, middle, output] = &mut self.cells;
        for (cell, planes) in planes {
            middle[cell] = from_fn(|bit| (planes >> bit & 1) as u8 * ONE as u8);
        }
        observe(middle);
        convolve(layout, &self.first, middle, None, input);
        observe(input);
        for &Block { convolutions: [first, mut second], pooling } in &self.blocks {
            convolve(layout, &first, input, None, middle);
            observe(middle);
            let pooled = pooling.apply(&pool(layout, middle));
            for ((bias, scale), pooled) in second.biases.iter_mut().zip(second.scales).zip(pooled) {
                *bias = bias.wrapping_add(pooled.wrapping_mul(POOLING_TO_SUM) / scale.max(1));
            }
            convolve(layout, &second, middle, Some(input), output);
            mem::swap(input, output);
            observe(input);
        }
        input
    }
}

/// Each channel's mean over the board, and then its maximum, in units of [`POOLED_ONE`].
pub fn pool(layout: Layout, cells: &[Cell]) -> [i16; POOLED] {
    let (mut sums, mut maxima) = ([0_u32; CHANNELS], [0_u8; CHANNELS]);
    // The sums of so many cells fit 16 bits, which is twice as fast.
    for cells in cells[layout.span()].chunks(512) {
        let mut parts = [0_u16; CHANNELS];
        for cell in cells {
            parts = from_fn(|at| parts[at].wrapping_add(cell[at].into()));
            maxima = from_fn(|at| maxima[at].max(cell[at]));
        }
        sums = from_fn(|at| sums[at] + u32::from(parts[at]));
    }
    let finer = (POOLED_ONE / ONE) as u32;
    from_fn(|at| match at.checked_sub(CHANNELS) {
        None => (finer * sums[at] / layout.area() as u32) as i16,
        Some(channel) => (finer * u32::from(maxima[channel])) as i16,
    })
}
