//! `board chess`.

pub type Invocation = cli::Invocation<cli::NoFlags>;

pub const EXAMPLES: &str = "Examples:\n  board chess";

pub fn run(_: Invocation) -> cli::Result {
    Err(cli::Failure::Negative)
}
