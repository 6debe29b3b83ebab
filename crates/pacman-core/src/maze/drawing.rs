//! Reads a maze's text, as editors save it.

use alloc::{string::String, vec::Vec};

use super::{
    error::{MAX_BYTES, MAX_SIDE, MazeError},
    point::Point,
    tile::Tile,
};

/// The tiles that a maze's text shows, before they are checked for being reachable.
pub(super) struct Drawing {
    /// The rows with nothing around them, and `%` for every wall.
    pub text: String,
    pub width: u8,
    pub height: u8,
    /// Row by row, padded to the width.
    pub tiles: Vec<Tile>,
    pub pacman: Point,
    pub fruit: Option<Point>,
    pub ghosts: Vec<Point>,
    first_line: usize,
}

impl Drawing {
    pub fn read(text: &str) -> Result<Self, MazeError> {
        let (first_line, rows) = rows(text)?;
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let mut tiles = Vec::with_capacity(width * rows.len());
        let (mut pacman, mut fruit, mut ghosts) = (None, None, Vec::new());
        for (y, row) in rows.iter().enumerate() {
            for (x, character) in row.chars().enumerate() {
                let (at, line, column) = (Point::new(x as u8, y as u8), first_line + y, x + 1);
                match character {
                    'P' if pacman.replace(at).is_some() => {
                        return Err(MazeError::SecondPacman { line, column });
                    }
                    'F' if fruit.replace(at).is_some() => {
                        return Err(MazeError::SecondFruit { line, column });
                    }
                    // As in Berkeley's files, digits put the ghosts in order and a G ranks as 1.
                    'G' => ghosts.push(('1', at)),
                    '0'..='9' => ghosts.push((character, at)),
                    _ => {}
                }
                let unknown = MazeError::UnknownCharacter { character, line, column };
                tiles.push(tile(character).ok_or(unknown)?);
            }
            tiles.resize(width * (y + 1), Tile::Floor);
        }
        ghosts.sort_by_key(|&(rank, _)| rank);
        Ok(Self {
            text: rows.join("\n").replace('#', "%"),
            width: width as u8,
            height: rows.len() as u8,
            tiles,
            pacman: pacman.ok_or(MazeError::NoPacman)?,
            fruit,
            ghosts: ghosts.into_iter().map(|(_, at)| at).collect(),
            first_line,
        })
    }

    /// The line and column of the text at which a tile was drawn.
    pub fn locate(&self, at: Point) -> (usize, usize) {
        (self.first_line + usize::from(at.y()), usize::from(at.x()) + 1)
    }
}

fn tile(character: char) -> Option<Tile> {
    match character {
        '%' | '#' => Some(Tile::Wall),
        '-' => Some(Tile::Door),
        '.' => Some(Tile::Pellet),
        'o' => Some(Tile::BigPellet),
        ' ' | 'P' | 'F' | 'G' | '0'..='9' => Some(Tile::Floor),
        _ => None,
    }
}

/// The rows between the surrounding blank lines, trimmed, and the line of the first.
fn rows(text: &str) -> Result<(usize, Vec<&str>), MazeError> {
    if text.len() > MAX_BYTES {
        return Err(MazeError::TooLong);
    }
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let numbered = (1..).zip(lines(text).map(str::trim_end));
    let (mut first_line, mut rows) = (None, Vec::new());
    for (line, row) in numbered.skip_while(|(_, row)| row.is_empty()) {
        if rows.len() == MAX_SIDE {
            return Err(MazeError::TooHigh { line });
        }
        if row.chars().nth(MAX_SIDE).is_some() {
            return Err(MazeError::TooWide { line });
        }
        first_line.get_or_insert(line);
        rows.push(row);
    }
    Ok((first_line.ok_or(MazeError::Empty)?, rows))
}

/// Splits at LF, at CRLF and at a CR alone.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
