//! The two loops of the backward pass that take nearly all its time. They multiply bytes, as the
//! network itself does, which is four times as fast as multiplying floats.

use std::array::from_fn;

use board_core::go::training::{CHANNELS, Layout, ONE, TILE};

/// A kernel has a cell of outputs for each of nine taps and each input.
pub const KERNEL: usize = 9 * CHANNELS;

/// A number for each channel, aligned for vector loads.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Cell(pub [f32; CHANNELS]);

/// A byte for each channel.
pub type Bytes = [u8; CHANNELS];

/// Four bytes for each channel.
type Quads = [u32; CHANNELS];

/// The cells as one run of numbers. Compilers vectorise a loop over that, and not one over cells.
#[allow(unsafe_code)]
#[inline(always)]
pub fn flat(cells: &mut [Cell]) -> &mut [f32] {
    // SAFETY: a cell is its numbers, with no padding.
    unsafe { std::slice::from_raw_parts_mut(cells.as_mut_ptr().cast(), CHANNELS * cells.len()) }
}

impl Cell {
    #[inline(always)]
    pub fn add_scaled(&mut self, scale: f32, other: &Self) {
        for channel in 0..CHANNELS {
            self.0[channel] = scale.mul_add(other.0[channel], self.0[channel]);
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (one, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            lanes = from_fn(|lane| one[lane].mul_add(other[lane], lanes[lane]));
        }
        lanes.iter().sum()
    }

    /// The numbers that a point's activations stand for.
    #[inline(always)]
    pub fn of(activations: &Bytes) -> Self {
        let mut cell = Self::default();
        for (number, &activation) in cell.0.iter_mut().zip(activations) {
            *number = f32::from(activation) / ONE as f32;
        }
        cell
    }
}

/// The nearest signed byte. Adding this constant leaves a float no bits for a fraction.
#[inline(always)]
pub fn nearest_byte(value: f32) -> u8 {
    (value + 12_582_912.0).to_bits() as u8
}

#[inline(always)]
fn largest(values: &[f32]) -> f32 {
    // The sizes of floats sort as their bits do, and the maximum of integers vectorises.
    let mut largest = 0;
    for value in values {
        largest = value.abs().to_bits().max(largest);
    }
    f32::from_bits(largest).max(1e-20)
}

/// A kernel in bytes that carries slopes from a layer's outputs back to its inputs.
pub struct Reversed {
    rows: Vec<Quads>,
    /// Takes off what the 128 that is added to each slope contributes.
    offsets: [i32; CHANNELS],
    unit: f32,
}

impl Reversed {
    pub fn new(kernel: &[Cell]) -> Self {
        let (unit, mut offsets) = (largest(flat(&mut kernel.to_vec())) / 127.0, [0; CHANNELS]);
        let row = |row: usize| {
            let (tap, first) = (8 - 4 * row / CHANNELS, 4 * row % CHANNELS);
            from_fn(|input| {
                let weights = &kernel[tap * CHANNELS + input].0[first..];
                let bytes: [u8; 4] = from_fn(|at| nearest_byte(weights[at] / unit));
                offsets[input] -=
                    128 * bytes.iter().map(|&byte| i32::from(byte as i8)).sum::<i32>();
                u32::from_le_bytes(bytes)
            })
        };
        Self { rows: (0..KERNEL / 4).map(row).collect(), offsets, unit }
    }
}

/// The slopes of the loss by a layer's outputs, as bytes with 128 for 0.
pub struct Slopes {
    layout: Layout,
    cells: Vec<Bytes>,
    unit: f32,
}

impl Slopes {
    /// `dither` has numbers between −½ and ½. They make the rounding fair to small slopes.
    #[inline(always)]
    pub fn new(layout: Layout, slopes: &[f32], dither: &[f32]) -> Self {
        let unit = largest(slopes) / 126.0;
        let (mut cells, factor) = (vec![[0; CHANNELS]; layout.cells()], 1.0 / unit);
        for ((byte, slope), &dither) in cells.as_flattened_mut().iter_mut().zip(slopes).zip(dither)
        {
            *byte = nearest_byte(slope.mul_add(factor, dither)) ^ 128;
        }
        Self { layout, cells, unit }
    }

