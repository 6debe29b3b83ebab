//! Picks the processor's vector instructions at run time. The default target has none that
//! multiply or count the bits of 64-bit numbers.

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Instructions(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx512,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx2,
    Portable,
}

impl Instructions {
    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self(Set::Portable))
    }

    /// The quickest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        use std::is_x86_feature_detected as has;

        let sets = [
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            (Set::Avx512, has!("avx512dq") && has!("avx512vl") && has!("avx512vpopcntdq")),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            (Set::Avx2, has!("avx2")),
            (Set::Portable, true),
        ];
        sets.into_iter().filter_map(|(set, is_present)| is_present.then_some(Self(set)))
    }

    /// Runs `work`, compiled for these instructions. Only what is inlined into it gains.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        #[target_feature(enable = "avx512dq,avx512vl,avx512vpopcntdq")]
        fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        match self.0 {
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: only `available` makes this set, having detected the function's features.
            Set::Avx512 => unsafe { with_avx512(work) },
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: likewise.
            Set::Avx2 => unsafe { with_avx2(work) },
            Set::Portable => work(),
        }
    }
}
