use board_core::chess::{
    ChessGame, History,
    pgn::{Game, Node, NodeId, TagError},
};
use common::Seed;
use proptest::prelude::*;

use crate::{pgn::one, random_game, seeded};

fn game(text: &str) -> Game {
    one(text).into_game().unwrap()
}

fn find(game: &Game, mv: &str) -> NodeId {
    game.root().subtree().find(|node| node.mv() == mv.parse().ok()).unwrap().id()
}

#[test]
fn variations_are_promoted_and_removed() {
    let mut edited = game("1. e4 ({Or} 1. d4 d5 (1... Nf6 2. c4)) (1. c4) e5 *");
    let (e5, c4) = (find(&edited, "e7e5"), find(&edited, "c2c4"));
    edited.promote_variation(c4);
    assert_eq!(edited, game("1. e4 ({Or} 1. d4 Nf6 (1... d5) 2. c4) (1. c4) e5 *"));
    edited.promote_variation(c4);
    assert_eq!(edited, game("{Or} 1. d4 (1. e4 e5) (1. c4) Nf6 (1... d5) 2. c4 *"));
    edited.remove_variation(find(&edited, "e2e4"));
    edited.remove_variation(find(&edited, "g8f6"));
    assert_eq!(edited, game("{Or} 1. d4 (1. c4) d5 *"));
    assert!(edited.node(e5).is_none());
    assert_ne!(edited, game("{Or} 1. d4 d5 2. c4 *"));
}

#[test]
fn notes_and_tags_are_set_and_removed() {
    let mut edited = game("[White \"a\"] [ECO \"b\"] 1. e4 $1 $14 {a} {b} e5 {c} *");
    let (e4, e5) = (find(&edited, "e2e4"), find(&edited, "e7e5"));
    edited.set_comment(e4, "new");
    edited.remove_nag(e4, 1);
    edited.remove_comments(e5);
    edited.remove_tag("eco").unwrap();
    assert_eq!(edited.remove_tag("FEN"), Err(TagError::Reserved));
    assert!(edited.add_line(e5, ["g1f3", "f3e5"].map(|mv| mv.parse().unwrap())).is_err());
    assert_eq!(edited.to_string(), "[White \"a\"]\n\n1. e4 $14 {new} 1... e5 *\n");
}

#[test]
fn a_record_follows_the_game_and_keeps_its_notes() {
    let text = "[Result \"1-0\"] 1. e4 {mine} e5 (1... c5 {sharp}) 2. Nf3 $1 1-0";
    for (undos, moves, wanted) in [
        (0, "", text),
        (0, "Nc6", "[Result \"*\"] 1. e4 {mine} e5 (1... c5 {sharp}) 2. Nf3 $1 Nc6 *"),
        (2, "c5 c3", "[Result \"*\"] 1. e4 {mine} c5 {sharp} (1... e5 2. Nf3 $1) 2. c3 *"),
        (1, "", "[Result \"*\"] 1. e4 {mine} e5 (1... e5 2. Nf3 $1) (1... c5 {sharp}) *"),
    ] {
        let mut record = game(text);
        let mut history = record.history();
        for _ in 0..undos {
            history.undo();
        }
        for san in moves.split_whitespace() {
            history.play_san(san).unwrap();
        }
        record.follow(&ChessGame::from(history)).unwrap();
        assert_eq!(record.to_string(), game(wanted).to_string());
    }
    let elsewhere = ChessGame::from(History::new(crate::position(crate::BUSY)));
    assert!(game(text).follow(&elsewhere).is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_edited_game_survives_being_written(seed: u64) {
        let (mut edited, mut rng) = (Game::from(&random_game(seed, 12)), Seed::new(seed).chance());
        for _ in 0..40 {
            let nodes: Vec<_> = edited.root().subtree().map(Node::id).collect();
            let id = *rng.pick(&nodes).unwrap();
            let moves = edited.node(id).unwrap().position().legal_moves();
            match (rng.below(8), moves.get(rng.below(moves.len() as u32) as usize)) {
                (0, _) => edited.remove_variation(id),
                (1, _) => edited.promote_variation(id),
                (2, _) => edited.set_comment(id, "a note"),
                (3, _) => edited.add_nag(id, 1),
                (_, Some(mv)) => edited.add_move(id, mv).map(drop)?,
                _ => {}
            }
        }
        prop_assert_eq!(&game(&edited.to_string()), &edited);
    }
}
