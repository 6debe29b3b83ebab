//! The two loops that take nearly all the time, written so that the compiler keeps a tile of sums
//! in vector registers.

use board_core::go::training::{CHANNELS, Layout, TILE};

/// A number for each channel, aligned for vector loads.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Cell(pub [f32; CHANNELS]);

impl Cell {
    #[inline(always)]
    pub fn add_scaled(&mut self, scale: f32, other: &Self) {
        for channel in 0..CHANNELS {
            self.0[channel] = scale.mul_add(other.0[channel], self.0[channel]);
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (one, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            lanes = std::array::from_fn(|lane| one[lane].mul_add(other[lane], lanes[lane]));
        }
        lanes.iter().sum()
    }
}

/// A kernel has a cell of outputs for each of nine taps and each input.
pub const KERNEL: usize = 9 * CHANNELS;

fn offset(layout: Layout, tap: usize) -> usize {
    tap / 3 * layout.stride() + tap % 3
}

/// Adds the convolution of `input` to `output`.
pub fn convolve(layout: Layout, kernel: &[Cell], input: &[Cell], output: &mut [Cell]) {
    vectorised(
        #[inline(always)]
        || {
            for (tile, cells) in
                output[layout.span()].as_chunks_mut::<TILE>().0.iter_mut().enumerate()
            {
                let mut sums = *cells;
                for (tap, weights) in kernel.as_chunks::<CHANNELS>().0.iter().enumerate() {
                    let inputs = &input[tile * TILE + offset(layout, tap)..][..TILE];
                    for (channel, weights) in weights.iter().enumerate() {
                        add_products(&mut sums, |at| inputs[at].0[channel], weights);
                    }
                }
                *cells = sums;
            }
        },
    );
}

/// Adds the slope of the loss by each weight of a kernel, given its slope by each output.
pub fn correlate(layout: Layout, input: &[Cell], slopes: &[Cell], kernel: &mut [Cell]) {
    vectorised(
        #[inline(always)]
        || {
            for (tile, cells) in kernel.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                let (tap, first) = (tile * TILE / CHANNELS, tile % (CHANNELS / TILE) * TILE);
                let mut sums = *cells;
                for (input, slope) in
                    input[offset(layout, tap)..].iter().zip(&slopes[layout.span()])
                {
                    add_products(&mut sums, |at| input.0[first + at], slope);
                }
                *cells = sums;
            }
        },
    );
}

/// Written out, as a loop would be vectorised across the tile instead of along the channels.
#[inline(always)]
fn add_products(sums: &mut [Cell; TILE], scale: impl Fn(usize) -> f32, cell: &Cell) {
    let [a, b, c, d, e, f, g, h] = sums;
    a.add_scaled(scale(0), cell);
    b.add_scaled(scale(1), cell);
    c.add_scaled(scale(2), cell);
    d.add_scaled(scale(3), cell);
    e.add_scaled(scale(4), cell);
    f.add_scaled(scale(5), cell);
    g.add_scaled(scale(6), cell);
    h.add_scaled(scale(7), cell);
}

/// Runs `work` with the widest vectors that this processor has. Only what is inlined gains.
#[allow(unsafe_code)]
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2,fma")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the feature was just detected.
            return unsafe { with_avx512(work) };
        } else if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: both features were just detected.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
