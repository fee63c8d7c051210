//! `diagnose`: a pasted traceback, log or report.

use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;

use crate::cli::DiagnoseArgs;
use crate::collect::paste;
use crate::error::{Error, Result};
use crate::matrix::Matrix;
use crate::source::SourceFile;

pub fn run(args: &DiagnoseArgs, matrix: &Matrix) -> Result<ExitCode> {
    let described = args.host.description().host(matrix)?;
    let file = match args.file.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => SourceFile::read(path)?,
        None => {
            if std::io::stdin().is_terminal() {
                eprintln!("Paste the text, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
            }
            SourceFile::from_reader(Path::new(""), "stdin".into(), std::io::stdin().lock())?
        }
    };
    if file.text.trim().is_empty() {
        return Err(Error::new(format!("{} is empty", file.name)).help(
            "errors go to standard error: try `docker logs NAME 2>&1 | gpu-preflight diagnose`",
        ));
    }
    let (subject, mut host) = paste::read(&file, matrix);
    if described.driver.is_some() {
        (host.driver, host.driver_cuda) = (described.driver, None);
    }
    if !described.gpus.is_empty() {
        host.gpus = described.gpus;
    }
    host.gpu_count = described.gpu_count;
    super::finish(&super::judge(vec![subject], host, matrix), &args.output)
}
