//! How bad a move was, and why.

use board_core::{
    common::{ActionValue, Game, Grade, Judge, Seat},
    go::{self, Action, Config, GoGame, RuleSet},
};

use crate::{diagram, game::start, size};

/// The group in the upper left corner lives or dies by B7.
const WHITE_CORNER: &str = "...OX.. OOOOX.. XXXXX.. ....... XXXXXXX OOOOOOO .O.O.O.";
const BLACK_CORNER: &str = "...XO.. XXXXO.. OOOOO.. ....... OOOOOOO XXXXXXX .X.X.X.";
/// Both sides are safe, and D7 is the last point between them.
const WALLS: &str = "..X.O.. ..XXO.. .X.XO.O X..XOO. .XXXO.. ...XO.O .X.XO..";

fn value(line: &str, lead: f64) -> ActionValue<Action> {
    let mut actions = line.split(' ').map(|text| text.parse::<Action>().unwrap());
    ActionValue::new(actions.next().unwrap(), 0.5).with_line(actions).with_score(lead)
}

/// Each line is Black's move and the play that is expected after it.
fn fault(rows: &str, played: &str, best: &str, loss: f64) -> Option<String> {
    let game = GoGame::from(diagram(rows, RuleSet::Chinese));
    let found = go::fault(game.view(Seat::FIRST), &value(played, 0.0), &value(best, loss));
    found.map(|fault| fault.to_string())
}

#[track_caller]
fn assert_fault(rows: &str, played: &str, best: &str, wanted: &str) {
    assert_eq!(fault(rows, played, best, 5.0).as_deref(), Some(wanted));
}

/// The lowest rows of a 9×9 board.
fn lowest(rows: &str) -> String {
    "......... ".repeat(9 - rows.split(' ').count()) + rows
}

#[test]
fn a_chain_left_in_atari_is_named_only_if_it_is_saved_and_explains_the_loss() {
    let rows = lowest("...XX.... ......... ..O...... .OXXO.... ..OO..... .........");
    assert_fault(&rows, "G7 D4", "D4", "leaves the chain at C3 in atari");
    assert_eq!(fault(&rows, "G7 D4", "G6", 5.0), None);
    assert_eq!(fault(&rows, "G7 D4", "D4", 200.0).unwrap(), "lets the opponent take D4 first");
}

#[test]
fn a_self_atari_is_a_fault_if_it_is_expected_to_be_captured() {
    let rows = lowest("OO....... X........");
    assert_fault(&rows, "B1 C1", "E5", "puts its own chain in atari, and C1 captures it");
    assert_eq!(fault(&rows, "B1", "E5", 5.0), None);
    assert_eq!(fault(&rows, "E5", "E5", 5.0), None);
}

#[test]
fn a_missed_capture_is_a_fault_only_if_the_stones_get_away() {
    let rows = lowest("...OO.... ......... ..X...... .XOOX.... ..XX..... .........");
    assert_fault(&rows, "G7 D4", "D4", "misses the capture of the chain at C3");
    assert_eq!(fault(&rows, "G7 G6 D4", "D4", 5.0), None);
}

#[test]
fn the_life_and_death_of_a_group_are_read_from_the_owners() {
    assert_fault(BLACK_CORNER, "G6 B7", "B7", "leaves the group at A6 to die after B7");
    assert_fault(WHITE_CORNER, "G6 B7", "B7", "lets the group at A6 live");
}

#[test]
fn ladders_are_read() {
    let caught = lowest("..O...... .OX...... ..OO..... .........");
    assert_fault(&caught, "D3 E3", "F6", "runs with stones that are caught in a ladder");
    let broken =
        "......... ......... ..O.OOO.. ......O.. ......... ..X...... .XOO..... ..XX..O.. .........";
    assert_fault(broken, "E3 D4", "D4", "chases the chain at C3 in a ladder that fails");
}

#[test]
fn a_cut_is_named_if_the_stones_on_one_side_of_it_die() {
    let rows = ".O.OX.. OOOOX.. OXX.X.X O.XOXX. OOOOX.. .O.OX.X OOOOX..";
    assert_fault(rows, "G7 D5", "D5", "lets D5 cut off the stones at C4");
}

#[test]
fn moves_that_gain_nothing_are_told_apart() {
    assert_fault(WALLS, "B2 D7", "D7", "plays inside its own area");
    assert_fault(WALLS, "G6 A1", "D7", "plays a stone that cannot live");
    assert_fault(WALLS, "pass", "D7", "passes while D7 is still worth playing");
    assert_fault(&lowest("XX....... .X......."), "A1", "E5", "fills an eye of its own group");
    assert_fault(&lowest("........."), "A1 F6", "E5", "is smaller than E5");
    assert_eq!(fault(WALLS, "resign", "D7", 5.0), None);
}

#[test]
fn a_grade_goes_by_the_points_lost_and_is_stricter_on_a_small_board() {
    let grade = |lines, loss, [before, after]: [f64; 2]| {
        let game = start(&Config::default().with_size(size(lines)));
        let best = ActionValue::new("D4".parse().unwrap(), before).with_score(loss);
        let played = ActionValue::new(Action::Pass, after).with_score(0.0);
        GoGame::grade(game.view(Seat::FIRST), &played, &best)
    };
    let grades = [Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    assert_eq!([2.9, 3.0, 6.0, 12.0].map(|loss| grade("19", loss, [1.0; 2])), grades);
    assert_eq!([1.9, 2.0, 4.0, 8.0].map(|loss| grade("9", loss, [1.0; 2])), grades);
    assert_eq!(grade("19", 2.5, [0.8, 0.2]), Grade::Mistake);
}
