//! A layer in x86-64's byte products. Both kernels give exactly what the portable one does.

use core::{arch::x86_64::*, mem::transmute};

use super::{GROUPS, Kernel, finish, row_of};
use crate::go::search::network::{
    convolution::{Cell, ROUNDING},
    layout::{Layout, TILE},
    weights::{CEILING, CHANNELS, Convolution, SCALE_BITS},
};

/// Without `std` there is no asking the processor, so the target decides.
macro_rules! has {
    ($feature:tt) => {{
        #[cfg(feature = "std")]
        let is_there = std::is_x86_feature_detected!($feature);
        #[cfg(not(feature = "std"))]
        let is_there = cfg!(target_feature = $feature);
        is_there
    }};
}

/// The kernels that this processor can run, the fastest first.
pub fn kernels() -> impl Iterator<Item = Kernel> {
    let vnni: Kernel = |layout, layer, input, skipped, output| {
        // SAFETY: this is handed out only where its features are present.
        unsafe { with_vnni(layout, layer, input, skipped, output) }
    };
    let avx2: Kernel = |layout, layer, input, skipped, output| {
        // SAFETY: as above.
        unsafe { with_avx2(layout, layer, input, skipped, output) }
    };
    let has_vnni = has!("avx512f") && has!("avx512vnni");
    has_vnni.then_some(vnni).into_iter().chain(has!("avx2").then_some(avx2))
}

#[target_feature(enable = "avx512f,avx512vnni")]
fn with_vnni(
    layout: Layout,
    layer: &Convolution<'_>,
    input: &[Cell],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    // SAFETY: here and below, both types are plain integers of the same size.
    let [biases, scales]: [[__m512i; 2]; 2] = unsafe { transmute([layer.biases, layer.scales]) };
    for first in layout.span().step_by(TILE) {
        let mut sums = [biases; TILE];
        for (row, groups) in layer.kernel.as_chunks::<GROUPS>().0.iter().enumerate() {
            let fours = row_of(layout, input, first, TILE, row);
            for group in 0..GROUPS {
                // SAFETY: as above.
                let weights: [__m512i; 2] = unsafe { transmute(groups[group]) };
                for_each!(at in [0 1 2 3 4 5 6 7] {
                    let four = _mm512_set1_epi32(i32::from_le_bytes(fours[8 * at + group]));
                    sums[at][0] = _mm512_dpbusd_epi32(sums[at][0], four, weights[0]);
                    sums[at][1] = _mm512_dpbusd_epi32(sums[at][1], four, weights[1]);
                });
            }
        }
        let clip = |sum, scale, carried| {
            let scaled =
                _mm512_add_epi32(_mm512_mullo_epi32(sum, scale), _mm512_set1_epi32(ROUNDING));
            let value = _mm512_add_epi32(
                _mm512_srai_epi32::<SCALE_BITS>(scaled),
                _mm512_cvtepu8_epi32(carried),
            );
            let value = _mm512_max_epi32(value, _mm512_setzero_si512());
            _mm512_cvtepi32_epi8(_mm512_min_epi32(value, _mm512_set1_epi32(CEILING)))
        };
        for_each!(at in [0 1 2 3 4 5 6 7] {
            let carried = skipped.map_or([0; CHANNELS], |cells| cells[first + at]);
            // SAFETY: as above.
            let carried: [__m128i; 2] = unsafe { transmute(carried) };
            let low = clip(sums[at][0], scales[0], carried[0]);
            let high = clip(sums[at][1], scales[1], carried[1]);
            // SAFETY: as above.
            output[first + at] = unsafe { transmute::<[__m128i; 2], Cell>([low, high]) };
        });
    }
}

#[target_feature(enable = "avx2")]
fn with_avx2(
    layout: Layout,
    layer: &Convolution<'_>,
    input: &[Cell],
    skipped: Option<&[Cell]>,
    output: &mut [Cell],
) {
    // SAFETY: here and below, both types are plain integers of the same size.
    let biases: [__m256i; 4] = unsafe { transmute(layer.biases) };
    for first in layout.span().step_by(2) {
        let mut sums = [biases; 2];
        for (row, groups) in layer.kernel.as_chunks::<GROUPS>().0.iter().enumerate() {
            let fours = row_of(layout, input, first, 2, row);
            for group in 0..GROUPS {
                // SAFETY: as above.
                let weights: [__m256i; 4] = unsafe { transmute(groups[group]) };
                for_each!(at in [0 1] {
                    let four = _mm256_set1_epi32(i32::from_le_bytes(fours[8 * at + group]));
                    for_each!(part in [0 1 2 3] {
                        let pairs = _mm256_maddubs_epi16(four, weights[part]);
                        let products = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
                        sums[at][part] = _mm256_add_epi32(sums[at][part], products);
                    });
                });
            }
        }
        // SAFETY: as above.
        let sums: [[i32; CHANNELS]; 2] = unsafe { transmute(sums) };
        finish(layer, first, sums, skipped, output);
    }
}
