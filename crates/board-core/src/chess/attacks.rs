//! The squares that each piece attacks.
//!
//! ```
//! use board_core::chess::{Bitboard, Square, attacks};
//!
//! // A slider's attacks stop at the first piece in the way, and include it.
//! let in_the_way = Bitboard::of(Square::C3);
//! assert!(attacks::bishop(Square::A1, in_the_way).into_iter().eq([Square::B2, Square::C3]));
//! ```

// Sliding pieces use "kindergarten bitboards": a multiplication gathers the six inner squares of
// one line into an index. The tables take 10 KiB, so they stay in the first-level cache and are
// cheap to build at compile time.

use super::{
    bitboard::Bitboard,
    cpu,
    piece::{Color, Piece, Role},
    square::Square,
};

const A_FILE: u64 = Bitboard::file_of(Square::A1).bits();
const B_FILE: u64 = Bitboard::file_of(Square::B1).bits();
/// The multiplier that gives the table index for a rook's file. Multiplying the a-file by this
/// bitboard, the diagonal from c7 to h2, moves the squares a2 to a7 into the top six bits.
const C7_TO_H2: u64 = 0x0004_0810_2040_8000;

/// Builds an array at compile time, where `array::from_fn` is not available.
macro_rules! table {
    ($index:ident in ..$len:literal => $entry:expr, $blank:expr) => {{
        let (mut table, mut $index) = ([$blank; $len], 0);
        while $index < $len {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

/// The squares from `from` in one direction, up to and including the first that is occupied.
const fn ray(from: usize, files: i8, ranks: i8, occupied: u64) -> u64 {
    let (mut square, mut ray) = (Square::wrapping(from as u32), 0);
    while let Some(next) = square.offset(files, ranks) {
        ray |= Bitboard::of(next).bits();
        if ray & occupied != 0 {
            break;
        }
        square = next;
    }
    ray
}

const fn both_ways(from: usize, files: i8, ranks: i8, occupied: u64) -> u64 {
    ray(from, files, ranks, occupied) | ray(from, -files, -ranks, occupied)
}

/// The occupied squares among a2 to a7 that give this table index.
const fn file_with_index(index: usize) -> u64 {
    let (mut occupied, mut bit) = (0, 0);
    while bit < 6 {
        occupied |= (index as u64 >> bit & 1) << (8 * (bit + 1));
        bit += 1;
    }
    occupied
}

/// The lines through one square, without the square itself.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lines {
    diagonal: u64,
    antidiagonal: u64,
    rank: u64,
    file: u64,
}

impl Lines {
    const fn through(square: usize) -> Self {
        Self {
            diagonal: both_ways(square, 1, 1, 0),
            antidiagonal: both_ways(square, 1, -1, 0),
            rank: both_ways(square, 1, 0, 0),
            file: both_ways(square, 0, 1, 0),
        }
    }
}

static LINES: [Lines; 64] = table!(square in ..64 => Lines::through(square), Lines::through(0));

/// The files that a slider reaches, by its own file and the index of its line's occupied squares.
static FILES_REACHED: [[u64; 64]; 8] = table!(
    file in ..8 => table!(index in ..64 => both_ways(file, 1, 0, (index as u64) << 1) * A_FILE, 0),
    [0; 64]
);

/// The ranks that a slider reaches, by its own rank and the index of its file's occupied squares.
static RANKS_REACHED: [[u64; 64]; 8] = table!(
    rank in ..8 => table!(index in ..64 => both_ways(8 * rank, 0, 1, file_with_index(index)) * 0xff, 0),
    [0; 64]
);

static KNIGHT: [Bitboard; 64] =
    table!(square in ..64 => knights(Bitboard::from_bits(1 << square)), Bitboard::EMPTY);

static KING: [u64; 64] = table!(
    square in ..64 => both_ways(square, 1, 0, !0)
        | both_ways(square, 0, 1, !0)
        | both_ways(square, 1, 1, !0)
        | both_ways(square, 1, -1, !0),
    0
);

/// The attacks along a line that has one square on each file.
#[inline(always)]
fn along(line: u64, from: Square, occupied: Bitboard) -> u64 {
    let index = (occupied.bits() & line).wrapping_mul(B_FILE) >> 58;
    FILES_REACHED[from.file() as usize][index as usize] & line
}

/// What a bishop on `from` attacks when `occupied` squares block it.
#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    Bitboard::from_bits(
        along(lines.diagonal, from, occupied) | along(lines.antidiagonal, from, occupied),
    )
}

/// What a rook on `from` attacks when `occupied` squares block it.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let lines = &LINES[from.index()];
    let index = (occupied.bits() >> from.file() & A_FILE).wrapping_mul(C7_TO_H2) >> 58;
    let on_file = RANKS_REACHED[from.rank() as usize][index as usize] & lines.file;
    Bitboard::from_bits(on_file | along(lines.rank, from, occupied))
}

/// What a queen on `from` attacks when `occupied` squares block it.
#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What a knight on `from` attacks.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

/// What a king on `from` attacks.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard::from_bits(KING[from.index()])
}

