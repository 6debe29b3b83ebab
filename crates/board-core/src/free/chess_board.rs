use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use common::Seat;
use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Rules, opposing, own, vacant},
    error::ActionError,
    event::Event,
};
use crate::{
    chess::{
        self, Color, Piece, Role, Square,
        words::{self, Word},
    },
    numbers,
};

/// Chess pieces on a board, and those that wait beside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Diagram", try_from = "Diagram")]
pub struct ChessBoard {
    pieces: chess::Board,
    /// The pieces off the board, sorted so that equal boards compare equal.
    off: Vec<Piece>,
}

/// A change to a [`ChessBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChessMove {
    /// `put queen d4`: one of your pieces that is off the board, on an empty square.
    Put(Role, Square),
    /// `move a1 h5`: your piece to any empty square.
    Move(Square, Square),
    /// `capture a1 h8`: your piece takes an opposing one.
    Capture(Square, Square),
}

impl ChessBoard {
    /// A board with any arrangement. The pieces that it lacks of a whole set start off the board.
    pub fn new(pieces: chess::Board) -> Self {
        let set = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color)));
        let lacking = |piece| {
            let whole = chess::Board::START.by_piece(piece).len();
            core::iter::repeat_n(piece, whole.saturating_sub(pieces.by_piece(piece).len()))
        };
        Self { pieces, off: set.flat_map(lacking).collect() }
    }

    /// The pieces on the board.
    pub const fn pieces(&self) -> &chess::Board {
        &self.pieces
    }

    /// One side's pieces that are off the board, pawns first.
    pub fn off_board(&self, color: Color) -> impl Iterator<Item = Role> + Clone {
        self.off.iter().filter(move |piece| piece.color() == color).map(|piece| piece.role())
    }

    fn owner(&self, square: Square) -> Option<Seat> {
        self.pieces.piece_at(square).map(|piece| piece.color().seat())
    }

    fn put(
        &mut self,
        seat: Seat,
        role: Role,
        at: Square,
    ) -> Result<Event<Square>, ActionError<Square>> {
        let is_wanted = |piece: &Piece| piece.role() == role && piece.color().seat() == seat;
        let place = self.off.iter().position(is_wanted).ok_or(ActionError::NoneOffBoard(role))?;
        vacant(at, self.owner(at))?;
        self.pieces.put(at, self.off.remove(place));
        Ok(Event::Put { seat, piece: Some(role), at })
    }

    fn shift(
        &mut self,
        seat: Seat,
        from: Square,
        to: Square,
    ) -> Result<Event<Square>, ActionError<Square>> {
        let piece = self.pieces.take(from).ok_or(ActionError::Empty(from))?;
        let captured = self.pieces.put(to, piece);
        self.off.extend(captured);
        self.off.sort();
        Ok(Event::Moved {
            seat,
            piece: piece.role(),
            from,
            to,
            captured: captured.map(Piece::role),
        })
    }
}

impl Default for ChessBoard {
    fn default() -> Self {
        Self::new(chess::Board::START)
    }
}

impl Board for ChessBoard {
    type Point = Square;
    type Move = ChessMove;

    fn rows(&self) -> Vec<String> {
        let letter = |square| self.pieces.piece_at(square).map_or('.', Piece::letter);
        let row = |rank| Square::all().filter(|square| square.rank() == rank).map(letter).collect();
        (0..8).rev().map(row).collect()
    }

    fn count(&self) -> [usize; 2] {
        Color::ALL.map(|color| self.pieces.by_color(color).len())
    }
}

impl Rules<Square, ChessMove> for ChessBoard {
    const GAME: &'static str = "free-chess";

    fn parse(words: &[&str]) -> Option<ChessMove> {
        let &[verb, first, to] = words else { return None };
        let to = to.parse().ok()?;
        match verb {
            "put" => Some(ChessMove::Put(Role::read(first)?, to)),
            "move" => Some(ChessMove::Move(first.parse().ok()?, to)),
            "capture" => Some(ChessMove::Capture(first.parse().ok()?, to)),
            _ => None,
        }
    }