    /// Adds the slopes by the layer's inputs to `below`.
    #[inline(always)]
    pub fn carry_back<S: Sums>(&self, kernel: &Reversed, below: &mut [Cell]) {
        const GROUPS: usize = 3 * CHANNELS / 4;
        let tiles = below[self.layout.span()].as_chunks_mut::<TILE>().0;
        for (tile, cells) in tiles.iter_mut().enumerate() {
            let mut sums = [S::new(kernel.offsets); TILE];
            for (row, groups) in kernel.rows.as_chunks::<GROUPS>().0.iter().enumerate() {
                let window = &self.cells[tile * TILE + row * self.layout.stride()..][..TILE + 2];
                let fours = window.as_flattened().as_chunks().0;
                for group in 0..GROUPS {
                    let four = |at: usize| u32::from_le_bytes(fours[8 * at + group]);
                    add_products(&mut sums, four, &groups[group]);
                }
            }
            add_sums(cells, self.unit * kernel.unit, sums);
        }
    }

    /// Adds the slopes by the weights of the layer, whose input was `input`, to `kernel`.
    #[inline(always)]
    pub fn correlate<S: Sums>(&self, input: &[Bytes], kernel: &mut [Cell]) {
        // Each product takes a cell from each quarter of the board.
        let (span, margin) = (self.layout.span(), self.layout.margin());
        let quarter = span.len() / 4;
        let slopes = interleave(&self.cells[span], quarter, quarter, 0x8080_8080);
        let input = interleave(input, quarter, quarter + 2 * margin, 0);
        for (tile, cells) in kernel.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let (tap, first) = (tile * TILE / CHANNELS, tile % (CHANNELS / TILE) * TILE);
            let mut sums = [S::new([0; CHANNELS]); TILE];
            let offset = tap / 3 * self.layout.stride() + tap % 3;
            for (input, slope) in input[offset..].iter().zip(&slopes) {
                add_products(&mut sums, |at| input[first + at], slope);
            }
            add_sums(cells, self.unit / ONE as f32, sums);
        }
    }
}

/// So many cells, each joined with the three that follow at this `distance`.
#[inline(always)]
fn interleave(cells: &[Bytes], distance: usize, count: usize, flipped: u32) -> Vec<Quads> {
    let mut joined = vec![[0; CHANNELS]; count];
    let part = |part: usize| cells[part * distance..][..count].as_flattened();
    let (quads, a, b, c, d) = (joined.as_flattened_mut(), part(0), part(1), part(2), part(3));
    for ((((quad, &a), &b), &c), &d) in quads.iter_mut().zip(a).zip(b).zip(c).zip(d) {
        *quad =
            (u32::from(a) | u32::from(b) << 8 | u32::from(c) << 16 | u32::from(d) << 24) ^ flipped;
    }
    joined
}

/// Written out, so that the sums stay in registers.
#[inline(always)]
fn add_products<S: Sums>(sums: &mut [S; TILE], four: impl Fn(usize) -> u32, row: &Quads) {
    let [a, b, c, d, e, f, g, h] = sums;
    a.add(four(0), row);
    b.add(four(1), row);
    c.add(four(2), row);
    d.add(four(3), row);
    e.add(four(4), row);
    f.add(four(5), row);
    g.add(four(6), row);
    h.add(four(7), row);
}

#[inline(always)]
fn add_sums<S: Sums>(cells: &mut [Cell; TILE], unit: f32, sums: [S; TILE]) {
    for (cell, sums) in cells.iter_mut().zip(sums) {
        sums.add_to(cell, unit);
    }
}

