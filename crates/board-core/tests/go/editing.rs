//! Changing an SGF tree.

use board_core::go::{
    Color::{Black, White},
    Move, MoveError, RuleSet,
    sgf::{Annotation, EditError, Game, Node, NodeId},
};
use proptest::{collection::vec, prelude::*};

use crate::{play, point, record, seeded};

const TREE: &str = "(;SZ[5]XY[a\\:b][2];B[aa]C[x\\\ny](;W[bb];B[cc])(;W[dd](;B[ee])(;B[ed])))";

/// The node that has this value.
fn find(game: &Game, value: &str) -> NodeId {
    game.nodes().find(|node| node.properties().any(|(_, text)| text == value)).unwrap().id()
}

fn written(game: &Game) -> String {
    game.to_string().replace("CA[UTF-8]", "").replace("\n;", ";").replace("\n(", "(").trim().into()
}

#[test]
fn a_move_is_added_as_the_main_line_or_as_the_last_variation() {
    let mut game = record(TREE);
    game.add_move(find(&game, "cc"), White, Move::Pass).unwrap();
    let line = ["A1", "B1"].map(|at| point(at).into());
    let last = game.add_line(find(&game, "aa"), White, &line).unwrap();
    assert_eq!(
        written(&game),
        TREE.replace("B[cc]", "B[cc];W[]").replace(")))", "))(;W[ae];B[be]))")
    );
    assert_eq!(game.node(last).unwrap().played(), Some((Black, line[1])));
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut game = record(TREE);
    let (fork, line) = (find(&game, "aa"), ["A1", "A5"].map(|at| point(at).into()));
    let occupied = EditError::Illegal { point: point("A5"), fault: MoveError::Occupied };
    assert_eq!(game.add_line(fork, White, &line), Err(occupied));
    assert!(game.add_setup(fork, &[(point("F1"), None)]).is_err());
    assert_eq!(game.set_property(fork, "C]x", ""), Err(EditError::BadName));
    assert_eq!(game.remove_variation(NodeId::ROOT), Err(EditError::Root));
    assert_eq!(written(&game), TREE);
}

#[test]
fn a_removed_variation_takes_its_nodes_with_it() {
    let mut game = record(TREE);
    let (gone, kept) = (find(&game, "cc"), find(&game, "ed"));
    game.remove_variation(find(&game, "bb")).unwrap();
    assert_eq!(game, record("(;SZ[5]XY[a:b][2];B[aa]C[xy];W[dd](;B[ee])(;B[ed]))"));
    assert_eq!(game.set_comment(gone, "late"), Err(EditError::NoSuchNode));
    assert_eq!(game.node(kept).unwrap().get("B").as_deref(), Some("ed"));
}

#[test]
fn a_promoted_variation_becomes_the_main_line_all_the_way_up() {
    let mut game = record(TREE);
    game.promote_variation(find(&game, "ed")).unwrap();
    assert!(written(&game).ends_with("(;W[dd](;B[ed])(;B[ee]))(;W[bb];B[cc]))"));
    assert_ne!(game, record(TREE));
}

#[test]
fn properties_are_set_in_place_and_removed() {
    let mut game = record("(;PB[a]TR[aa]KM[6.5];B[bb]TE[1]C[one])");
    let node = find(&game, "bb");
    game.set_values(NodeId::ROOT, "TR", &["cc", "dd"]).unwrap();
    game.remove_property(NodeId::ROOT, "PB").unwrap();
    game.add_comment(node, "t]o").unwrap();
    game.set_annotation(node, Some(Annotation::VeryBad)).unwrap();
    assert_eq!(written(&game), "(;TR[cc][dd]KM[6.5];B[bb]C[one\n\nt\\]o]BM[2])");
    assert_eq!(game.node(node).unwrap().annotation(), Some(Annotation::VeryBad));
    game.set_comment(node, "").unwrap();
    game.set_annotation(node, None).unwrap();
    assert!(written(&game).ends_with(";B[bb])"));
}

#[test]
fn any_node_gives_its_position() {
    let mut game = record(TREE);
    let node = game.add_setup(find(&game, "ed"), &[(point("A5"), Some(White))]).unwrap();
    let position = game.node(node).unwrap().position().unwrap();
    assert_eq!(position.board().rows(), ["O....", ".....", ".....", "...OX", "....."]);
}

#[test]
fn the_main_line_is_walked_through_setups_and_moves_out_of_turn() {
    let game = record("(;SZ[3];B[aa];AW[bb];B[cc];W[aa];B[ab])");
    let gist = |it: board_core::go::sgf::RecordedMove| {
        (it.before.board().rows().concat(), it.before.turn(), it.played.to_string())
    };
    let walked: Vec<_> = game.mainline_moves().map(gist).collect();
    assert_eq!(
        walked,
        [(".........".into(), Black, "A3".into()), ("X...O....".into(), Black, "C1".into())]
    );
}

#[test]
fn going_on_keeps_all_but_the_result() {
    let game = record("(;SZ[5]RU[jp]KM[375]RE[B+R];B[aa]C[x](;W[bb])(;W[dd]))");
    let mut position = game.replay().into_position().unwrap();
    assert_eq!(game.clone().continued_to(&position).as_ref(), Some(&game));
    play(&mut position, "b A1");
    let longer = game.clone().continued_to(&position).unwrap();
    assert_eq!(written(&longer), "(;SZ[5]RU[jp]KM[375];B[aa]C[x](;W[bb];B[ae])(;W[dd]))");
    position.set_rules(RuleSet::NewZealand);
    assert!(written(&game.continued_to(&position).unwrap()).starts_with("(;SZ[5]RU[NZ]KM[7];"));
    assert_eq!(record("(;SZ[5];B[bb])").continued_to(&position), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_edited_tree_survives_its_text(edits in vec((0..6, 0..99_usize, "[a\\]\\\\\n\r(;黑]{0,4}"), 0..30)) {
        let mut game = record(TREE);
        for (edit, number, text) in edits {
            let ids: Vec<_> = game.nodes().map(Node::id).collect();
            let (node, at) = (ids[number % ids.len()], crate::size("5").points().nth(number % 25).unwrap());
            _ = match edit {
                0 | 1 => game.add_move(node, White, at.into()).map(drop),
                2 => game.remove_variation(node),
                3 => game.promote_variation(node),
                4 => game.add_comment(node, &text),
                _ => game.set_values(node, "LB", &[&text, &text]),
            };
        }
        prop_assert_eq!(record(game.to_string()), game);
    }
}
