//! A board as text, in both directions.

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

use super::{board::Board, color::Color, point::Point, position::Position, size::Size};

/// The text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a Go board is 1 to 25 rows of one length, 1 to 25, in `.`, `X` and `O`")]
#[non_exhaustive]
pub struct ParseBoardError;

/// The [rows](Board::rows), a line for each.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}

/// Reads the [rows](Board::rows) from the top, with line breaks, spaces or slashes between them.
/// The stones are set up, so nothing is captured.
///
/// ```
/// let board: board_core::go::Board = "..X/.XO".parse()?;
/// assert_eq!(board.liberties("C2".parse()?), ["B2".parse()?]);
/// assert_eq!(board.to_string().parse(), Ok(board));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows = text.split(|it: char| it == '/' || it.is_whitespace());
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).take(Size::MAX_LINES + 1).collect();
        let width = rows.first().map_or(0, |row| row.len());
        let size = Size::new(width, rows.len()).or(Err(ParseBoardError))?;
        if rows.iter().any(|row| row.len() != width) {
            return Err(ParseBoardError);
        }
        let mut board = Self::new(size);
        for (point, symbol) in size.rows().flatten().zip(rows.iter().flat_map(|row| row.bytes())) {
            let stone = match symbol.to_ascii_uppercase() {
                b'X' => Some(Color::Black),
                b'O' => Some(Color::White),
                b'.' | b'+' => None,
                _ => return Err(ParseBoardError),
            };
            board.set(point, stone).or(Err(ParseBoardError))?;
        }
        Ok(board)
    }
}

/// The board with its coordinates and brackets round the last move, and then the prisoners.
///
/// ```text
///     A B C
///  2  .(O).
///  1  X . .
/// Prisoners: Black 0, White 0
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        write_diagram(f, board.size(), |point| board.stone_at(point), self.last_stone())?;
        let [black, white] = Color::ALL.map(|color| board.prisoners(color));
        write!(f, "\nPrisoners: Black {black}, White {white}")
    }
}

/// Writes stones under their columns' letters, with no line break at the end.
pub(crate) fn write_diagram(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    stone_at: impl Fn(Point) -> Option<Color>,
    last: Option<Point>,
) -> fmt::Result {
    f.write_str("   ")?;
    size.points().take(size.width()).try_for_each(|point| write!(f, " {}", point.letter()))?;
    for (row, number) in size.rows().zip((1..=size.height()).rev()) {
        let (mut line, mut gap) = (String::new(), ' ');
        for point in row {
            let is_last = last == Some(point);
            line.push(if is_last { '(' } else { gap });
            line.push(stone_at(point).map_or('.', Color::symbol));
            gap = if is_last { ')' } else { ' ' };
        }
        line.push(gap);
        write!(f, "\n{number:>2} {}", line.trim_end())?;
    }
    Ok(())
}
