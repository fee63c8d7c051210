//! The `gpu-preflight` command. The command line and its JSON output are the
//! interface; this library only exposes the program's entry point.

mod cli;
mod collect;
mod commands;
mod config;
mod error;
mod finding;
mod fix;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod judge;
mod matrix;
mod model;
mod parallel;
mod report;
mod resolve;
mod rules;
#[cfg(test)]
mod schemas;
mod source;
mod stored;

/// Runs the program on this process's arguments.
pub fn run() -> std::process::ExitCode {
    collect::run_as_child().unwrap_or_else(|| commands::run(cli::parse()))
}
