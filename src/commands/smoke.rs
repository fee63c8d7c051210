//! `smoke`: the GPU proof alone.

use std::process::ExitCode;

use super::machine::{self, Survey};
use crate::cli::SmokeArgs;
use crate::collect::smoke::{self, View};
use crate::error::Result;
use crate::matrix::Matrix;
use crate::model::Host;

pub fn run(args: &SmokeArgs, matrix: &Matrix) -> Result<ExitCode> {
    let running = smoke::start(View::Shell, args.limit.duration())?;
    let survey = Survey::of_this_machine();
    let host = Host { smoke: Some(running.finish()), ..survey.finish(None) };
    super::finish(&super::judge(vec![machine::subject()], host, matrix), &args.output)
}
