//! `env`: a virtualenv, a conda environment or a Python prefix.

use std::process::ExitCode;

use super::machine::Survey;
use super::policy::Policy;
use crate::cli::EnvArgs;
use crate::collect::environment;
use crate::error::Result;
use crate::matrix::Matrix;

pub fn run(args: &EnvArgs, matrix: &Matrix) -> Result<ExitCode> {
    let policy = Policy::load(&args.settings, None)?;
    let survey = Survey::start(&args.host, matrix)?;
    let subject = environment::read(args.path.as_deref())?;
    policy.conclude(super::judge(vec![subject], survey.finish(None), matrix), &args.output)
}
