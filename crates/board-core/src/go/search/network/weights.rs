//! The file of weights, read in place. All numbers are little-endian.
//!
//! It holds a first 3×3 convolution, then two convolutions and a pooling for each residual block,
//! then the heads for a point, and last a pooling whose outputs are the heads for the board.
//!
//! | Part | Holds |
//! |---|---|
//! | a convolution | `i8` weights by tap, four inputs, output and input; an `i32` bias, and then an `i32` scale, for each output |
//! | a pooling | `i16` weights by input and output |
//! | a head for a point | an `i16` weight for each channel, and an `i32` bias |

use core::array::from_fn;

/// The numbers that describe a point, in the input and in every layer.
pub const CHANNELS: usize = 32;
/// The inputs of a pooling: each channel's mean over the board, and then its maximum.
pub const POOLED: usize = 2 * CHANNELS;
/// The activation that stands for 1.
pub const ONE: i32 = 16;
/// The input of a pooling that stands for 1.
pub const POOLED_ONE: i32 = 256;
/// The largest activation. Two products of seven bits fit an `i16`, which AVX2 needs.
pub const CEILING: i32 = 127;
/// The fractional bits of a convolution's scales.
pub const SCALE_BITS: u32 = 16;
/// The weight of a head or a pooling that stands for 1.
pub const HEAD_ONE: i32 = 1024;
/// The heads for a point: the log odds of a move there, the log odds that the mover will own it,
/// and a correction of the lead.
pub const POINT_HEADS: usize = 3;
/// The points of lead that a correction of 1 at one point stands for.
pub const CORRECTION_UNIT: f32 = 1.0 / 16.0;

const KERNEL_BYTES: usize = 9 * CHANNELS * CHANNELS;
const CONVOLUTION_BYTES: usize = KERNEL_BYTES + 8 * CHANNELS;
const POOLING_BYTES: usize = 2 * POOLED * CHANNELS;
const BLOCK_BYTES: usize = 2 * CONVOLUTION_BYTES + POOLING_BYTES;
const HEAD_BYTES: usize = 2 * CHANNELS + 4;

/// A whole network.
#[derive(Clone, Copy, Debug)]
pub struct Weights<'a> {
    first: &'a [u8],
    blocks: &'a [[u8; BLOCK_BYTES]],
    heads: &'a [u8],
}

/// An output is `(bias + Σ weight × input) × scale`.
#[derive(Clone, Copy, Debug)]
pub struct Convolution<'a> {
    /// Each entry has the weights from four inputs to every output.
    pub kernel: &'a [[u8; 4 * CHANNELS]],
    /// By output.
    pub biases: [i32; CHANNELS],
    /// By output.
    pub scales: [i32; CHANNELS],
}

/// A residual block. The pooling reads what the first convolution gives, and adds to the biases
/// of the second, so that each point learns of the whole board.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    /// In the order in which they run.
    pub convolutions: [Convolution<'a>; 2],
    /// What passes between them from the whole board.
    pub pooling: Pooling<'a>,
}

/// A matrix from the [`POOLED`] numbers that sum up a board to [`CHANNELS`] outputs.
#[derive(Clone, Copy, Debug)]
pub struct Pooling<'a>(&'a [u8]);

/// One number for each point, from that point's channels alone.
#[derive(Clone, Copy, Debug)]
pub struct Head {
    /// By channel.
    pub weights: [i16; CHANNELS],
    /// In units of [`ONE`] × [`HEAD_ONE`].
    pub bias: i32,
}

impl<'a> Weights<'a> {
    /// The network in `bytes`, if they have the length of one.
    pub const fn new(bytes: &'a [u8]) -> Option<Self> {
        let Some((first, rest)) = bytes.split_at_checked(CONVOLUTION_BYTES) else { return None };
        let (blocks, heads) = rest.as_chunks();
        match heads.len() == POINT_HEADS * HEAD_BYTES + POOLING_BYTES {
            true => Some(Self { first, blocks, heads }),
            false => None,
        }
    }

    /// The convolution that reads the input.
    pub fn first(self) -> Convolution<'a> {
        Convolution::new(self.first)
    }

    /// From the input on.
    pub fn blocks(self) -> impl Iterator<Item = Block<'a>> {
        self.blocks.iter().map(|bytes| Block {
            convolutions: from_fn(|at| Convolution::new(&bytes[at * CONVOLUTION_BYTES..])),
            pooling: Pooling(&bytes[2 * CONVOLUTION_BYTES..]),
        })
    }

    /// In the order of [`POINT_HEADS`].
    pub fn point_heads(self) -> [Head; POINT_HEADS] {
        from_fn(|head| {
            let bytes = &self.heads[head * HEAD_BYTES..];
            Head {
                weights: from_fn(|at| i16::from_le_bytes(bytes.as_chunks().0[at])),
                bias: i32::from_le_bytes(bytes.as_chunks().0[CHANNELS / 2]),
            }
        })
    }

    /// Its first outputs are the log odds of a pass, a correction of the lead, the logarithm of the
    /// lead that gives odds of e to 1, and the logarithm of the lead's likely error.
    pub fn board_heads(self) -> Pooling<'a> {
        Pooling(&self.heads[POINT_HEADS * HEAD_BYTES..])
    }
}

impl<'a> Convolution<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let (kernel, rest) = bytes.split_at(KERNEL_BYTES);
        let number = |index: usize| i32::from_le_bytes(rest.as_chunks().0[index]);
        Self {
            kernel: kernel.as_chunks().0,
            biases: from_fn(number),
            scales: from_fn(|output| number(CHANNELS + output)),
        }
    }
}

impl Pooling<'_> {
    /// The weights from each input.
    #[inline]
    pub fn rows(self) -> impl Iterator<Item = [i16; CHANNELS]> {
        let rows = self.0.as_chunks::<{ 2 * CHANNELS }>().0.iter();
        rows.map(|row| from_fn(|at| i16::from_le_bytes([row[2 * at], row[2 * at + 1]])))
    }

    /// The outputs, in units of [`POOLED_ONE`] × [`HEAD_ONE`].
    pub(super) fn apply(self, inputs: &[i16; POOLED]) -> [i32; CHANNELS] {
        let mut sums = [0_i32; CHANNELS];
        for (row, &input) in self.rows().zip(inputs) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(i32::from(weight) * i32::from(input));
            }
        }
        sums
    }
}
