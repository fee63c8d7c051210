//! `lint`: files only.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::policy::Policy;
use crate::cli::LintArgs;
use crate::collect::compose::Project;
use crate::collect::images::Images;
use crate::collect::project;
use crate::collect::search::Search;
use crate::config::Coverage;
use crate::error::Result;
use crate::matrix::Matrix;
use crate::report::Format;
use crate::source::paths;

pub fn run(args: &LintArgs, matrix: &Matrix) -> Result<ExitCode> {
    let mut policy = Policy::load(&args.settings, args.paths.iter().chain(args.compose.places()))?;
    // `up` is about this machine, not the fleet.
    let is_for_up = args.output.silent_if_passing;
    let usual = if is_for_up { &[][..] } else { &policy.settings.targets };
    let fleet = args.host.fleet(usual, matrix)?;

    let registry = args.registry.then(|| Images::new(None, true, false));
    let collect = |project: &Project| {
        let project = args.compose.selection.narrow(project);
        match &registry {
            Some(images) => images.project(&project, matrix),
            None => project::collect(&project, matrix, project::NO_LOOKUP),
        }
    };
    let (options, excluded) = (&args.compose.settings(), &policy.settings.excluded.clone());
    let search = Search { options, matrix, collect: &collect, excluded };
    let read = |only: Option<&[PathBuf]>| {
        let collected =
            only.map_or_else(|| search.run(&args.paths), |files| Ok(search.again(files)))?;
        Ok(super::judge_files(collected, fleet.clone(), matrix))
    };
    if let Some(code) = super::fix::run(&args.fixes, &read, &policy.settings, matrix)? {
        return Ok(code);
    }
    let mut report = read(None)?;
    if is_for_up {
        let excuse = || ("`up`".to_owned(), Some("its `check` decides this".to_owned()));
        report.ignore(|_, finding| super::up::is_left_to_check(finding.rule).then(excuse));
    }
    let coverage = (!is_for_up).then(|| coverage(args, &policy.settings.root));
    policy.apply(&mut report, coverage)?;
    if matches!(args.output.format, Format::Json | Format::Sarif) {
        crate::fix::attach_cures(&mut report, &read, matrix);
    }
    policy.finish(&report, &args.output)
}

fn coverage(args: &LintArgs, root: &Path) -> Coverage {
    match &args.paths[..] {
        _ if args.compose.places().next().is_some() => Coverage::SomeFiles,
        [] if paths::absolute(Path::new(".")) == root => Coverage::Project,
        named if named.iter().any(|path| root.starts_with(paths::absolute(path))) => {
            Coverage::Everything
        }
        _ => Coverage::SomeFiles,
    }
}
