//! A layer in a processor's own vector instructions, and what those kernels share.
#![allow(unsafe_code)]

/// Repeats a statement for each cell of a tile, so that the sums stay in registers at any level of
/// optimisation.
macro_rules! for_each {
    ($at:ident in [$($index:literal)*] $body:block) => { $({ let $at = $index; $body })* };
}

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "aarch64")]
pub(super) use arm::kernels;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::kernels;

use super::{
    convolution::{Cell, Kernel, activation},
    layout::Layout,
    weights::{CHANNELS, Convolution},
};

/// A row of a window is three cells, in groups of four channels.
const GROUPS: usize = 3 * CHANNELS / 4;

/// One row of the windows of the cells from `first` on, in groups of four channels.
#[inline(always)]
fn row_of(layout: Layout, input: &[Cell], first: usize, cells: usize, row: usize) -> &[[u8; 4]] {
    let start = first - layout.margin() + row * layout.stride();
    input[start..][..cells + 2].as_flattened().as_chunks().0
}

/// Writes the activations of the two cells from `first` on.
#[inline(always)]
fn finish(
    layer: &Convolution<'_>,
    first: usize,
    sums: [[i32; CHANNELS]; 2],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    for (cell, sums) in (first..).zip(sums) {
        let carried = skipped.map_or([0; CHANNELS], |cells| cells[cell]);
        for at in 0..CHANNELS {
            output[cell][at] = activation(sums[at], layer.scales[at], carried[at]);
        }
    }
}
