//! A look at a local image against starting it to import torch.

use std::process::Command;

use crate::timing::{assert_reads_torch, measure, program, target};

pub fn compare() -> crate::Outcome {
    let image = std::env::var("BENCH_IMAGE")
        .map_err(|_| "set BENCH_IMAGE to a local image of 5 GB or more with torch")?;
    let scratch = tempfile::tempdir().expect("no temporary folder");
    let (cache, archive) = (scratch.path().join("cache"), scratch.path().join("image.tar"));
    let look = |what: &str, is_first: bool| {
        is_first.then(|| std::fs::remove_dir_all(&cache));
        let mut command = program();
        command.args(["image", what, "--offline"]).env("GPU_PREFLIGHT_CACHE_DIR", &cache);
        command
    };
    assert_reads_torch(&mut look(&image, true));
    let first = measure("gpu-preflight image, first look", 5, || look(&image, true));
    let cached = measure("gpu-preflight image, cached", 21, || look(&image, false));
    let theirs = measure("docker run IMAGE python -c 'import torch'", 3, || {
        let mut command = Command::new("docker");
        command.args(["run", "--rm", "--network=none", &image, "python", "-c", "import torch"]);
        command
    });
    let saved = Command::new("docker").args(["save", &image, "--output"]).arg(&archive).status();
    assert!(saved.is_ok_and(|status| status.success()), "docker save failed");
    let streamed =
        measure("gpu-preflight image ARCHIVE", 1, || look(&archive.to_string_lossy(), true));

    let ratio = theirs.time.div_duration_f64(first.time);
    let peak = first.peak_megabytes.max(streamed.peak_megabytes);
    Ok(target(&format!("a first look is faster ({ratio:.1} times)"), ratio > 1.0)
        & target("a cached look takes under 50 ms", cached.time.as_millis() < 50)
        & target("memory stays under 100 MB", peak < 100.0))
}
