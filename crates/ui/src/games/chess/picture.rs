//! The board, drawn from any arrangement of pieces.

use anstyle::Ansi256Color;
use board_core::chess::{Bitboard, Board, Color, Piece, Role, Square};

use crate::text::{
    Prefs,
    style::{self, FAINT},
};

/// The columns that the board and its coordinates take, with a margin.
const WIDTH: usize = 31;

/// How a board is to be shown.
#[derive(Clone, Copy)]
pub struct Marks {
    /// Whose side is at the bottom.
    pub bottom: Color,
    /// The squares of the last move.
    pub changed: Bitboard,
    /// A king in check.
    pub check: Option<Square>,
}

/// The board in nine lines, with one of `notes` beside each rank from the top.
pub fn draw(prefs: &Prefs, board: &Board, marks: Marks, notes: [String; 8]) -> String {
    grid(prefs, marks.bottom, notes, |at| cell(prefs, at, board.piece_at(at), marks))
}

/// The board with the squares of a move that was `played` in `( )`, and of a `better` one in `[ ]`.
pub fn compare(
    prefs: &Prefs,
    board: &Board,
    bottom: Color,
    played: Bitboard,
    better: Bitboard,
) -> String {
    grid(prefs, bottom, Default::default(), |at| {
        let (background, left, right) = match (played.contains(at), better.contains(at)) {
            (true, true) => (LIGHT_CHANGED, "(", "]"),
            (true, false) => (CHECK, "(", ")"),
            (false, true) => (BETTER, "[", "]"),
            (false, false) => (if Bitboard::LIGHT.contains(at) { LIGHT } else { DARK }, " ", " "),
        };
        let piece = board.piece_at(at);
        match prefs.has_colour {
            true => coloured(prefs, piece, background, left, right),
            false => format!("{left}{}{right}", letter(prefs, piece)),
        }
    })
}

fn grid(
    prefs: &Prefs,
    bottom: Color,
    notes: [String; 8],
    cell: impl Fn(Square) -> String,
) -> String {
    let turned = |index: u8| if bottom == Color::White { index } else { 7 - index };
    let rank_line = |(row, note): (u8, String)| {
        let rank = turned(7 - row);
        let squares = (0..8).filter_map(|column| Square::new(turned(column), rank));
        let cells: String = squares.map(&cell).collect();
        let line = format!(" {} {cells}", prefs.paint(FAINT, rank + 1));
        format!("{}{note}", style::pad(&line, WIDTH)).trim_end().to_owned() + "\n"
    };
    let files = (0..8).map(|column| format!("  {}", char::from(b'a' + turned(column))));
    let ranks: String = (0..).zip(notes).map(rank_line).collect();
    format!("{ranks}  {}", prefs.paint(FAINT, files.collect::<String>()))
}

/// Pieces of one colour in a row, as they would stand beside the board.
pub fn row_of(prefs: &Prefs, color: Color, roles: impl IntoIterator<Item = Role>) -> String {
    let pieces = roles.into_iter().map(|role| role.of(color));
    match prefs.has_colour {
        true => pieces.map(|piece| coloured(prefs, Some(piece), LIGHT, "", " ")).collect(),
        false => pieces.map(|piece| format!("{} ", piece.letter())).collect(),
    }
}

// No two square colours give both a white and a black piece a contrast of 4.5:1. So the squares are
// pale and White's pieces are outlines, as in print. The numbers are from the 256-colour palette.
const INK: u8 = 16;
const LIGHT: u8 = 230;
const DARK: u8 = 180;
const LIGHT_CHANGED: u8 = 192;
const DARK_CHANGED: u8 = 149;
const CHECK: u8 = 210;
const BETTER: u8 = 114;

fn cell(prefs: &Prefs, square: Square, piece: Option<Piece>, marks: Marks) -> String {
    let is_light = Bitboard::LIGHT.contains(square);
    let (background, [left, right]) = match (marks.changed.contains(square), is_light) {
        _ if marks.check == Some(square) => (CHECK, ['*', '*']),
        (true, true) => (LIGHT_CHANGED, ['[', ']']),
        (true, false) => (DARK_CHANGED, ['[', ']']),
        (false, true) => (LIGHT, [' ', ' ']),
        (false, false) => (DARK, [' ', ' ']),
    };
    if prefs.has_colour {
        return coloured(prefs, piece, background, " ", " ");
    }
    format!("{left}{}{right}", letter(prefs, piece))
}

/// A piece's letter, for use without colour, where a figurine's shade would depend on the terminal.
fn letter(prefs: &Prefs, piece: Option<Piece>) -> char {
    piece.map_or(prefs.glyph('·', '.'), Piece::letter)
}

fn coloured(
    prefs: &Prefs,
    piece: Option<Piece>,
    background: u8,
    left: &str,
    right: &str,
) -> String {
    let figurines = [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];
    let figurine = |piece: Piece| figurines[piece.color() as usize][piece.role() as usize];
    let symbol = piece.map_or(' ', |piece| prefs.glyph(figurine(piece), piece.letter()));
    let style = Ansi256Color(INK).on(Ansi256Color(background));
    prefs.paint(style, format!("{left}{symbol}{right}"))
}
