//! `host`: this machine's driver, GPUs and engine.

use std::process::ExitCode;

use super::machine::{self, Survey};
use crate::cli::OutputOptions;
use crate::collect::docker::{Daemon, Locality};
use crate::error::Result;
use crate::matrix::Matrix;

pub fn run(output: &OutputOptions, matrix: &Matrix) -> Result<ExitCode> {
    let survey = Survey::of_this_machine();
    let engine = Daemon::connect().and_then(|daemon| daemon.engine());
    let (mut host, mut subject) = (survey.finish(None), machine::subject());
    match engine {
        Ok((_, Locality::Elsewhere(name))) => {
            subject
                .gaps
                .push(format!("Docker runs on another machine, {name}; run `host` there too"));
        }
        Ok((engine, _)) => host.engine = Some(engine),
        Err(error) => subject.gaps.push(error.message),
    }
    super::finish(&super::judge(vec![subject], host, matrix), output)
}
