//! `lint`: files only.

use std::process::ExitCode;

use crate::cli::LintArgs;
use crate::collect::compose::Project;
use crate::collect::images::Images;
use crate::collect::project;
use crate::collect::search::Search;
use crate::error::Result;
use crate::matrix::Matrix;

pub fn run(args: &LintArgs, matrix: &Matrix) -> Result<ExitCode> {
    let host = args.host.description().host(matrix)?;
    let registry = args.registry.then(|| Images::new(None, true, false));
    let collect = |project: &Project| {
        let project = &args.compose.selection.narrow(project);
        match &registry {
            Some(images) => images.project(project, matrix),
            None => project::collect(project, matrix, project::NO_LOOKUP),
        }
    };
    let search = Search { options: &args.compose.settings(), matrix, collect: &collect };
    let read = || Ok(super::judge_files(search.run(&args.paths)?, &host, matrix));
    match super::fix::run(&args.fixes, &read, matrix)? {
        Some(code) => Ok(code),
        None => super::finish(&read()?, &args.output),
    }
}
