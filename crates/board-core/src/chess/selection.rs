//! Choosing games of chess by their opening, or by a position that they reach.

use alloc::string::String;

use common::GameTree;

use super::{
    eco::{Opening, OpeningLanguage, OpeningTable},
    game::ChessGame,
    pgn,
    position::Position,
};

/// Which games are wanted by their moves. A [`Selection`](common::Selection) has the conditions that
/// apply to any game.
#[derive(Clone, Debug, Default)]
pub struct LineSelection {
    opening: Option<(String, OpeningTable)>,
    position: Option<Position>,
}

impl LineSelection {
    /// Keeps only the games whose opening [starts with](super::Opening::starts_with) `text`.
    #[must_use]
    pub fn with_opening(self, text: &str) -> Self {
        Self { opening: Some((text.into(), OpeningTable::new())), ..self }
    }

    /// Keeps only the games whose main line reaches this position, by any move order. The
    /// position's move counters do not matter.
    #[must_use]
    pub fn with_position(self, position: Position) -> Self {
        Self { position: Some(position), ..self }
    }

    /// Whether no condition is set, so that every game is kept.
    pub fn keeps_all(&self) -> bool {
        self.opening.is_none() && self.position.is_none()
    }

    /// Whether a game meets both conditions.
    pub fn keeps(&self, game: &pgn::Game) -> bool {
        self.keeps_line(|name| game.tag(name), game.positions())
    }

    /// Like [`keeps`](Self::keeps), for a game that was read as a tree, from a file of any format.
    pub fn keeps_tree(&self, game: &GameTree<ChessGame>) -> bool {
        let start = game.root().game().map(|start| *start.position());
        let moves = game.mainline().filter_map(|node| node.action()?.1.played());
        let later = moves.scan(start, |position, mv| {
            *position = position.and_then(|before| before.after(mv).ok());
            *position
        });
        match game.source() {
            Some(source) => self.keeps(source),
            None => self.keeps_line(|name| game.tag(name), start.into_iter().chain(later)),
        }
    }

    fn keeps_line<'a>(
        &self,
        tag: impl Fn(&str) -> Option<&'a str>,
        positions: impl Iterator<Item = Position> + Clone,
    ) -> bool {
        let is_reached = |wanted: &Position| {
            // The number of men never rises, so stop once there are fewer than wanted.
            let men = |position: &Position| position.board().occupied().len();
            positions
                .clone()
                .take_while(|it| men(it) >= men(wanted))
                .any(|it| it.key() == wanted.key())
        };
        let is_played = |(wanted, table): &(String, OpeningTable)| {
            let Some(opening) = table.of_game(&tag, positions.clone()) else { return false };
            // A file may have only the start of the table's name, as in "Sicilian".
            let is_full_name = |own: &Opening| {
                own.starts_with(wanted) && own.starts_with(opening.family(OpeningLanguage::English))
            };
            opening.starts_with(wanted)
                || wanted.len() > "A00".len()
                    && table.of_line(positions.clone()).is_some_and(is_full_name)
        };
        self.position.iter().all(is_reached) && self.opening.iter().all(is_played)
    }
}
