//! The loop that all games share.

mod clock;
mod json;
mod request;
mod session;
mod text;
mod wording;

pub(crate) use json::state;
pub use wording::ending;
pub(crate) use wording::{forfeit, title};

use crate::{args::PlayArgs, failure::Result, files::Existing, front::Front, opening, out};
use session::Session;

pub(crate) fn run<F: Front>(args: &PlayArgs<F::Options, F::Flags>) -> Result {
    let mut table = opening::open_table::<F>(args)?;
    if out::is_json() || F::take_over(&mut table, &args.flags)?.is_continue() {
        let session = Session::<F>::new(&mut table, Existing::by_force(args.force));
        if out::is_json() { json::play(session) } else { text::play(session) }?;
    }
    F::leave(&table)?;
    match table.close(F::COMMAND) {
        Some(farewell) if out::is_interactive() => out::line(farewell),
        _ => Ok(()),
    }
}
