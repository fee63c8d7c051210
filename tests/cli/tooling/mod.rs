//! The program as a Docker habit and as an installed tool.

mod client;
mod plugin;
mod shell;
mod up;
