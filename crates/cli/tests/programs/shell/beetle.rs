//! What the Beetle program adds to the shared table.

use crate::support::Home;

#[test]
fn odds_are_computed_for_any_position() {
    let home = Home::new();
    let odds = home.ask("beetle odds --beetles '1 2 333 44 55/123334455'");
    assert!((odds["win_chances"][0].as_f64().unwrap() - 6.0 / 11.0).abs() < 1e-12);
    home.run("beetle odds --beetles 2/1", "").fails(2, "adds nothing");
    home.run("beetle odds --players 101", "").fails(2, "1 to 100");
}

#[test]
fn simulate_prints_the_exact_figures_beside_the_sampled_ones() {
    let home = Home::new();
    assert!(home.run("beetle simulate --games 10 --seed 1", "").out.contains("51.46%"));
    // In two of three games the first player starts.
    assert!(home.run("beetle simulate --games 3 --rotate --seed 1", "").out.contains("50.49%"));
}
