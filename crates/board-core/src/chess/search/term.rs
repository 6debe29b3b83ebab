/// One thing that the evaluation counts, in one or more grades.
#[derive(Debug)]
pub struct Term {
    /// How the tuner tells terms apart.
    pub name: &'static str,
    /// For each grade, its worth in centipawns in the middlegame and in the endgame.
    pub weights: &'static [(i16, i16)],
}

/// Declares each term as a constant that knows its own name.
macro_rules! terms {
    ($($name:ident = $weights:expr;)*) => {
        $(pub const $name: Term = Term { name: stringify!($name), weights: &$weights };)*
    };
}

pub(super) use terms;
