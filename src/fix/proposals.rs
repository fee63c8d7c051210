//! The edits that might cure a finding, the smallest first. None is trusted until it is tried.

use super::edit::Edit;
use super::{Fix, compose_edits, version_edits};
use crate::finding::Finding;
use crate::model::{DroppedShmSize, Fact, GIB, MIB, Obstacle, Provider, Quirk};
use crate::rules::{Context, advice};

/// How many other builds of torch are tried.
const TORCH_TRIES: usize = 60;

pub fn for_finding(finding: &Finding, cx: &Context) -> Vec<Fix> {
    let (stack, matrix) = (&cx.subject.stack, cx.matrix);
    let torch = || -> Vec<_> {
        let choices =
            advice::fitting_torches(cx, stack.python.as_deref()).into_iter().take(TORCH_TRIES);
        choices.filter_map(|choice| version_edits::retarget(stack, &choice, matrix)).collect()
    };
    let base = || version_edits::retag_cuda(stack, matrix);
    // The packages, other than torch, that the finding points at.
    let named = || -> Vec<_> {
        let is_cited = |name: &&String| *name != "torch" && finding.message.contains(name.as_str());
        let mut names: Vec<_> =
            stack.recipe.asked.iter().map(|asked| &asked.name).filter(is_cited).collect();
        names.dedup();
        names.into_iter().flat_map(|name| version_edits::repin(stack, name, matrix)).collect()
    };
    match finding.rule {
        "shm-too-small" | "shm-ineffective" | "shm-exceeds-memory" => shared_memory(cx),
        "gpu-request-invalid" => requests(cx),
        "gpu-not-requested" => grant_gpu(cx),
        "gpu-hidden" => unhide(cx).into_iter().collect(),
        "driver-capability-missing" => capabilities(cx).into_iter().collect(),
        "library-shadowed" => [off_the_path(cx), torch()].concat(),
        "image-tag-removed" | "image-requirement-unmet" => [base(), torch()].concat(),
        "build-not-published" => [published_elsewhere(cx), named(), torch()].concat(),
        "driver-too-old" | "gpu-arch-unsupported" | "ptx-jit-only" | "cpu-only-build" => {
            [torch(), base(), named()].concat()
        }
        "companion-mismatch" | "build-replaced" => [torch(), named()].concat(),
        "toolkit-mismatch" | "cudnn-mismatch" => [base(), named(), torch()].concat(),
        "numpy-abi" => [version_edits::add_requirement(stack, "numpy<2"), named()].concat(),
        "known-issue"
            if stack.recipe.quirks.iter().any(|quirk| quirk.value == Quirk::MklUnpinned) =>
        {
            [version_edits::add_requirement(stack, "mkl<2024.1"), torch()].concat()
        }
        "known-issue" => torch(),
        _ => Vec::new(),
    }
}

/// Replaces a scalar, inside its quotes if it has any.
fn set<T>(value: &Fact<T>, new: &str) -> Option<Edit> {
    let span = value
        .written_at
        .as_ref()
        .or(value.origin.span())
        .filter(|span| !span.text().contains('$'))?;
    let old = span.text().trim_matches(['"', '\'']);
    let old = old.split_once('=').map_or(old, |(_, value)| value);
    let start = span.range.start
        + span.text().trim_end_matches(['"', '\'']).len().checked_sub(old.len()).unwrap_or(1);
    Some(Edit::new(span, start..start + old.len(), new))
}

fn shared_memory(cx: &Context) -> Vec<Fix> {
    let (Some(launch), Some(service)) = (&cx.subject.launch, cx.subject.origin.span()) else {
        return Vec::new();
    };
    let mut fixes = Vec::new();
    for dropped in &launch.dropped_shm_sizes {
        let Some(span) = dropped.origin.span() else { continue };
        if let DroppedShmSize::BuildOnly(_) = dropped.value {
            let moved = compose_edits::add_setting(service, "shm_size", span.text());
            let edits = moved.map(|added| {
                [added].into_iter().chain(compose_edits::remove_entry(span)).collect()
            });
            fixes.extend(edits.map(|edits| Fix::safe("move shm_size out of `build:`", edits)));
        }
    }
    let limit = launch.memory_limit.as_deref().copied().unwrap_or(u64::MAX);
    let written = launch.shm_size.as_ref().map(|size| size.with(()));
    let float = launch
        .dropped_shm_sizes
        .iter()
        .find(|dropped| dropped.value == DroppedShmSize::YamlFloat)
        .map(|size| size.with(()));
    let sizes = (1..10)
        .map(|power| GIB << power)
        .filter(|&size| size <= limit)
        .chain((limit < u64::MAX).then_some(limit / 2));
    let is_lowered = launch.shm_size.as_ref().is_some_and(|size| size.value > limit);
    let mut sizes: Vec<_> = sizes.collect();
    if is_lowered {
        sizes.reverse();
    }
    for size in sizes {
        let text =
            if size % GIB == 0 { format!("{}gb", size / GIB) } else { format!("{}mb", size / MIB) };
        let edit = match written.as_ref().or(float.as_ref()) {
            Some(value) => set(value, &text),
            None => compose_edits::add_setting(service, "shm_size", &text),
        };
        fixes.extend(edit.map(|edit| Fix {
            is_unsafe: is_lowered,
            ..Fix::safe(format!("set shm_size to {text}"), vec![edit])
        }));
    }
    fixes
}

