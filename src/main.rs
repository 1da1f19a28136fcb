//! The `rpg-extreme` command.

fn main() -> std::process::ExitCode {
    rpg_extreme::main()
}
