//! Chess and Go.

fn main() -> std::process::ExitCode {
    cli::games::board::main()
}
