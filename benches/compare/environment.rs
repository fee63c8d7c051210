//! `env` against PyTorch's own report on an environment.

use std::process::Command;

use crate::timing::{assert_reads_torch, measure, program, target};

pub fn compare() -> crate::Outcome {
    let prefix = std::env::var("BENCH_ENV")
        .map_err(|_| "set BENCH_ENV to a virtualenv with a CUDA torch")?;
    let env = || {
        let mut command = program();
        command.args(["env", &prefix]);
        command
    };
    assert_reads_torch(&mut env());
    let ours = measure("gpu-preflight env", 21, env);
    let theirs = measure("python -m torch.utils.collect_env", 3, || {
        let mut command = Command::new(format!("{prefix}/bin/python"));
        command.args(["-m", "torch.utils.collect_env"]);
        command
    });
    let ratio = theirs.time.div_duration_f64(ours.time);
    Ok(target(&format!("at least 50 times faster ({ratio:.0})"), ratio >= 50.0))
}
