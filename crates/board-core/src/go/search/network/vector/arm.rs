//! A layer in NEON's byte dot products. It gives exactly what the portable kernel does.

use core::{
    arch::{aarch64::*, asm},
    mem::transmute,
};

use super::{GROUPS, Kernel, finish, row_of};
use crate::go::search::network::{
    convolution::Cell,
    layout::Layout,
    weights::{CHANNELS, Convolution},
};

/// The kernel, if this processor can run it. Without `std` the target decides.
pub fn kernels() -> impl Iterator<Item = Kernel> {
    let kernel: Kernel = |layout, layer, input, skipped, output| {
        // SAFETY: this is handed out only where its feature is present.
        unsafe { with_dot_products(layout, layer, input, skipped, output) }
    };
    #[cfg(feature = "std")]
    let is_there = std::arch::is_aarch64_feature_detected!("dotprod");
    #[cfg(not(feature = "std"))]
    let is_there = cfg!(target_feature = "dotprod");
    is_there.then_some(kernel).into_iter()
}

/// Adds four products of signed bytes to each sum. Rust's own name for this is not yet stable.
#[inline]
#[target_feature(enable = "dotprod")]
fn add_products(mut sums: int32x4_t, bytes: int32x4_t, weights: int8x16_t) -> int32x4_t {
    // SAFETY: the instruction touches only these registers.
    unsafe {
        asm!(
            "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
            inout(vreg) sums, in(vreg) bytes, in(vreg) weights,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

/// An activation has seven bits, so it is the same number as a signed byte.
#[target_feature(enable = "dotprod")]
fn with_dot_products(
    layout: Layout,
    layer: &Convolution<'_>,
    input: &[Cell],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    // SAFETY: here and below, both types are plain integers of the same size.
    let biases: [int32x4_t; 8] = unsafe { transmute(layer.biases) };
    for first in layout.span().step_by(2) {
        let mut sums = [biases; 2];
        for (row, groups) in layer.kernel.as_chunks::<GROUPS>().0.iter().enumerate() {
            let fours = row_of(layout, input, first, 2, row);
            for group in 0..GROUPS {
                // SAFETY: as above.
                let weights: [int8x16_t; 8] = unsafe { transmute(groups[group]) };
                for_each!(at in [0 1] {
                    let four = vdupq_n_s32(i32::from_le_bytes(fours[8 * at + group]));
                    for_each!(part in [0 1 2 3 4 5 6 7] {
                        sums[at][part] = add_products(sums[at][part], four, weights[part]);
                    });
                });
            }
        }
        // SAFETY: as above.
        let sums: [[i32; CHANNELS]; 2] = unsafe { transmute(sums) };
        finish(layer, first, sums, skipped, output);
    }
}
