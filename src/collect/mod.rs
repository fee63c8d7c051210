//! Collectors do the I/O and judge nothing.

pub mod archive;
mod cache;
pub mod compose;
pub mod described_host;
mod digest;
pub mod docker;
mod dockerfile;
pub mod elf;
pub mod environment;
pub mod host;
pub mod image_config;
pub mod images;
pub mod infer;
mod interrupt;
pub mod inventory;
pub mod live;
pub mod matrix_data;
pub mod oci;
pub mod paste;
mod patience;
mod progress;
pub mod project;
mod python;
mod recipe;
mod registry;
pub mod search;
mod shell;
pub mod smoke;
pub mod targets;
pub mod tree;
pub mod yaml;

/// The innermost error says what happened. The outer ones name layers, and may quote URLs.
fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

/// Does the work of one of our own child processes, if this process is one.
pub fn run_as_child() -> Option<std::process::ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    match (arguments.next()?.to_str()?, arguments.next()?) {
        (smoke::CHILD_ARGUMENT, plan) => smoke::run_child(&plan),
        (images::helper::CHILD_ARGUMENT, request) => images::helper::run_child(&request),
        _ => return None,
    }
    Some(std::process::ExitCode::SUCCESS)
}
