//! 24 points, and tools to solve hands and grade answers.

fn main() -> std::process::ExitCode {
    cli::games::point24::main()
}
