//! The `gpu-preflight` command. The command line and its JSON output are the
//! interface; this library only exposes the program's entry point.

mod collect;
mod error;
mod finding;
mod matrix;
mod model;
mod rules;
mod source;

/// Runs the program on this process's arguments.
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
