//! Summaries are refused, or can be merged and survive being written again.

#![no_main]

use arena::Summary;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let shards = serde_json::Deserializer::from_slice(bytes).into_iter::<Summary>();
    let Ok(whole) = Summary::merge(shards.map_while(Result::ok)) else { return };
    let again: Summary = serde_json::from_slice(&serde_json::to_vec(&whole).unwrap()).unwrap();
    assert_eq!((again.games(), again.digest()), (whole.games(), whole.digest()));
    assert_eq!(again.lengths(), whole.lengths());
});
