//! The file of weights, read in place. All numbers are little-endian.
//!
//! It holds a first 3×3 convolution, two more for each residual block, and then the heads.
//!
//! | Part | Holds |
//! |---|---|
//! | a convolution | `i8` weights by tap, four inputs, output and input; an `i32` bias, and then an `i32` scale, for each output |
//! | a head | an `i16` weight for each channel, and an `i32` bias |

/// The numbers that describe a point, in the input and in every layer.
pub const CHANNELS: usize = 32;
/// The activation that stands for 1.
pub const ONE: i32 = 16;
/// The largest activation. Two products of seven bits fit an `i16`, which AVX2 needs.
pub const CEILING: i32 = 127;
/// The fractional bits of a convolution's scales.
pub const SCALE_BITS: u32 = 16;
/// The weight of a head that stands for 1.
pub const HEAD_ONE: i32 = 1024;
/// The mover's move, the reply to it, and who will own the point. The reply only helps training.
pub const HEADS: usize = 3;

const KERNEL_BYTES: usize = 9 * CHANNELS * CHANNELS;
const CONVOLUTION_BYTES: usize = KERNEL_BYTES + 8 * CHANNELS;
const HEAD_BYTES: usize = 2 * CHANNELS + 4;

/// A whole network.
#[derive(Clone, Copy, Debug)]
pub struct Weights<'a> {
    convolutions: &'a [[u8; CONVOLUTION_BYTES]],
    heads: &'a [[u8; HEAD_BYTES]],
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
        let (convolutions, rest) = bytes.as_chunks();
        if convolutions.len() % 2 == 0 || rest.len() != HEADS * HEAD_BYTES {
            return None;
        }
        Some(Self { convolutions, heads: rest.as_chunks().0 })
    }

    /// From the input on.
    pub fn convolutions(self) -> impl Iterator<Item = Convolution<'a>> {
        self.convolutions.iter().map(|bytes| {
            let (kernel, rest) = bytes.split_at(KERNEL_BYTES);
            let number = |index: usize| i32::from_le_bytes(rest.as_chunks().0[index]);
            Convolution {
                kernel: kernel.as_chunks().0,
                biases: core::array::from_fn(number),
                scales: core::array::from_fn(|output| number(CHANNELS + output)),
            }
        })
    }

    /// In the order of [`HEADS`].
    pub fn heads(self) -> [Head; HEADS] {
        core::array::from_fn(|head| {
            let bytes = &self.heads[head];
            Head {
                weights: core::array::from_fn(|at| i16::from_le_bytes(bytes.as_chunks().0[at])),
                bias: i32::from_le_bytes(bytes.as_chunks().0[CHANNELS / 2]),
            }
        })
    }
}
