//! A tree that has been edited in any way is written and read back as the same tree.

#![no_main]

use board_core::go::{
    Color, Move, Point,
    sgf::{self, Annotation, Game, Node},
};

fn read_back(record: &Game) -> Game {
    sgf::read(record.to_string().as_bytes()).next().unwrap().unwrap()
}

/// Its kind, the node that it is for, and a number and a text for it to use.
type Edit<'a> = (u8, u8, u8, &'a str);

libfuzzer_sys::fuzz_target!(|input: (Vec<Edit<'_>>, &[u8])| {
    let (edits, file) = input;
    let Some(Ok(mut record)) = sgf::read(file).next() else { return };
    // Removed nodes stay in the list, so that edits of them are tried too.
    let mut ids: Vec<_> = record.nodes().map(Node::id).collect();
    for (edit, node, number, text) in edits {
        let node = ids[usize::from(node) % ids.len()];
        let point = Point::new(usize::from(number % 8), usize::from(number / 8));
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let color = Color::ALL[usize::from(edit % 2)];
        let before = record.clone();
        let done = match edit / 2 % 8 {
            0 => record.add_move(node, color, point.map_or(Move::Pass, Move::Play)).map(Some),
            1 => record.add_setup(node, point.map(|at| (at, Some(color))).as_slice()).map(Some),
            2 => record.remove_variation(node).map(|()| None),
            3 => record.promote_variation(node).map(|()| None),
            4 => record.set_property(node, name, value).map(|()| None),
            5 => record.remove_property(node, name).map(|()| None),
            6 => record.add_comment(node, text).map(|()| None),
            _ => record.set_annotation(node, point.and(Some(Annotation::Bad))).map(|()| None),
        };
        match done {
            Ok(added) => ids.extend(added),
            Err(_) => assert_eq!(record, before),
        }
    }
    assert_eq!(read_back(&record), record);

    let board = record.replay().into_position().map(|position| position.board().clone()).ok();
    record.mend();
    assert_eq!(read_back(&record), record);
    if let Some(board) = board {
        assert_eq!(record.replay().position().board(), &board);
    }
});
