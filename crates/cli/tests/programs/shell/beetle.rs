//! What the Beetle program adds to the shared table.

use crate::support::Home;

#[test]
fn the_beetle_is_drawn_as_it_grows() {
    let said = Home::new().run("beetle --own-dice --players 1 --ascii", "4\n1\n3\n2\n4\n").out;
    assert!(said.contains("rolls 4: an eye must wait for the head."), "{said}");
    let drawing = ["   .---.", "   |o  |", "  .-----.", r"\_|     |_/", "  |     |", "  '-----'"];
    assert!(said.contains(&drawing.join("\n")), "{said}");
}

#[test]
fn enter_rolls_and_play_shows_the_chances() {
    let said = Home::new().run("beetle --seed 1 --players ann,bob", "\n").out;
    assert!(said.contains("51.5% to win") && said.contains("ann rolls"), "{said}");
}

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
