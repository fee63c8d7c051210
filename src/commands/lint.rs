//! `lint`: files only.

use std::path::Path;
use std::process::ExitCode;

use crate::cli::LintArgs;
use crate::collect::images::Images;
use crate::collect::{compose, project};
use crate::error::Result;
use crate::matrix::Matrix;

pub fn run(args: &LintArgs, matrix: &Matrix) -> Result<ExitCode> {
    let host = args.host.description().host(matrix)?;
    let folder = args.paths.first().map_or(Path::new("."), |path| path);
    let loaded = compose::load(folder, &args.compose.settings())?;
    let collected = if args.registry {
        Images::new(None, true, false).project(&loaded, matrix)
    } else {
        project::collect(&loaded, matrix, project::NO_LOOKUP)
    };
    let mut report = super::judge(collected.subjects, host, matrix);
    report.errors = collected.errors;
    super::finish(&report, &args.output)
}
