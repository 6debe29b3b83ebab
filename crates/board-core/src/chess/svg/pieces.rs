//! The pieces, each drawn in a square of 60 units.

use crate::chess::piece::Role;

/// The outline of a piece, and the lines within it.
pub(super) const fn drawing(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "M16 52v-3c0-4 9-7 10-18h-5c0-3 2-4.5 4.5-5.5a7.5 7.5 0 1 1 9 0c2.5 1 4.5 2.5 4.5 5.5h-5c1 11 10 14 10 18v3z",
            "",
        ),
        Role::Knight => (
            "M15 52v-5h3c0-9 9-12 11-20c-3 3-6 3-9 5c-2 2-3 4-5 3c-3-1-6-3-5-6c2-4 6-8 8-13l4-3l-1-6l6 4l3-4l2 5c11 3 15 16 13 35h2v5z",
            "M21 47h21M21.5 19.5l1-1M34 17c5 4 7 12 7 23",
        ),
        Role::Bishop => (
            "M13 52c0-5 6-5 9-6l2-5c-5-3-7-8-5-13c2-5 5-9 9-13a3.7 3.7 0 1 1 4 0c4 4 7 8 9 13c2 5 0 10-5 13l2 5c3 1 9 1 9 6z",
            "M25.5 41h9M24 46h12M30 24v10M25.5 28.5h9",
        ),
        Role::Rook => (
            "M13 52v-6h3l4-5l1-17l-5-4v-10h7v4h4v-4h6v4h4v-4h7v10l-5 4l1 17l4 5h3v6z",
            "M23 24h14M22 41h16M18 46h24",
        ),
        Role::Queen => (
            "M14 52v-5l3-6l-8-21a3 3 0 1 1 2-1l9 13l-1-17a3 3 0 1 1 2.5-.5l5 16l2.3-18a3 3 0 1 1 2.4 0l2.3 18l5-16a3 3 0 1 1 2.5 .5l-1 17l9-13a3 3 0 1 1 2 1l-8 21l3 6v5z",
            "M19 41q11-3 22 0M17 47q13-3 26 0",
        ),
        Role::King => (
            "M15 52v-5l2-6c-6-5-10-10-8-15c3-6 11-5 16-2c0-3 1-5 3-6v-4h-4v-4h4v-4h4v4h4v4h-4v4c2 1 3 3 3 6c5-3 13-4 16 2c2 5-2 10-8 15l2 6v5z",
            "M19 41q11-3 22 0M18 47q12-3 24 0M26 25q4 4 4 13q0-9 4-13",
        ),
    }
}
