//! A small residual network that guesses the best move, the lead and who will own each point.
//!
//! It runs in integers, so every processor gives the same answer. The `train_go` example makes
//! the weights, and the linker leaves them out of a program that never searches.

mod convolution;
pub(super) mod layout;
pub(super) mod planes;
pub(super) mod trunk;
// Bare-metal targets have no vector registers.
#[cfg(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
))]
mod vector;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
)))]
mod vector {
    pub fn kernels() -> impl Iterator<Item = super::convolution::Kernel> {
        core::iter::empty()
    }
}
pub(super) mod weights;

use core::ops::Range;

use crate::go::{Board, Color, Point, point::ByPoint};

use super::tactics::Ladders;
use convolution::Cell;
use layout::Layout;
use planes::History;
use trunk::Trunk;
use weights::{CORRECTION_UNIT, HEAD_ONE, Head, ONE, POOLED_ONE, Weights};

/// All the ways to turn and mirror a board.
pub(super) const SYMMETRIES: Range<u32> = 0..8;

/// Vector loads are quickest when they cross no cache line.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));
static WEIGHTS: Weights<'static> = Weights::new(&FILE.0).expect("the file holds a network");

/// The network, with room to work on one size of board.
pub(super) struct Network {
    trunk: Trunk<'static>,
    ladders: Ladders,
}

/// What the network makes of a position, for the player to move.
pub(super) struct Guess {
    mover: Color,
    /// The log odds of a move on each point and of a pass, up to a constant.
    pub moves: ByPoint<f32>,
    pub pass: f32,
    /// From 1 for a point that will be the mover's to −1 for the opponent's.
    owners: ByPoint<f32>,
    /// The mover's area less the opponent's at the end of the game, before any komi.
    pub lead: f32,
    /// The lead, after the komi, that would give odds of e to 1 of winning.
    pub spread: f32,
    /// The points by which `lead` is likely to be wrong.
    pub error: f32,
}

impl Network {
    pub fn new(board: &Board) -> Self {
        Self { trunk: Trunk::new(WEIGHTS), ladders: Ladders::new(board) }
    }

    /// The mean of the guesses at the board under each of these `symmetries`.
    pub fn guess(
        &mut self,
        board: &Board,
        mover: Color,
        history: History,
        symmetries: Range<u32>,
    ) -> Guess {
        let (size, planes) =
            (board.size(), planes::planes(board, mover, history, &mut self.ladders));
        let (mut moves, mut owners) = (ByPoint::filled(0.0), ByPoint::filled(0.0));
        let (mut lead, mut whole) = (0.0, [0.0; 4]);
        let [move_head, owner_head, lead_head] = WEIGHTS.point_heads();
        let share = 1.0 / symmetries.len() as f32;
        for symmetry in symmetries {
            let layout = Layout::new(size).turned(symmetry);
            let input = size.points().map(|point| (layout.cell(point), planes[point]));
            let cells = self.trunk.run(layout, input, |_| {});
            for point in size.points() {
                let cell = &cells[layout.cell(point)];
                let owner = 2.0 / (1.0 + libm::expf(-read(&owner_head, cell))) - 1.0;
                moves[point] += share * read(&move_head, cell);
                owners[point] += share * owner;
                lead += share * (owner + CORRECTION_UNIT * read(&lead_head, cell));
            }
            let outputs = WEIGHTS.board_heads().apply(&trunk::pool(layout, cells));
            for (mean, output) in whole.iter_mut().zip(outputs) {
                *mean += share * output as f32 / (POOLED_ONE * HEAD_ONE) as f32;
            }
        }
        let [pass, correction, spread, error] = whole;
        let most = size.area() as f32;
        let [spread, error] = [spread, error].map(|log| libm::expf(log).clamp(0.1, most));
        let lead = (lead + correction).clamp(-most, most);
        Guess { mover, moves, pass, owners, lead, spread, error }
    }
}

impl Guess {
    /// From 1 if `point` is sure to end as Black's to −1 if as White's.
    #[inline]
    pub fn ownership(&self, point: Point) -> f32 {
        self.mover.sign() as f32 * self.owners[point]
    }

    /// How likely `point` is to end as Black's, from 0 to 1.
    pub fn black_share(&self, point: Point) -> f32 {
        0.5 + 0.5 * self.ownership(point)
    }
}

#[inline]
fn read(head: &Head, cell: &Cell) -> f32 {
    let products = head.weights.iter().zip(cell).map(|(&w, &x)| i32::from(w) * i32::from(x));
    products.fold(head.bias, i32::wrapping_add) as f32 / (ONE * HEAD_ONE) as f32
}
