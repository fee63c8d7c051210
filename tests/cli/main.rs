//! Runs the program as users do.

mod lookup;
mod support;
