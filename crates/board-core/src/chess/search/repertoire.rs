//! The main lines of the common openings, so that a bot opens as a club player would.

use alloc::vec::Vec;

use common::Rng;

use crate::chess::{moves::Move, position::Position};

/// A move is as likely as the number of lines that have it.
const LINES: &str = include_str!("repertoire.txt");

/// A move of the repertoire in this position, however it was reached, within the first `moves`.
pub(super) fn choose(position: &Position, moves: u32, rng: &mut Rng) -> Option<Move> {
    let ply = 2 * (position.fullmove_number() as usize - 1) + position.turn() as usize;
    if position.fullmove_number() > moves {
        return None;
    }
    let next_move = |line: &'static str| {
        let (mut reached, mut words) = (Position::default(), line.split(' '));
        for san in words.by_ref().take(ply) {
            reached.make(reached.parse_san(san).ok()?);
        }
        position.parse_san(words.next().filter(|_| reached.key() == position.key())?).ok()
    };
    let candidates: Vec<Move> = lines().filter_map(next_move).collect();
    rng.pick(&candidates).copied()
}

fn lines() -> impl Iterator<Item = &'static str> {
    LINES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use crate::chess::history::History;

    #[test]
    fn every_line_is_legal() {
        for line in super::lines() {
            let mut history = History::default();
            line.split(' ').for_each(|san| assert!(history.play_san(san).is_ok(), "{san}: {line}"));
        }
    }
}
