//! Runs the program as users do.

mod compose;
mod compose_differential;
mod compose_generator;
mod lookup;
mod support;
