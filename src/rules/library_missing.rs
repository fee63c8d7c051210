use super::loads::{self, Lack};
use super::{Context, Outcome, Rule};

pub static RULE: Rule = Rule {
    id: "library-missing",
    summary: "A CUDA library that the framework needs resolves to nothing",
    doc: "\
TensorFlow without `and-cuda`, ONNX Runtime, CTranslate2 and CuPy expect the system to provide
cuBLAS and cuDNN. `python` and `ubuntu` images have neither, nvidia/cuda's `base` images have no
cuBLAS, and only its `cudnn` images have cuDNN. NVIDIA's pip packages put their libraries in
site-packages, where the loader does not look.

The driver's own libraries are rightly absent from an image: the runtime mounts them.",
    yields_to: &["build-not-published", "toolkit-mismatch"],
    check,
};

fn check(cx: &Context) -> Outcome {
    loads::applies(cx)?;
    let findings = loads::lacking(cx, Lack::Library).map(|(load, package)| {
        let copy = load.others.iter().find(|other| other.soname == load.soname);
        let help = match (copy.and_then(|copy| copy.path.rsplit_once('/')), package.cuda()) {
            (Some((folder, _)), _) => format!("add {folder} to LD_LIBRARY_PATH"),
            _ if package.name == "torch" => "reinstall torch together with its nvidia-* dependencies".into(),
            (None, Some(cuda)) => format!("start from an nvidia/cuda runtime image for CUDA {} that has cuDNN, or install NVIDIA's package of that library", cuda.major()),
            (None, None) => "install the package that provides it".into(),
        };
        let place = if copy.is_some() { "is installed where the loader does not look" } else { "is not in the image" };
        loads::finding(cx, load, package, format!("{} needs {}, which {place}", package.value, load.soname)).help(help)
    });
    Ok(findings.collect())
}
