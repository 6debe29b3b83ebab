//! Every game keeps the contract under seeded random play.

use common::{Game, Seed};

use crate::setups::for_each_setup;

fn conforms<G: Game>(_: &str, config: G::Config) {
    for seed in 0..5 {
        if let Err(violation) = arena::conformance::check::<G>(&config, Seed::new(seed)) {
            panic!("{violation}");
        }
    }
}

for_each_setup!(conforms);
