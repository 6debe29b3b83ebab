//! Who leads, by how much, and whose each point is likely to be.

use alloc::vec::Vec;

use common::Seed;
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{SearchBot, network::Guess, survey::Survey};
use crate::go::{Color, Point, Position, Size};

/// The playouts behind [`Estimate::of`].
const PLAYOUTS: u64 = 2_000;
/// A point is taken to be someone's from this ownership on, which is three games in four.
const LIKELY: f64 = 0.5;

/// How a game is likely to end, from the network's guess and from playouts. It is a judgement,
/// and may improve between releases.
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

    pub(super) fn new(position: &Position, guess: &Guess, survey: &Survey) -> Self {
        // The network has seen only 19×19, and playouts are at their best on small boards.
        let size = position.board().size();
        let trust = 0.5 * (size.area() as f32 / 361.0).min(1.0);
        let weight = (1.0 - trust) * survey.games() as f32 / (survey.games() as f32 + 2.0);
        let owned = |point| {
            let share = weight * survey.share(Color::Black, point)
                + (1.0 - weight) * guess.black_share(point);
            2.0 * share - 1.0
        };
        let ownership: Vec<_> = size.points().map(owned).collect();
        let black_lead = ownership.iter().sum::<f32>() - area_komi(position);
        Self { size, ownership, black_lead }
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

/// What Black's area must exceed White's by. Playouts count area. Territory differs from it by the
/// stones that each side has played, and the player to move may get one more of those.
pub(super) fn area_komi(position: &Position) -> f32 {
    let (rules, board) = (position.rules(), position.board());
    let played =
        |color: Color| (board.stones(color).count() + board.prisoners(color.opponent())) as f32;
    let extra = if rules.set().counts_prisoners() {
        played(Color::Black) - played(Color::White) + 0.25 * position.turn().sign() as f32
    } else {
        rules.set().compensation(position.handicap()) as f32
    };
    rules.komi().score().points() as f32 + extra
}
