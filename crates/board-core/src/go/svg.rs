//! A board as a picture.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Formatter, Write};

use super::{board::Board, color::Color, count::Count, point::Point, position::Position};

/// The distance between two lines.
const CELL: usize = 40;
const WOOD: &str = "#e3b866";
const INK: &str = "#2b2113";
const ACCENT: &str = "#c62828";

/// A board as an SVG image that scales to any size. `Display` writes it.
///
/// It has no style sheet, script or id, so any number can stand in one HTML page.
///
/// ```
/// use board_core::go::{Mark, Position, RuleSet, Size, Svg};
///
/// let mut position = Position::new(Size::square(9)?, RuleSet::Chinese);
/// position.play("E5".parse()?)?;
/// let image = Svg::from(&position).with_mark("C3".parse()?, Mark::Label("A".into()));
/// assert!(image.to_string().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Svg<'a> {
    board: &'a Board,
    has_coordinates: bool,
    last_move: Option<Point>,
    count: Option<&'a Count>,
    marks: Vec<(Point, Mark)>,
    arrows: Vec<(Point, Point)>,
}

/// What a point of an [`Svg`] is marked with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// A circle.
    Circle,
    /// A triangle.
    Triangle,
    /// A square.
    Square,
    /// A cross.
    Cross,
    /// A letter or a number. Up to three characters fit.
    Label(String),
    /// A green disc, for a move to recommend.
    Good,
    /// A red disc, for a move to warn of.
    Bad,
}

impl<'a> Svg<'a> {
    /// The stones, with coordinates all round.
    pub fn new(board: &'a Board) -> Self {
        let (marks, arrows) = (Vec::new(), Vec::new());
        Self { board, has_coordinates: true, last_move: None, count: None, marks, arrows }
    }

    /// The same with no coordinates.
    #[must_use]
    pub fn without_coordinates(self) -> Self {
        Self { has_coordinates: false, ..self }
    }

    /// The same with a dot on the last move.
    #[must_use]
    pub fn with_last_move(self, point: impl Into<Option<Point>>) -> Self {
        Self { last_move: point.into(), ..self }
    }

    /// The same with dead stones faded and territory shown.
    #[must_use]
    pub fn with_count(self, count: &'a Count) -> Self {
        Self { count: Some(count), ..self }
    }

    /// The same with one more mark. One that is off the board is not drawn.
    #[must_use]
    pub fn with_mark(mut self, point: Point, mark: Mark) -> Self {
        self.marks.extend(self.board.size().contains(point).then_some((point, mark)));
        self
    }

    /// The same with one more arrow, if it joins two different points of the board.
    #[must_use]
    pub fn with_arrow(mut self, from: Point, to: Point) -> Self {
        let size = self.board.size();
        let is_drawn = from != to && size.contains(from) && size.contains(to);
        self.arrows.extend(is_drawn.then_some((from, to)));
        self
    }

    fn margin(&self) -> usize {
        if self.has_coordinates { CELL * 5 / 4 } else { CELL * 3 / 4 }
    }

    fn centre(&self, point: Point) -> (usize, usize) {
        let from_top = self.board.size().height() - 1 - point.row();
        (self.margin() + CELL * point.column(), self.margin() + CELL * from_top)
    }

    /// The bottom right corner of the grid.
    fn corner(&self) -> (usize, usize) {
        self.centre(Point::at(self.board.size().width() - 1, 0))
    }

