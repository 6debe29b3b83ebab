use serde::{Deserialize, Serialize};

const MOST_BINS: i64 = 64;

/// Values are clamped to this magnitude, so that sums of bin bounds cannot overflow.
const LARGEST: i64 = 1 << 53;

/// How often whole numbers occurred, in at most 64 bins of one width.
///
/// The width is the least power of two that fits the values, and bins start at its multiples. So
/// a histogram does not depend on the order of its values, and two add up exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Histogram {
    /// The width is two to this power.
    scale: u32,
    /// The first bin's start, in widths.
    first: i64,
    counts: Vec<u64>,
}

/// A bin of a [`Histogram`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bin {
    /// The least value that falls in the bin.
    pub low: i64,
    /// The greatest value that falls in the bin.
    pub high: i64,
    /// How many values fell in the bin.
    pub count: u64,
}

impl Histogram {
    /// The bins in order, from the least value to the greatest.
    pub fn bins(&self) -> impl ExactSizeIterator<Item = Bin> + Clone {
        self.counts.iter().enumerate().map(|(index, &count)| {
            let low = (self.first + index as i64) << self.scale;
            Bin { low, high: low + (1 << self.scale) - 1, count }
        })
    }

    #[inline]
    pub(super) fn count(&mut self, value: i64) {
        let place = (value >> self.scale).wrapping_sub(self.first);
        match usize::try_from(place).ok().and_then(|place| self.counts.get_mut(place)) {
            Some(count) => *count += 1,
            None => self.count_outlier(value),
        }
    }

    #[cold]
    fn count_outlier(&mut self, value: i64) {
        self.add(&Self { scale: 0, first: value.clamp(-LARGEST, LARGEST), counts: vec![1] });
    }

    pub(super) fn add(&mut self, other: &Self) {
        let bins = || self.bins().chain(other.bins());
        let lows = || bins().map(|bin| bin.low);
        let (Some(least), Some(greatest)) = (lows().min(), lows().max()) else { return };
        let mut scale = self.scale.max(other.scale);
        while (greatest >> scale) - (least >> scale) >= MOST_BINS {
            scale += 1;
        }
        let first = least >> scale;
        let mut counts = vec![0u64; ((greatest >> scale) - first + 1) as usize];
        for bin in bins() {
            let count = &mut counts[((bin.low >> scale) - first) as usize];
            *count = count.saturating_add(bin.count);
        }
        *self = Self { scale, first, counts };
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    start: i64,
    width: i64,
    counts: Vec<u64>,
}

impl From<Histogram> for Written {
    fn from(Histogram { scale, first, counts }: Histogram) -> Self {
        Self { start: first << scale, width: 1 << scale, counts }
    }
}

impl TryFrom<Written> for Histogram {
    type Error = &'static str;

    fn try_from(Written { start, width, counts }: Written) -> Result<Self, Self::Error> {
        let is_sound = (1..=LARGEST).contains(&width)
            && width.count_ones() == 1
            && (-LARGEST..=LARGEST).contains(&start)
            && start % width == 0
            && counts.len() as i64 <= MOST_BINS
            && start + (counts.len() as i64 - 1) * width <= LARGEST;
        if !is_sound {
            return Err("a histogram's bins are out of shape");
        }
        Ok(Self { scale: width.ilog2(), first: start / width, counts })
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn of(values: &[i64]) -> Histogram {
        let mut histogram = Histogram::default();
        values.iter().for_each(|&value| histogram.count(value));
        histogram
    }

    #[test]
    fn bins_widen_only_when_the_values_do_not_fit() {
        assert_eq!(of(&[0, 63]).bins().next(), Some(Bin { low: 0, high: 0, count: 1 }));
        assert_eq!(of(&[0, 1, 64]).bins().next(), Some(Bin { low: 0, high: 1, count: 2 }));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn parts_add_up_to_the_whole_in_any_order(
            head in prop::collection::vec(-300i64..300, 0..20),
            tail in prop::collection::vec(prop_oneof![-9000i64..9000, any::<i64>()], 0..4),
        ) {
            let mut sum = of(&tail);
            sum.add(&of(&head));
            prop_assert_eq!(&sum, &of(&[head, tail].concat()));
            let json = serde_json::to_string(&sum).unwrap();
            prop_assert_eq!(serde_json::from_str::<Histogram>(&json).unwrap(), sum);
        }
    }
}
