//! Beetle, the dice game.

fn main() -> std::process::ExitCode {
    cli::games::beetle::main()
}
