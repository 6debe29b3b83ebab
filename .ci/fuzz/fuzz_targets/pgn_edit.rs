//! A tree that is read and then edited is written so that it reads the same, in either format.

#![no_main]

use board_core::chess::pgn::{self, Game, Node};

fn read_one(text: &str) -> Game {
    let games: Vec<_> = pgn::read(text.as_bytes()).map(pgn::Entry::into_game).collect();
    match <[_; 1]>::try_from(games) {
        Ok([Ok(game)]) => game,
        other => panic!("{text}\n{other:?}"),
    }
}

fn moves(game: &Game) -> Vec<impl Eq + use<>> {
    game.root().subtree().map(|node| (node.mv(), node.children().count())).collect()
}

libfuzzer_sys::fuzz_target!(|input: (Vec<[u8; 3]>, String, &[u8])| {
    let (edits, words, file) = input;
    let Some(Ok(mut game)) = pgn::read(file).next().map(pgn::Entry::into_game) else { return };
    for [kind, place, value] in edits.into_iter().take(64) {
        let nodes: Vec<Node> = game.root().subtree().collect();
        let node = nodes[usize::from(place) % nodes.len()];
        let (id, legal) = (node.id(), node.position().legal_moves());
        match (kind % 10, legal.get(usize::from(value) % legal.len().max(1))) {
            (0, _) => game.remove_variation(id),
            (1, _) => game.promote_variation(id),
            (2, _) => game.set_comment(id, &words),
            (3, _) => game.remove_comments(id),
            (4, _) => game.add_nag(id, value),
            (5, _) => game.remove_nag(id, value),
            (6, _) => game.set_tag("Annotator", &words).unwrap(),
            (_, Some(mv)) => game.add_move(id, mv).map(drop).unwrap(),
            _ => {}
        }
    }
    let again = read_one(&game.to_string());
    assert!(moves(&again) == moves(&game), "{game}");
    assert_eq!(read_one(&again.to_string()), again);

    let exported = read_one(&game.export().to_string());
    assert!(moves(&exported) == moves(&game) && exported.start() == game.start(), "{game}");
});
