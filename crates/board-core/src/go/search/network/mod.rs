//! A small residual network that guesses an expert's move and who will own each point.
//!
//! It runs in integers, so every processor gives the same answer. The `train_go` example makes
//! the weights, and the linker leaves them out of a program that never searches.

mod convolution;
pub(super) mod layout;
pub(super) mod planes;
pub(super) mod weights;
// Bare-metal targets have no vector registers.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

use alloc::{vec, vec::Vec};
use core::{array, mem};

use crate::go::{Board, Color, Point, Size, point::ByPoint};

use super::tactics::Ladders;
use convolution::{Cell, convolve};
use layout::Layout;
use planes::History;
use weights::{CHANNELS, Convolution, HEAD_ONE, Head, ONE, Weights};

/// Vector loads are quickest when they cross no cache line.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));
static WEIGHTS: Weights<'static> = Weights::new(&FILE.0).expect("the file holds a network");

/// The network, with room to work on one size of board.
pub(super) struct Network {
    size: Size,
    convolutions: Vec<Convolution<'static>>,
    ladders: Ladders,
    /// A block's input, what its first layer gives, and its output.
    cells: [Vec<Cell>; 3],
}

/// What the network makes of a position, for the player to move.
pub(super) struct Guess {
    mover: Color,
    /// The log odds of a move on each point, up to a constant.
    pub moves: ByPoint<f32>,
    /// The log odds that each point ends as the mover's.
    owners: ByPoint<f32>,
}

impl Network {
    pub fn new(board: &Board) -> Self {
        Self {
            size: board.size(),
            convolutions: WEIGHTS.convolutions().collect(),
            ladders: Ladders::new(board),
            cells: array::from_fn(|_| vec![[0; CHANNELS]; Layout::new(board.size()).cells()]),
        }
    }

    /// The mean of the guesses at up to eight `views` of the board, each turned another way.
    pub fn guess(&mut self, board: &Board, mover: Color, history: History, views: u32) -> Guess {
        let planes = planes::planes(board, mover, history, &mut self.ladders);
        let (mut moves, mut owners) = (ByPoint::filled(0.0), ByPoint::filled(0.0));
        let [move_head, _, owner_head] = WEIGHTS.heads();
        let unit = 1.0 / (ONE * HEAD_ONE * views as i32) as f32;
        for symmetry in 0..views {
            let layout = Layout::new(self.size).turned(symmetry);
            self.run(layout, &planes);
            for point in self.size.points() {
                let cell = &self.cells[0][layout.cell(point)];
                moves[point] += unit * read(&move_head, cell) as f32;
                owners[point] += unit * read(&owner_head, cell) as f32;
            }
        }
        Guess { mover, moves, owners }
    }

    /// Leaves the last layer's output in the first of `cells`.
    fn run(&mut self, layout: Layout, planes: &ByPoint<u32>) {
        let [input, middle, output] = &mut self.cells;
        for point in self.size.points() {
            middle[layout.cell(point)] = spread(planes[point]);
        }
        convolve(layout, &self.convolutions[0], middle, None, input);
        for [first, second] in self.convolutions[1..].as_chunks().0 {
            convolve(layout, first, input, None, middle);
            convolve(layout, second, middle, Some(input), output);
            mem::swap(input, output);
        }
    }
}

impl Guess {
    /// How likely `point` is to end as Black's, from 0 to 1.
    pub fn black_share(&self, point: Point) -> f32 {
        1.0 / (1.0 + libm::expf(-self.mover.sign() as f32 * self.owners[point]))
    }
}

/// A channel for each bit.
#[inline]
fn spread(planes: u32) -> Cell {
    array::from_fn(|bit| (planes >> bit & 1) as u8 * ONE as u8)
}

#[inline]
fn read(head: &Head, cell: &Cell) -> i32 {
    let products = head.weights.iter().zip(cell).map(|(&w, &x)| i32::from(w) * i32::from(x));
    products.fold(head.bias, i32::wrapping_add)
}
