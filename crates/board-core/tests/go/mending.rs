//! Writing valid FF[4] from what was read.

use board_core::go::sgf::WarningKind;

use crate::record;

#[track_caller]
fn mends(file: &str, valid: &str, warnings: &[WarningKind]) {
    let mut game = record(file);
    let given: Vec<_> = game.mend().iter().map(|warning| warning.kind().clone()).collect();
    assert!(game == record(valid), "{game}");
    assert_eq!(given, warnings);
    assert_eq!(game.replay().position(), record(file).replay().position());
    assert_eq!(game.mend(), []);
}

#[test]
fn repeated_comments_are_joined_and_two_moves_are_split() {
    let warnings = [WarningKind::Joined("C[b]".into()), WarningKind::SplitNode];
    mends("(;C[a]C[b];B[aa]W[bb])", "(;C[a\n\nb]FF[4]GM[1];B[aa];W[bb])", &warnings);
}

#[test]
fn a_move_leaves_the_node_of_a_setup_and_keeps_the_variations() {
    let valid = "(;FF[4]GM[1];C[x]AW[bb];B[aa]BL[9](;W[cc])(;W[dd]))";
    mends("(;;B[aa]C[x]BL[9]AW[bb](;W[cc])(;W[dd]))", valid, &[WarningKind::SplitNode]);
}

#[test]
fn lists_are_merged_and_spellings_made_standard() {
    let valid = "(;FF[4]AB[aa][bb]KM[6.5]PL[W]XY[1][2]SZ[9]GM[1];W[];B[cc])";
    mends("(;FF[3]AB[aa]KM[6,5]AB[b b]AW[]PL[2]XY[1][2];SZ[9]W[pass];B[c c])", valid, &[]);
}

#[test]
fn what_cannot_stay_is_named_and_the_komi_keeps_its_meaning() {
    let dropped = ["AP[foxwq]", "X1[y]", "FF[3]"].map(|text| WarningKind::Dropped(text.into()));
    let valid = "(;AP[a]KM[0.5]FF[4]GM[1];B[aa])";
    mends("(;AP[a]KM[50]AP[foxwq]X1[y];B[aa]FF[3])", valid, &dropped);
}

#[test]
fn a_point_that_is_set_up_twice_keeps_the_last_word() {
    let mut game = record("(;SZ[3x1]AB[aa:ca]AE[aa]AW[ca]AB[aa])");
    assert_eq!(game.mend(), []);
    assert_eq!(game, record("(;SZ[3:1]FF[4]GM[1]AB[aa][ba]AW[ca])"));
}
