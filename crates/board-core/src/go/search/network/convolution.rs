//! One 3×3 layer: convolve, scale, add the block's input if there is one, and clip.

use super::{
    layout::Layout,
    vector,
    weights::{CEILING, CHANNELS, Convolution, SCALE_BITS},
};

/// One point's activations, each from 0 to [`CEILING`].
pub(super) type Cell = [u8; CHANNELS];

/// A way to compute a layer.
pub(super) type Kernel = fn(Layout, &Convolution<'_>, &[Cell], Option<&[Cell]>, &mut [Cell]);

pub(super) const ROUNDING: i32 = 1 << (SCALE_BITS - 1);

/// Fills the span of `output`, with the widest instructions that the processor has.
pub(super) fn convolve(
    layout: Layout,
    layer: &Convolution<'_>,
    input: &[Cell],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    let kernel = vector::kernels().next().unwrap_or(portable);
    kernel(layout, layer, input, skipped, output);
    layout.gaps().for_each(|gap| output[gap] = [0; CHANNELS]);
}

/// Each sum is one long product of 16-bit rows, which compilers vectorise for any processor.
fn portable(
    layout: Layout,
    layer: &Convolution<'_>,
    input: &[Cell],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    let filters: [[i16; 9 * CHANNELS]; CHANNELS] = core::array::from_fn(|channel| {
        core::array::from_fn(|at| (layer.kernel[at / 4][4 * channel + at % 4] as i8).into())
    });
    let mut window = [0; 9 * CHANNELS];
    for cell in layout.span() {
        for (row, values) in window.as_chunks_mut::<{ 3 * CHANNELS }>().0.iter_mut().enumerate() {
            let three = input[cell - layout.margin() + row * layout.stride()..][..3].as_flattened();
            values.iter_mut().zip(three).for_each(|(value, &byte)| *value = i16::from(byte));
        }
        for (channel, filter) in filters.iter().enumerate() {
            let products = filter.iter().zip(&window).map(|(&w, &x)| i32::from(w) * i32::from(x));
            let sum = products.fold(layer.biases[channel], i32::wrapping_add);
            let carried = skipped.map_or(0, |cells| cells[cell][channel]);
            output[cell][channel] = activation(sum, layer.scales[channel], carried);
        }
    }
}

#[inline(always)]
pub(super) fn activation(sum: i32, scale: i32, carried: u8) -> u8 {
    let scaled = sum.wrapping_mul(scale).wrapping_add(ROUNDING) >> SCALE_BITS;
    (scaled + i32::from(carried)).clamp(0, CEILING) as u8
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};
    use core::array::from_fn;

    use common::Seed;

    use super::*;
    use crate::go::Size;

    #[test]
    fn every_vector_path_gives_what_the_portable_one_does() {
        let mut rng = Seed::new(1).chance();
        for (width, height, is_extreme) in
            [(1, 1, false), (7, 3, true), (9, 9, false), (2, 25, false)]
        {
            let layout = Layout::new(Size::new(width, height).unwrap());
            // The extreme case has the products that would overflow 16 bits first.
            let mut byte = |bound, ends: [u8; 2]| match is_extreme {
                true => ends[rng.below(2) as usize],
                false => rng.below(bound) as u8,
            };
            let kernel: Vec<_> = (0..72).map(|_| from_fn(|_| byte(256, [127, 128]))).collect();
            let input: Vec<Cell> =
                (0..layout.cells()).map(|_| from_fn(|_| byte(128, [127, 126]))).collect();
            let biases = from_fn(|_| rng.below(40_000) as i32 - 20_000);
            let layer =
                Convolution { kernel: &kernel, biases, scales: from_fn(|at| 1 + at as i32) };
            for skipped in [None, Some(&input[..])] {
                let mut expected = vec![[0; CHANNELS]; layout.cells()];
                portable(layout, &layer, &input, skipped, &mut expected);
                assert!(expected.as_flattened().iter().any(|value| (1..127).contains(value)));
                for kernel in vector::kernels() {
                    let mut found = vec![[0; CHANNELS]; layout.cells()];
                    kernel(layout, &layer, &input, skipped, &mut found);
                    assert_eq!(found, expected, "{width}x{height}");
                }
            }
        }
    }
}
