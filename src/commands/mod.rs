//! Each command wires collectors to the rules and a reporter.

mod check;
mod container;
mod diagnose;
mod env;
mod explain;
mod fix;
mod host;
mod image;
mod lint;
mod machine;
mod matrix_show;
mod matrix_update;
mod resolve;
mod smoke;
mod tooling;
mod up;

use std::collections::BTreeSet;
use std::io::Write;
use std::process::ExitCode;

use crate::cli::{Cli, Command, MatrixCommand, OutputOptions};
use crate::collect::project::Collected;
use crate::collect::{infer, matrix_data};
use crate::error::{Error, Result};
use crate::matrix::Matrix;
use crate::model::{Host, Subject};
use crate::report::{self, Report};
use crate::rules::{self, Context};

const FINDINGS: u8 = 1;
const COULD_NOT_DO_THE_JOB: u8 = 2;

pub fn run(Cli { command, data }: Cli) -> ExitCode {
    let outcome = matrix_data::load(data.pinned(), data.overlay(), notice).and_then(|matrix| {
        let outcome = dispatch(command, &matrix);
        matrix_data::report_fallbacks(&matrix, notice);
        outcome
    });
    outcome.unwrap_or_else(|error| {
        complain(&error);
        ExitCode::from(COULD_NOT_DO_THE_JOB)
    })
}

fn dispatch(command: Command, matrix: &Matrix) -> Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(&args, matrix),
        Command::Up(args) => up::run(*args, matrix),
        Command::Image(args) => image::run(&args, matrix),
        Command::Container(args) => container::run(&args, matrix),
        Command::Env(args) => env::run(&args, matrix),
        Command::Host(output) => host::run(&output, matrix),
        Command::Smoke(args) => smoke::run(&args, matrix),
        Command::Diagnose(args) => diagnose::run(&args, matrix),
        Command::Lint(args) => lint::run(&args, matrix),
        Command::Matrix(MatrixCommand::Show(args)) => matrix_show::run(&args, matrix),
        Command::Matrix(MatrixCommand::Resolve(args)) => resolve::run(&args, matrix),
        Command::Matrix(MatrixCommand::Export) => matrix_update::export(matrix),
        Command::Matrix(MatrixCommand::Update { from }) => matrix_update::run(&from),
        Command::Explain { rule } => explain::run(rule.as_deref()),
        Command::Completions { shell } => tooling::completions(shell),
        Command::Man => tooling::man(),
        Command::PluginMetadata => tooling::plugin_metadata(),
        Command::PluginCompletions { words } => tooling::plugin_completions(&words),
    }
}

/// Fills in what the matrix implies, and runs every rule on every subject.
fn judge(mut subjects: Vec<Subject>, mut host: Host, matrix: &Matrix) -> Report {
    infer::host(&mut host, matrix);
    infer::subjects(&mut subjects, matrix);
    let mut said = BTreeSet::new();
    let judge_one = |subject: Subject| {
        let cx = Context { subject: &subject, host: &host, matrix };
        let mut judgement = rules::judge(&cx);
        let unknown = rules::newer_than_the_data(&cx).into_iter();
        judgement.skipped.extend(unknown.filter(|entry| said.insert(entry.reason.clone())));
        report::Judged { subject, judgement }
    };
    let subjects = subjects.into_iter().map(judge_one).collect();
    Report { subjects, host, errors: Vec::new(), matrix: matrix.manifest().clone() }
}

fn judge_files(collected: Collected, host: &Host, matrix: &Matrix) -> Report {
    Report { errors: collected.errors, ..judge(collected.subjects, host.clone(), matrix) }
}

/// Prints the report, then the inputs that could not be read.
fn finish(report: &Report, output: &OutputOptions) -> Result<ExitCode> {
    let fails = report.findings().any(|finding| output.fail_on.is_reached_by(finding.severity));
    if output.silent_if_passing && !fails && report.errors.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    // A program that asked for a format gets its document whatever happened.
    if report.errors.is_empty()
        || !report.subjects.is_empty()
        || output.format != report::Format::Human
    {
        print(&output.format.render(report))?;
    }
    report.errors.iter().for_each(complain);
    Ok(if !report.errors.is_empty() {
        ExitCode::from(COULD_NOT_DO_THE_JOB)
    } else if fails {
        ExitCode::from(FINDINGS)
    } else {
        ExitCode::SUCCESS
    })
}

/// Colour is dropped unless a terminal wants it. A closed pipe ends quietly.
fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

fn complain(error: &Error) {
    // With standard error gone too, the exit code is all that is left to say it.
    let _ = writeln!(anstream::stderr(), "{}", report::render_error(error));
}

fn notice(text: &str) {
    let _ = writeln!(anstream::stderr(), "note: {}", report::shown(text));
}