fn requests(cx: &Context) -> Vec<Fix> {
    let malformed = cx.subject.launch.iter().flat_map(|launch| &launch.malformed_requests);
    let ways = malformed
        .filter_map(|request| request.origin.span())
        .flat_map(compose_edits::repair_request);
    let ways: Vec<_> = ways.collect();
    let together = |only: Option<&str>| {
        let chosen =
            ways.iter().filter(|(description, _)| only.is_none_or(|only| only == *description));
        let edits = chosen.map(|(_, edit)| edit.clone()).collect();
        Fix::safe(only.unwrap_or("repair the GPU requests"), edits)
    };
    let kinds = ways.iter().map(|(description, _)| Some(*description));
    kinds.chain((ways.len() > 1).then_some(None)).map(together).collect()
}

fn grant_gpu(cx: &Context) -> Vec<Fix> {
    let Some(service) = cx.subject.origin.span() else { return Vec::new() };
    let edits = [
        compose_edits::add_gpu_reservation(service),
        compose_edits::add_setting(service, "gpus", "all"),
    ];
    edits.into_iter().flatten().map(|edit| Fix::risky("request the GPUs", vec![edit])).collect()
}

/// Sets a variable for this service alone: a value in an env file may serve other purposes.
fn set_variable(cx: &Context, name: &str, value: &str) -> Option<Fix> {
    let own =
        cx.subject.launch.as_ref()?.environment.get(name).and_then(|value| value.origin.span());
    let edit = match own.filter(|span| !span.file.holds_variables()) {
        Some(span) if span.text().contains(&format!("{name}=")) => {
            Edit::within(span, span.text(), &format!("\"{name}={value}\""))
        }
        Some(span) => Edit::within(span, span.text(), &format!("\"{value}\"")),
        None => compose_edits::add_variable(cx.subject.origin.span()?, name, value),
    };
    Some(Fix::risky(format!("set {name} to {value}"), vec![edit?]))
}

fn unhide(cx: &Context) -> Option<Fix> {
    if cx.subject.variable("CUDA_VISIBLE_DEVICES").is_none() {
        return set_variable(cx, "NVIDIA_VISIBLE_DEVICES", "all");
    }
    // Inside the container, the granted GPUs are numbered from 0.
    let numbers: Vec<_> = (0..cx.granted_count().map_or(1, |count| count.value.min(64)))
        .map(|number| number.to_string())
        .collect();
    set_variable(cx, "CUDA_VISIBLE_DEVICES", &numbers.join(","))
}

fn capabilities(cx: &Context) -> Option<Fix> {
    let workload = &cx.subject.workload;
    let words = [
        Some("compute,utility"),
        workload.video.as_ref().map(|_| "video"),
        workload.graphics.as_ref().map(|_| "graphics"),
    ];
    set_variable(
        cx,
        "NVIDIA_DRIVER_CAPABILITIES",
        &words.into_iter().flatten().collect::<Vec<_>>().join(","),
    )
}

fn off_the_path(cx: &Context) -> Vec<Fix> {
    let winners =
        cx.subject.stack.libraries.iter().filter_map(|load| Some((load, load.found.as_ref()?)));
    let fixes = winners.filter(|(_, found)| found.provider != Provider::BakedDriver).filter_map(
        |(load, found)| {
            let folder = found.path.rsplit_once('/')?.0;
            let span = load.origin.span()?;
            let rest = span.text().split_once(folder)?.1;
            let is_whole_entry = !rest.starts_with(|c: char| c == '/' || c.is_alphanumeric());
            let ways = [format!("{folder}:"), format!(":{folder}"), folder.into()];
            let edit = ways
                .iter()
                .find_map(|old| Edit::within(span, old, ""))
                .filter(|_| is_whole_entry)?;
            Some(Fix::risky(format!("take {folder} off LD_LIBRARY_PATH"), vec![edit]))
        },
    );
    fixes.collect()
}

fn published_elsewhere(cx: &Context) -> Vec<Fix> {
    let stack = &cx.subject.stack;
    let fix = stack.recipe.unmet.first().and_then(|unmet| match &unmet.obstacle {
        Obstacle::NotOnIndex { elsewhere, .. } => {
            version_edits::add_index(stack, &unmet.name, elsewhere)
        }
        // A Dockerfile that uses apk needs more than another tag.
        Obstacle::Platform(libc, _)
            if libc.origin.span().is_some_and(|span| !span.file.text.contains("apk ")) =>
        {
            let image = stack.recipe.pulls.iter().find(|pull| pull.origin == libc.origin)?;
            let old = image.rsplit(['-', ':']).find(|word| word.starts_with("alpine"))?;
            let new = if image.contains("astral-sh") { "bookworm-slim" } else { "slim" };
            Some(Fix::risky(
                "use the image's Debian flavour",
                vec![Edit::in_value(image, old, new)?],
            ))
        }
        _ => None,
    });
    fix.into_iter().collect()
}