/// A running sum for each channel.
pub trait Sums: Copy {
    fn new(start: [i32; CHANNELS]) -> Self;
    /// Adds the products of `four` unsigned bytes with each channel's four signed ones.
    fn add(&mut self, four: u32, row: &Quads);
    fn add_to(self, cell: &mut Cell, unit: f32);
}

impl Sums for [i32; CHANNELS] {
    #[inline(always)]
    fn new(start: Self) -> Self {
        start
    }

    #[inline(always)]
    fn add(&mut self, four: u32, row: &Quads) {
        for shift in [0, 8, 16, 24] {
            for (sum, signed) in self.iter_mut().zip(row) {
                *sum += i32::from((four >> shift) as u8) * i32::from((signed >> shift) as i8);
            }
        }
    }

    #[inline(always)]
    fn add_to(self, cell: &mut Cell, unit: f32) {
        cell.add_scaled(unit, &Cell(self.map(|sum| sum as f32)));
    }
}

/// Work that is compiled once for each kind of processor. Only what is inlined into it gains.
pub trait Work {
    type Output;
    fn run<S: Sums>(self) -> Self::Output;
}

/// Runs `work` with the widest vectors that this processor has.
pub fn run<W: Work>(work: W) -> W::Output {
    #[cfg(target_arch = "x86_64")]
    return x86::run(work);
    #[cfg(not(target_arch = "x86_64"))]
    work.run::<[i32; CHANNELS]>()
}

/// The same for work on floats alone.
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    struct Plain<F>(F);
    impl<T, F: FnOnce() -> T> Work for Plain<F> {
        type Output = T;
        #[inline(always)]
        fn run<S: Sums>(self) -> T {
            self.0()
        }
    }
    run(Plain(work))
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{CHANNELS, Cell, Quads, Sums, Work};

    pub fn run<W: Work>(work: W) -> W::Output {
        #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
        fn with_vnni<W: Work>(work: W) -> W::Output {
            work.run::<Vnni>()
        }
        #[target_feature(enable = "avx2,fma")]
        fn with_avx2<W: Work>(work: W) -> W::Output {
            work.run::<[i32; CHANNELS]>()
        }
        if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni") {
            // SAFETY: the features were just detected, and both imply AVX-512F.
            unsafe { with_vnni(work) }
        } else if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: the features were just detected.
            unsafe { with_avx2(work) }
        } else {
            work.run::<[i32; CHANNELS]>()
        }
    }

    /// Only `with_vnni` names this type, so its methods run only where their instructions exist.
    #[derive(Clone, Copy)]
    struct Vnni([__m512i; 2]);

    impl Sums for Vnni {
        #[inline(always)]
        fn new(start: [i32; CHANNELS]) -> Self {
            // SAFETY: here and below, both types are plain numbers of the same size.
            Self(unsafe { transmute::<[i32; CHANNELS], [__m512i; 2]>(start) })
        }

        #[inline(always)]
        fn add(&mut self, four: u32, row: &Quads) {
            // SAFETY: as above.
            unsafe {
                let four = _mm512_set1_epi32(four as i32);
                let row: [__m512i; 2] = transmute(*row);
                self.0[0] = _mm512_dpbusd_epi32(self.0[0], four, row[0]);
                self.0[1] = _mm512_dpbusd_epi32(self.0[1], four, row[1]);
            }
        }

        #[inline(always)]
        fn add_to(self, cell: &mut Cell, unit: f32) {
            // SAFETY: as above.
            unsafe {
                let unit = _mm512_set1_ps(unit);
                let [low, high]: [__m512; 2] = transmute(cell.0);
                let low = _mm512_fmadd_ps(_mm512_cvtepi32_ps(self.0[0]), unit, low);
                let high = _mm512_fmadd_ps(_mm512_cvtepi32_ps(self.0[1]), unit, high);
                cell.0 = transmute::<[__m512; 2], [f32; CHANNELS]>([low, high]);
            }
        }
    }
}
