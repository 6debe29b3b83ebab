//! Pac-Man with a health bar.

fn main() -> std::process::ExitCode {
    cli::games::pacman::main()
}
