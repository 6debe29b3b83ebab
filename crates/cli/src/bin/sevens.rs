//! Sevens, the card game.

fn main() -> std::process::ExitCode {
    cli::games::sevens::main()
}