    fn read(&self, typed: &str) -> Option<ChessMove> {
        let line = numbers::name_points(typed, Square::new).replace('-', " ");
        let (verb, rest) = match line.split_once(' ') {
            Some((verb @ ("put" | "move" | "capture"), rest)) => (Some(verb), rest),
            _ => (None, &*line),
        };
        let spell = |word| match word {
            Word::Role(role) => Some(role.to_string()),
            Word::Square(square) => Some(square.to_string()),
            Word::Other(text) => Some(text.into()),
            _ => None,
        };
        let spelled: Vec<String> = words::split(rest).into_iter().filter_map(spell).collect();
        let mut words: Vec<_> =
            verb.into_iter().chain(spelled.iter().map(String::as_str)).collect();
        // Two squares may be run together, as in `e2e4`.
        if let Some((from, to)) = words.last()?.split_at_checked(2).filter(|(_, to)| to.len() == 2)
        {
            words.pop();
            words.extend([from, to]);
        }
        if let (None, &[first, to]) = (verb, &words[..]) {
            let verb = match self.owner(to.parse().ok()?) {
                _ if Role::read(first).is_some() => "put",
                Some(owner) if self.owner(first.parse().ok()?) != Some(owner) => "capture",
                _ => "move",
            };
            words.insert(0, verb);
        }
        Self::parse(&words)
    }

    fn moves(&self, seat: Seat) -> Vec<ChessMove> {
        let mut moves = Vec::new();
        let Some(color) = Color::of_seat(seat) else { return moves };
        let own = self.pieces.by_color(color).into_iter();
        let spare = Role::ALL.into_iter().filter(|role| self.off.contains(&role.of(color)));
        for to in Square::all() {
            match self.owner(to) {
                None => {
                    moves.extend(spare.clone().map(|role| ChessMove::Put(role, to)));
                    moves.extend(own.clone().map(|from| ChessMove::Move(from, to)));
                }
                Some(owner) if owner == seat => {}
                Some(_) => moves.extend(own.clone().map(|from| ChessMove::Capture(from, to))),
            }
        }
        moves
    }

    fn make(
        &mut self,
        seat: Seat,
        change: ChessMove,
    ) -> Result<Event<Square>, ActionError<Square>> {
        match change {
            ChessMove::Put(role, at) => self.put(seat, role, at),
            ChessMove::Move(from, to) => {
                own(seat, from, self.owner(from))?;
                vacant(to, self.owner(to))?;
                self.shift(seat, from, to)
            }
            ChessMove::Capture(from, to) => {
                own(seat, from, self.owner(from))?;
                opposing(seat, to, self.owner(to))?;
                self.shift(seat, from, to)
            }
        }
    }
}

impl fmt::Display for ChessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Put(role, at) => write!(f, "put {role} {at}"),
            Self::Move(from, to) => write!(f, "move {from} {to}"),
            Self::Capture(from, to) => write!(f, "capture {from} {to}"),
        }
    }
}

/// The board in JSON, in FEN letters.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Diagram {
    rows: Vec<String>,
    off_board: String,
}

impl From<ChessBoard> for Diagram {
    fn from(board: ChessBoard) -> Self {
        Self {
            rows: board.rows(),
            off_board: board.off.iter().map(|piece| piece.letter()).collect(),
        }
    }
}

impl TryFrom<Diagram> for ChessBoard {
    type Error = &'static str;

    fn try_from(Diagram { rows, off_board }: Diagram) -> Result<Self, Self::Error> {
        if rows.len() != 8 || rows.iter().any(|row| row.len() != 8) {
            return Err("a chess board is 8 rows of 8 squares");
        } else if off_board.len() + rows.concat().replace('.', "").len() > 96 {
            return Err("there are at most 96 pieces: a full board, and a set beside it");
        }
        let piece = |letter| Piece::from_letter(letter).ok_or("a piece is one of PNBRQKpnbrqk");
        let mut pieces = chess::Board::EMPTY;
        let letters = rows.iter().rev().flat_map(|row| row.chars());
        for (square, letter) in Square::all().zip(letters).filter(|&(_, letter)| letter != '.') {
            pieces.put(square, piece(letter)?);
        }
        let mut off = off_board.chars().map(piece).collect::<Result<Vec<_>, _>>()?;
        off.sort();
        Ok(Self { pieces, off })
    }
}
