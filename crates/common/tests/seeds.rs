//! Golden values for the seed promise. They come from a separate implementation of SplitMix64 and
//! xoshiro256++, and must never change.

use parlor_common::{Die, Seat, Seed};

#[test]
fn derived_seeds_and_streams_are_frozen() {
    assert_eq!(Seed::new(7).derive(7_000_000).get(), 12912260925349916158);
    assert_eq!(Seed::new(u64::MAX).chance().next_u64(), 15129105058552912430);
    assert_eq!(Seed::new(7).bot(Seat::new(3), 50).next_u64(), 11395162335212208439);
}

#[test]
fn dice_and_shuffles_are_frozen() {
    let mut rng = Seed::new(7).chance();
    assert_eq!([(); 12].map(|()| Die::roll(&mut rng).face()), [1, 4, 3, 6, 1, 4, 3, 2, 1, 6, 4, 1]);
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    Seed::new(7).chance().shuffle(&mut items);
    assert_eq!(items, [0, 5, 4, 7, 2, 6, 1, 3]);
}

#[test]
fn a_seed_is_a_string_in_json_so_that_no_reader_rounds_it() {
    let json = serde_json::to_string(&Seed::new(u64::MAX)).unwrap();
    assert_eq!(json, r#""18446744073709551615""#);
    assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed::new(u64::MAX));
    assert!(serde_json::from_str::<Seed>(r#""18446744073709551616""#).is_err());
}
