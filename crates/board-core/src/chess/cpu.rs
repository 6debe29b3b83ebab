//! Picks the processor's bit-counting and vector instructions at run time.
//!
//! The default x86-64 target has no POPCNT, BMI or AVX2, and bitboards are made of little else.

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
pub(super) use portable::{count_rays, fill_rays, with_bit_instructions};
#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(super) use x86::{count_rays, fill_rays, with_bit_instructions};

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
mod portable {
    #[inline(never)]
    pub fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    pub fn fill_rays(_: u64, _: u64, _: u64) -> Option<u64> {
        None
    }

    #[inline(always)]
    pub fn count_rays(_: u64, _: u64, _: u64, _: u64) -> Option<usize> {
        None
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[allow(unsafe_code)]
mod x86 {
    use core::{
        arch::x86_64::*,
        sync::atomic::{AtomicBool, Ordering},
    };
    use std::is_x86_feature_detected as has;

    /// Set only once all five features have been detected.
    static PRESENT: AtomicBool = AtomicBool::new(false);

    #[inline(always)]
    fn is_present() -> bool {
        const IN_TARGET: bool = cfg!(all(
            target_feature = "popcnt",
            target_feature = "lzcnt",
            target_feature = "bmi1",
            target_feature = "bmi2",
            target_feature = "avx2"
        ));
        IN_TARGET || PRESENT.load(Ordering::Relaxed)
    }

    #[cold]
    fn detect() -> bool {
        let is_present =
            has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2");
        if is_present {
            PRESENT.store(true, Ordering::Relaxed);
        }
        is_present
    }

    /// Runs `work`, compiled for those instructions if this processor has them. Only what is inlined
    /// into `work` gains, which is why the hot paths of chess are `#[inline(always)]`.
    #[inline(always)]
    pub fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
        fn with<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[cold]
        fn without<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        // SAFETY: `with` needs only the five features that were detected.
        if is_present() || detect() { unsafe { with(work) } } else { without(work) }
    }

    /// What all these sliders attack, if the processor can fill four directions at once.
    #[inline(always)]
    pub fn fill_rays(straight: u64, diagonal: u64, occupied: u64) -> Option<u64> {
        if is_present() {
            // SAFETY: AVX2 is among the features that were detected.
            Some(unsafe { union(kogge_stone(straight, diagonal, occupied)) })
        } else {
            None
        }
    }

    /// How many moves these sliders have to `allowed` squares. Rays of one direction never share a
    /// square, as a slider blocks the one behind it.
    #[inline(always)]
    pub fn count_rays(straight: u64, diagonal: u64, occupied: u64, allowed: u64) -> Option<usize> {
        if is_present() {
            // SAFETY: AVX2 is among the features that were detected.
            Some(unsafe { count(kogge_stone(straight, diagonal, occupied), allowed) })
        } else {
            None
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn union([up, down]: [__m256i; 2]) -> u64 {
        let four = _mm256_or_si256(up, down);
        let two = _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
        (_mm_cvtsi128_si64(two) | _mm_extract_epi64::<1>(two)).cast_unsigned()
    }

    #[inline]
    #[target_feature(enable = "popcnt,avx2")]
    fn count(rays: [__m256i; 2], allowed: u64) -> usize {
        // SAFETY: both types are 64 bytes of plain integers.
        let rays: [u64; 8] = unsafe { core::mem::transmute(rays) };
        rays.iter().map(|ray| (ray & allowed).count_ones() as usize).sum()
    }

    /// Each lane is a direction up the board and its opposite, and each step doubles a ray's length.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn kogge_stone(straight: u64, diagonal: u64, occupied: u64) -> [__m256i; 2] {
        const NOT_A: i64 = !0x0101_0101_0101_0101;
        const NOT_H: i64 = 0x7f7f_7f7f_7f7f_7f7f;
        let (straight, diagonal) = (straight.cast_signed(), diagonal.cast_signed());
        let from = _mm256_setr_epi64x(straight, straight, diagonal, diagonal);
        let occupied = _mm256_set1_epi64x(occupied.cast_signed());
        let steps = |count: i64| _mm256_setr_epi64x(count, 8 * count, 9 * count, 7 * count);
        // `landing` is where a step can end without having wrapped round the board.
        macro_rules! fill {
            ($shift:ident, $landing:expr) => {{
                let (mut rays, mut open) = (from, _mm256_andnot_si256(occupied, $landing));
                for count in [1, 2, 4] {
                    rays =
                        _mm256_or_si256(rays, _mm256_and_si256(open, $shift(rays, steps(count))));
                    open = _mm256_and_si256(open, $shift(open, steps(count)));
                }
                _mm256_and_si256($shift(rays, steps(1)), $landing)
            }};
        }
        let up = fill!(_mm256_sllv_epi64, _mm256_setr_epi64x(NOT_A, !0, NOT_A, NOT_H));
        let down = fill!(_mm256_srlv_epi64, _mm256_setr_epi64x(NOT_H, !0, NOT_H, NOT_A));
        [up, down]
    }
}
