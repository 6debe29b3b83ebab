//! Who leads, by how much, and whose each point is likely to be.

use alloc::vec::Vec;

use common::Seed;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::SearchBot;
use crate::go::{Color, Point, Position, Size};

/// The playouts behind [`Estimate::of`].
const PLAYOUTS: u64 = 400;
/// A point is taken to be someone's from this ownership on, which is three games in four.
const LIKELY: f64 = 0.5;

/// How a game is likely to end, as a search sees it. It is a judgement, and
/// may improve between releases.
///
/// ```
/// use board_core::go::{Color, Estimate, sgf};
///
/// let file = b"(;SZ[7]KM[0.5]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][aa])";
/// let position = sgf::read(file).next().expect("one game")?.replay().into_position()?;
/// let estimate = Estimate::of(&position);
/// assert_eq!(estimate.leader(), Color::Black);
/// assert_eq!(estimate.owner("A7".parse()?), Some(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    size: Size,
    /// For each point in order.
    ownership: Vec<f32>,
    black_lead: f32,
}

impl Estimate {
    /// The estimate after a short search. The same position always gives the same one.
    pub fn of(position: &Position) -> Self {
        let bot = SearchBot::with_nodes(PLAYOUTS);
        bot.analyse(position, &mut Seed::new(0).chance()).estimate().clone()
    }

    pub(super) fn new(size: Size, ownership: impl Fn(Point) -> f32, black_lead: f32) -> Self {
        Self { size, ownership: size.points().map(ownership).collect(), black_lead }
    }

    /// The points by which Black is expected to win, komi included. Below 0, White leads.
    pub fn black_lead(&self) -> f64 {
        self.black_lead.into()
    }

    /// Who is expected to be ahead.
    pub fn leader(&self) -> Color {
        if self.black_lead > 0.0 { Color::Black } else { Color::White }
    }

    /// From 1 if `point` is sure to end as Black's to −1 if as White's. Off the board it is 0.
    pub fn ownership(&self, point: Point) -> f64 {
        match self.size.contains(point) {
            true => self.ownership[point.row() * self.size.width() + point.column()].into(),
            false => 0.0,
        }
    }

    /// Who gets `point` in three games out of four, if either does. Under a stone of the other
    /// colour, it means that the stone is likely to die.
    pub fn owner(&self, point: Point) -> Option<Color> {
        let is_owner = |color: &Color| f64::from(color.sign()) * self.ownership(point) >= LIKELY;
        Color::ALL.into_iter().find(is_owner)
    }
}

/// `black_lead` to a tenth of a point, and `ownership` in rows from the top, to a hundredth.
impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rounded = |value: f64, parts: f64| libm::round(value * parts) / parts + 0.0;
        let rows = self.size.rows().map(|row| row.map(|at| rounded(self.ownership(at), 100.0)));
        let mut estimate = serializer.serialize_struct("Estimate", 2)?;
        estimate.serialize_field("black_lead", &rounded(self.black_lead(), 10.0))?;
        estimate.serialize_field("ownership", &rows.map(Vec::from_iter).collect::<Vec<_>>())?;
        estimate.end()
    }
}
