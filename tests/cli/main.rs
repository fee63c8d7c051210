//! Runs the program as users do.

mod archives;
mod build_rules;
mod compose;
mod compose_differential;
mod compose_generator;
mod diagnose;
mod docker;
mod docker_files;
mod environment;
mod examples;
mod fix;
mod fixtures;
mod gpu;
mod host;
mod ladder;
mod live;
mod lookup;
mod matrix_data;
mod matrix_update;
mod recipe;
mod registry;
mod resolve;
mod rules_hardware;
mod rules_launch;
mod search;
mod support;
