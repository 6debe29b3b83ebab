//! The 3×3 shapes of close fighting, as one bit for each ring that a point can have.

use crate::go::{Color, around::Around};

/// Each shape is three rows with the move at `*`. `X` is the mover and `O` the opponent; `x` and
/// `o` are that stone or none; `.` is empty, `#` the edge and `?` anything.
///
/// These are urgent for both sides, as the opponent's key point is one's own.
const FOR_EITHER: &[&[u8; 11]] = &[
    b"XO? .*. ?.?", // Hane, or extend from the contact.
    b"XOX x*. ?x?", // Hane at a stone that is flanked already.
    b"XOx X*. ?.?", // Turn at the head of a stone.
    b"XO? O*x ?x?", // Cut, or connect.
    b"?X? O*O ?xx", // Push through a jump, or answer the peep.
    b"?X? x*O ###", // Block on the first line.
    b"XO? O*X ###", // Cut on the first line.
    b"X.? O*? ###", // Crawl, or stop the crawl.
];

const FOR_THE_MOVER: &[&[u8; 11]] = &[
    b"XOO X*. ?.?", // Bend round a wall.
    b"?XO ?*? ###", // Descend to the edge.
    b"?OX o*x ###", // Hane under a stone.
];

/// Where the ring's points are in a shape's text.
const RING: [usize; 8] = [1, 6, 9, 4, 2, 10, 8, 0];

type Rings = [u64; 1 << 10];

static URGENT: [Rings; 2] = [rings_for(Color::Black), rings_for(Color::White)];

#[inline]
pub(super) fn is_urgent(around: Around, color: Color) -> bool {
    URGENT[color as usize][usize::from(around.0 / 64)] >> (around.0 % 64) & 1 == 1
}

const fn rings_for(color: Color) -> Rings {
    let mut rings = [0; _];
    add_shapes(&mut rings, FOR_EITHER, color);
    add_shapes(&mut rings, FOR_EITHER, color.opponent());
    add_shapes(&mut rings, FOR_THE_MOVER, color);
    rings
}

const fn add_shapes(rings: &mut Rings, shapes: &[&[u8; 11]], mover: Color) {
    let mut index = 0;
    while index < 8 * shapes.len() {
        let (fixed, free) = bits_of(shapes[index / 8], mover, index % 8);
        let mut chosen = free;
        loop {
            let ring = (fixed | chosen) as usize;
            rings[ring / 64] |= 1 << (ring % 64);
            if chosen == 0 {
                break;
            }
            chosen = (chosen - 1) & free;
        }
        index += 1;
    }
}

/// The bits that a shape sets and those that it leaves open, under one of the eight symmetries.
const fn bits_of(shape: &[u8; 11], mover: Color, symmetry: usize) -> (u16, u16) {
    const MIRRORED: [usize; 8] = [0, 3, 2, 1, 7, 6, 5, 4];
    let (ours, theirs) = (1 << mover as u16, 1 << mover.opponent() as u16);
    let (mut fixed, mut free, mut direction) = (0, 0, 0);
    while direction < 8 {
        let mirrored = if symmetry < 4 { direction } else { MIRRORED[direction] };
        let shift = 2 * (mirrored / 4 * 4 + (mirrored + symmetry) % 4);
        match shape[RING[direction]] {
            b'X' => fixed |= ours << shift,
            b'O' => fixed |= theirs << shift,
            b'#' => fixed |= 3 << shift,
            b'x' => free |= ours << shift,
            b'o' => free |= theirs << shift,
            b'?' => free |= 3 << shift,
            _ => {}
        }
        direction += 1;
    }
    (fixed, free)
}