    fn grid(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (near, (right, bottom)) = (self.margin(), self.corner());
        write!(f, r#"<path stroke="{INK}" stroke-width="1.2" stroke-linecap="square" d=""#)?;
        (near..=right).step_by(CELL).try_for_each(|x| write!(f, "M{x} {near}V{bottom}"))?;
        (near..=bottom).step_by(CELL).try_for_each(|y| write!(f, "M{near} {y}H{right}"))?;
        f.write_str(r#""/>"#)?;
        let mut stars = self.board.size().star_points().into_iter();
        stars.try_for_each(|star| self.disc(f, star, 4, format_args!(r#"fill="{INK}""#)))
    }

    fn coordinates(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const GAP: usize = CELL * 7 / 8;
        let (size, near, (right, bottom)) = (self.board.size(), self.margin(), self.corner());
        write!(f, r#"<g fill="{INK}" font-size="15">"#)?;
        for point in size.points().take(size.width()) {
            for y in [near - GAP, bottom + GAP] {
                text(f, (self.centre(point).0, y), format_args!(""), point.letter())?;
            }
        }
        for point in size.points().step_by(size.width()) {
            for x in [near - GAP, right + GAP] {
                text(f, (x, self.centre(point).1), format_args!(""), point.row() + 1)?;
            }
        }
        f.write_str("</g>")
    }

    fn stones(&self, f: &mut Formatter<'_>, color: Color) -> fmt::Result {
        let dead = self.count.map(Count::dead).unwrap_or_default();
        write!(f, r#"<g fill="{}" stroke="{INK}">"#, paint(color))?;
        for stone in self.board.stones(color) {
            let fading = if dead.contains(&stone) { r#"opacity=".4""# } else { "" };
            self.disc(f, stone, 19, format_args!("{fading}"))?;
        }
        f.write_str("</g>")
    }

    fn territory(&self, f: &mut Formatter<'_>, count: &Count) -> fmt::Result {
        for point in self.board.size().points() {
            if let (Some(owner), (x, y)) = (count.territory_at(point), self.centre(point)) {
                write!(f, r#"<path fill="{}" d="M{x} {y}m-7-7h14v14h-14z"/>"#, paint(owner))?;
            }
        }
        Ok(())
    }

    fn mark(&self, f: &mut Formatter<'_>, point: Point, mark: &Mark) -> fmt::Result {
        let (stone, (x, y)) = (self.board.stone_at(point), self.centre(point));
        let ink = stone.map_or(INK, |color| paint(color.opponent()));
        let verdict = |f: &mut Formatter<'_>, fill| {
            self.disc(
                f,
                point,
                12,
                format_args!(r##"fill="{fill}" stroke="#fff" stroke-width="2""##),
            )
        };
        let outline = match mark {
            Mark::Good => return verdict(f, "#1b7f3b"),
            Mark::Bad => return verdict(f, ACCENT),
            Mark::Label(label) => {
                if stone.is_none() {
                    self.disc(f, point, 14, format_args!(r#"fill="{WOOD}""#))?;
                }
                let size = if label.chars().count() > 2 { 17 } else { 22 };
                let style = format_args!(r#" fill="{ink}" font-size="{size}""#);
                return text(f, (x, y), style, Escaped(label));
            }
            Mark::Circle => "m-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
            Mark::Triangle => "m0-12l10.4 18h-20.8z",
            Mark::Square => "m-9-9h18v18h-18z",
            Mark::Cross => "m-9-9l18 18m0-18l-18 18",
        };
        write!(f, r#"<path fill="none" stroke="{ink}" stroke-width="3" d="M{x} {y}{outline}"/>"#)
    }

    fn arrow(&self, f: &mut Formatter<'_>, from: Point, to: Point) -> fmt::Result {
        let ((x, y), end) = (self.centre(from), self.centre(to));
        let (across, down) = (end.0 as f64 - x as f64, end.1 as f64 - y as f64);
        let (shaft, angle) = (libm::hypot(across, down) - 18.0, libm::atan2(down, across));
        write!(f, r##"<path fill="#1565c0" stroke="#fff" opacity=".85" "##)?;
        write!(f, r#"transform="translate({x} {y})rotate({:.1})" "#, angle.to_degrees())?;
        write!(f, r#"d="M0-3H{shaft:.1}v-7l18 10-18 10v-7H0z"/>"#)
    }

    fn disc(
        &self,
        f: &mut Formatter<'_>,
        point: Point,
        radius: usize,
        style: fmt::Arguments<'_>,
    ) -> fmt::Result {
        let (x, y) = self.centre(point);
        write!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#)
    }
}

/// The position's board with its last move.
impl<'a> From<&'a Position> for Svg<'a> {
    fn from(position: &'a Position) -> Self {
        Self::new(position.board()).with_last_move(position.last_stone())
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.corner().0 + self.margin(), self.corner().1 + self.margin());
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" "#)?;
        f.write_str(r#"role="img" font-family="sans-serif" text-anchor="middle">"#)?;
        write!(f, r#"<rect width="{width}" height="{height}" fill="{WOOD}"/>"#)?;
        self.grid(f)?;
        if self.has_coordinates {
            self.coordinates(f)?;
        }
        Color::ALL.into_iter().try_for_each(|color| self.stones(f, color))?;
        self.count.map_or(Ok(()), |count| self.territory(f, count))?;
        let is_bare = |&last: &Point| self.marks.iter().all(|(marked, _)| *marked != last);
        if let Some(last) = self.last_move.filter(is_bare)
            && let Some(color) = self.board.stone_at(last)
        {
            self.disc(f, last, 6, format_args!(r#"fill="{}""#, paint(color.opponent())))?;
        }
        self.marks.iter().try_for_each(|(point, mark)| self.mark(f, *point, mark))?;
        self.arrows.iter().try_for_each(|&(from, to)| self.arrow(f, from, to))?;
        f.write_str("</svg>")
    }
}

fn paint(color: Color) -> &'static str {
    ["#151515", "#fafafa"][color as usize]
}

fn text(
    f: &mut Formatter<'_>,
    (x, y): (usize, usize),
    style: fmt::Arguments<'_>,
    content: impl fmt::Display,
) -> fmt::Result {
    write!(f, r#"<text x="{x}" y="{y}" dy=".35em"{style}>{content}</text>"#)
}

/// Text that stays text in XML and in HTML.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' | '<' | '>' => write!(f, "&#{};", u32::from(character)),
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(character),
        })
    }
}
