//! A board as a picture.

mod pieces;

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use super::{
    board::Board,
    moves::Move,
    piece::{Color, Piece},
    position::Position,
    square::Square,
};

/// The side of a square.
const CELL: u32 = 60;
/// The room for the coordinates, to the left and below.
const MARGIN: u32 = 22;
const LIGHT: &str = "#eee0c0";
const DARK: &str = "#b08a62";

/// A board as an SVG image that scales to any size. `Display` writes it.
///
/// The pieces need no font. It has no style sheet, script or id, so any number can stand in one
/// HTML page.
///
/// ```
/// use board_core::chess::{Color, Mark, Position, Square, Svg};
///
/// let position = Position::default();
/// let image = Svg::from(&position).with_side(Color::Black);
/// let image = image.with_arrow(Square::E2, Square::E4, Mark::Good);
/// assert!(image.to_string().starts_with("<svg"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    board: &'a Board,
    side: Color,
    has_coordinates: bool,
    last_move: Option<Move>,
    check: Option<Square>,
    marks: Vec<(Square, Mark)>,
    arrows: Vec<(Square, Square, Mark)>,
}

/// What a ring or an arrow of an [`Svg`] means, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Green, for a move to recommend.
    Good,
    /// Red, for a move to warn of.
    Bad,
    /// Blue, for anything else.
    Note,
}

impl Mark {
    const fn paint(self) -> &'static str {
        match self {
            Self::Good => "#1b7a36",
            Self::Bad => "#c62828",
            Self::Note => "#1e5aa8",
        }
    }
}

impl<'a> Svg<'a> {
    /// The pieces as White sees them, with coordinates.
    pub fn new(board: &'a Board) -> Self {
        let (marks, arrows) = (Vec::new(), Vec::new());
        let (side, has_coordinates) = (Color::White, true);
        Self { board, side, has_coordinates, last_move: None, check: None, marks, arrows }
    }

    /// The same with this side at the bottom.
    pub fn with_side(self, side: Color) -> Self {
        Self { side, ..self }
    }

    /// The same with no coordinates.
    pub fn without_coordinates(self) -> Self {
        Self { has_coordinates: false, ..self }
    }

    /// The same with the two squares of the last move tinted.
    pub fn with_last_move(self, mv: impl Into<Option<Move>>) -> Self {
        Self { last_move: mv.into(), ..self }
    }

    /// The same with a ring on one more square.
    pub fn with_mark(mut self, square: Square, mark: Mark) -> Self {
        self.marks.push((square, mark));
        self
    }

    /// The same with one more arrow, if it joins two different squares.
    pub fn with_arrow(mut self, from: Square, to: Square, mark: Mark) -> Self {
        self.arrows.extend((from != to).then_some((from, to, mark)));
        self
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (u32, u32) {
        let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
        match self.side {
            Color::White => (CELL * file, CELL * (7 - rank)),
            Color::Black => (CELL * (7 - file), CELL * rank),
        }
    }

    fn centre(&self, square: Square) -> (u32, u32) {
        let (x, y) = self.corner(square);
        (x + CELL / 2, y + CELL / 2)
    }

    fn squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = 8 * CELL;
        write!(
            f,
            r#"<rect width="{side}" height="{side}" fill="{LIGHT}"/><path fill="{DARK}" d=""#
        )?;
        // Stripes along the ranks and the files cancel where they cross.
        for at in (CELL..side).step_by(2 * CELL as usize) {
            write!(f, "M0 {at}h{side}v{CELL}H0zM{at} 0v{side}h{CELL}V0z")?;
        }
        f.write_str(r#"" fill-rule="evenodd"/>"#)?;
        let moved = self.last_move.into_iter().flat_map(|mv| [mv.from(), mv.to()]);
        let tints = moved.map(|at| (at, "#d6d52b")).chain(self.check.map(|at| (at, "#f0281e")));
        for (square, paint) in tints {
            let (x, y) = self.corner(square);
            write!(f, r#"<path d="M{x} {y}h{CELL}v{CELL}H{x}z" fill="{paint}" opacity=".55"/>"#)?;
        }
        Ok(())
    }

    fn coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(
            r##"<g font-family="sans-serif" font-size="15" text-anchor="middle" fill="#767676">"##,
        )?;
        for square in (0..8).map(|at| Square::at(at, at)) {
            let ((x, y), below) = (self.centre(square), 8 * CELL + MARGIN - 5);
            write!(f, r#"<text x="{x}" y="{below}">{}</text>"#, square.file_letter())?;
            write!(f, r#"<text x="-{}" y="{}">{}</text>"#, MARGIN / 2, y + 5, square.rank_digit())?;
        }
        f.write_str("</g>")
    }

    fn piece(&self, f: &mut Formatter<'_>, square: Square, piece: Piece) -> fmt::Result {
        let ((x, y), (outline, lines)) = (self.corner(square), pieces::drawing(piece.role()));
        let [fill, ink] = [["#fff", "#111"], ["#2b2b2b", "#e8e8e8"]][piece.color() as usize];
        write!(f, r#"<g transform="translate({x} {y})"><path fill="{fill}" d="{outline}"/>"#)?;
        if !lines.is_empty() {
            write!(f, r#"<path stroke="{ink}" d="{lines}"/>"#)?;
        }
        f.write_str("</g>")
    }

    fn arrow(&self, f: &mut Formatter<'_>, from: Square, to: Square, mark: Mark) -> fmt::Result {
        let ((x, y), (to_x, to_y)) = (self.centre(from), self.centre(to));
        let (right, down) = (f64::from(to_x) - f64::from(x), f64::from(to_y) - f64::from(y));
        let (neck, angle) =
            (libm::hypot(right, down) - 26.0, libm::atan2(down, right).to_degrees());
        write!(f, r#"<path transform="translate({x} {y}) rotate({angle:.1})" opacity=".8" "#)?;
        write!(f, r#"fill="{}" d="M12-5H{neck:.0}v-10l24 15l-24 15v-10H12z"/>"#, mark.paint())
    }
}

/// The position's board, with a king in check marked.
impl<'a> From<&'a Position> for Svg<'a> {
    fn from(position: &'a Position) -> Self {
        let check = position.is_check().then(|| position.king(position.turn()));
        Self { check, ..Self::new(position.board()) }
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let margin = if self.has_coordinates { MARGIN } else { 0 };
        let (left, side) = (-i64::from(margin), 8 * CELL + margin);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} 0 {side} {side}" "#)?;
        write!(f, r#"role="img" aria-label="{}">"#, self.board)?;
        self.squares(f)?;
        if self.has_coordinates {
            self.coordinates(f)?;
        }
        f.write_str(r##"<g fill="none" stroke="#111" stroke-width="1.8" "##)?;
        f.write_str(r#"stroke-linejoin="round" stroke-linecap="round">"#)?;
        self.board.pieces().try_for_each(|(square, piece)| self.piece(f, square, piece))?;
        for &(square, mark) in &self.marks {
            let ((x, y), paint) = (self.centre(square), mark.paint());
            write!(f, r#"<circle cx="{x}" cy="{y}" r="27" stroke="{paint}" stroke-width="4"/>"#)?;
        }
        f.write_str("</g>")?;
        self.arrows.iter().try_for_each(|&(from, to, mark)| self.arrow(f, from, to, mark))?;
        f.write_str("</svg>")
    }
}