/// What `color`'s pawns on these squares attack.
#[inline(always)]
pub fn pawns(color: Color, from: Bitboard) -> Bitboard {
    (from.west() | from.east()).forward(color)
}

/// What `piece` on `from` attacks when `occupied` squares block it.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role() {
        Role::Pawn => pawns(piece.color(), Bitboard::of(from)),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// What knights on these squares attack.
#[inline(always)]
pub(super) const fn knights(from: Bitboard) -> Bitboard {
    let one_file = from.west().bits() | from.east().bits();
    let two_files = from.west().west().bits() | from.east().east().bits();
    Bitboard::from_bits(one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8)
}

/// What kings on these squares attack.
#[inline(always)]
pub(super) fn kings(from: Bitboard) -> Bitboard {
    let beside = from.west() | from.east();
    beside | (from | beside).forward(Color::White) | (from | beside).forward(Color::Black)
}

/// What all these sliders attack when `occupied` squares block them.
#[inline(always)]
pub(super) fn sliders(straight: Bitboard, diagonal: Bitboard, occupied: Bitboard) -> Bitboard {
    match cpu::fill_rays(straight.bits(), diagonal.bits(), occupied.bits()) {
        Some(bits) => Bitboard::from_bits(bits),
        None => each_slider(straight, diagonal, occupied),
    }
}

#[inline(always)]
fn each_slider(straight: Bitboard, diagonal: Bitboard, occupied: Bitboard) -> Bitboard {
    let mut attacked = Bitboard::EMPTY;
    for from in straight {
        attacked |= rook(from, occupied);
    }
    for from in diagonal {
        attacked |= bishop(from, occupied);
    }
    attacked
}

/// The two diagonals through a square: the one that `color`'s pawns follow when they capture
/// toward the a-file, and then the other.
#[inline(always)]
pub(super) fn diagonals(from: Square, color: Color) -> [Bitboard; 2] {
    let Lines { diagonal, antidiagonal, .. } = LINES[from.index()];
    let (rising, falling) = (Bitboard::from_bits(diagonal), Bitboard::from_bits(antidiagonal));
    if color == Color::White { [falling, rising] } else { [rising, falling] }
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(super) fn straights(from: Square) -> Bitboard {
    let lines = &LINES[from.index()];
    Bitboard::from_bits(lines.rank | lines.file)
}

/// What a bishop, a rook and a king attack on an empty board.
pub(super) const fn on_empty_board(from: Square) -> [u64; 3] {
    let Lines { diagonal, antidiagonal, rank, file } = LINES[from.index()];
    [diagonal | antidiagonal, rank | file, KING[from.index()]]
}

/// The line from edge to edge through both squares, without `from`; empty if there is none.
#[inline(always)]
pub(super) fn line(from: Square, through: Square) -> Bitboard {
    let Lines { diagonal, antidiagonal, rank, file } = LINES[from.index()];
    let if_through = |line: u64| if line >> through.index() & 1 != 0 { line } else { 0 };
    Bitboard::from_bits(
        if_through(diagonal) | if_through(antidiagonal) | if_through(rank) | if_through(file),
    )
}

/// The squares strictly between two that share a line; empty if they do not.
#[inline(always)]
pub(super) fn between(one: Square, other: Square) -> Bitboard {
    Bitboard::from_bits(BETWEEN[one.index()][other.index()])
}

static BETWEEN: [[u64; 64]; 64] = table!(
    one in ..64 => table!(other in ..64 => {
        let (a, b) = (&LINES[one], &LINES[other]);
        let shared = a.diagonal & b.diagonal
            | a.antidiagonal & b.antidiagonal
            | a.rank & b.rank
            | a.file & b.file;
        shared & (!0 << one ^ !0 << other)
    }, 0),
    [0; 64]
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_stop_where_a_walk_along_each_ray_stops() {
        let mut rng = common::Seed::new(1).chance();
        for _ in 0..500 {
            let bits = rng.next_u64() & rng.next_u64();
            let occupied = Bitboard::from_bits(bits);
            for from in Square::all() {
                let walk = |files, ranks| both_ways(from.index(), files, ranks, bits);
                assert_eq!(rook(from, occupied).bits(), walk(1, 0) | walk(0, 1));
                assert_eq!(bishop(from, occupied).bits(), walk(1, 1) | walk(1, -1));
            }
        }
    }

    #[test]
    fn sliders_attack_together_what_they_attack_one_by_one() {
        let mut rng = common::Seed::new(1).chance();
        let mut sparse =
            |draws| Bitboard::from_bits((0..draws).fold(!0, |all, _| all & rng.next_u64()));
        for _ in 0..5_000 {
            let (straight, diagonal, occupied) = (sparse(5), sparse(5), sparse(2));
            let occupied = occupied | straight | diagonal;
            let wanted = each_slider(straight, diagonal, occupied);
            assert_eq!(sliders(straight, diagonal, occupied), wanted);
        }
    }

    #[test]
    fn only_aligned_squares_have_squares_between_them() {
        assert!(between(Square::F4, Square::C1).into_iter().eq([Square::D2, Square::E3]));
        assert!(between(Square::A1, Square::A2).is_empty());
        assert!(between(Square::A1, Square::C2).is_empty());
    }
}
