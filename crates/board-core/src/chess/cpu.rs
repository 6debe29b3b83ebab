//! Picks the processor's bit-counting instructions at run time.
//!
//! The default x86-64 target has no POPCNT or BMI, and bitboards are made of little else.

/// Runs `work`, compiled for those instructions if this processor has them. Only what is inlined
/// into `work` gains, which is why the hot paths of chess are `#[inline(always)]`.
#[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2")))]
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    use std::{is_x86_feature_detected as has, sync::LazyLock};

    static PRESENT: LazyLock<bool> =
        LazyLock::new(|| has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2"));

    #[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2")]
    fn with<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[cold]
    fn without<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    // SAFETY: `with` needs only the four features that were just detected.
    if *PRESENT { unsafe { with(work) } } else { without(work) }
}

/// Runs `work`: the target has those instructions already, or there is no way to ask.
#[cfg(not(all(feature = "std", target_arch = "x86_64", not(target_feature = "bmi2"))))]
#[inline(never)]
pub(super) fn with_bit_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}
