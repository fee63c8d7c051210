//! What an image's name says about its content.

use super::machine::Machine;
use crate::matrix::{FrameworkImage, Matrix, OwnImage, System};
use crate::model::{Channel, Fact, ImageRef, Libc, Package, Presence, Stack, Variant, Version};

pub const RUNTIME_LIBRARIES: [&str; 5] = ["cudart", "cublas", "cublasLt", "nvrtc", "nvJitLink"];

struct Base<'a> {
    machine: Machine,
    matrix: &'a Matrix,
    /// The name, as the evidence for all that it implies.
    name: Fact<()>,
    tag: &'a str,
}

pub fn describe(name: &Fact<String>, matrix: &Matrix) -> Machine {
    let Some(image) = ImageRef::parse(name) else { return Machine::default() };
    let tag = image.effective_tag().unwrap_or_default();
    let mut base = Base { machine: Machine::default(), matrix, name: name.implies(()), tag };
    base.read_system(&image);
    if let Some(row) = matrix.own.image(&image) {
        base.own(row);
        return base.machine;
    }
    match image.well_known_name() {
        "nvidia/cuda" => base.cuda(),
        "pytorch/pytorch" => base.pytorch(),
        "nvidia/pytorch" => base.ngc(),
        "tensorflow/tensorflow" => base.tensorflow(),
        "vllm/vllm-openai" => base.vllm(),
        "library/python" => base.python(Version::leading(tag)),
        "astral-sh/uv" => {
            base.python(tag.split_once("python").and_then(|(_, rest)| Version::leading(rest)))
        }
        "library/ubuntu" | "library/debian" | "library/alpine" => base.plain(true),
        "library/scratch" => base.plain(false),
        known
            if known.starts_with("condaforge/")
                || known.starts_with("continuumio/")
                || known == "mambaorg/micromamba" =>
        {
            base.conda()
        }
        _ => {}
    }
    let words = format!("{}/{tag}", image.repository).to_lowercase();
    let words: Vec<_> = words.split(['/', '-', '_']).collect();
    let has = |starts: &[&str]| {
        words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)))
    };
    let foreign = [
        (has(&["rocm"]), "ROCm"),
        (has(&["intel", "xpu", "habana"]), "Intel"),
        (has(&["l4t", "jetson", "jetpack", "igpu", "dustynv"]), "Jetson"),
    ];
    base.machine.stack.foreign_platform = foreign
        .iter()
        .find(|(is_it, _)| *is_it)
        .map(|(_, platform)| base.name.with((*platform).into()));
    base.machine
}

/// Lays what a daemon or a registry said over what the name implies.
pub fn overlay(machine: &mut Machine, said: Stack) {
    let stack = &mut machine.stack;
    stack.environment = said.environment;
    stack.entrypoint = said.entrypoint;
    stack.command = said.command;
    stack.working_dir = said.working_dir;
    stack.cpu = said.cpu;
    stack.foreign_platform = said.foreign_platform.or(stack.foreign_platform.take());
    for (ours, theirs) in [
        (&mut stack.toolkit, said.toolkit),
        (&mut stack.cudnn, said.cudnn),
        (&mut stack.nvcc, said.nvcc),
        (&mut stack.compat_driver, said.compat_driver),
    ] {
        if theirs.present().is_some() {
            *ours = theirs;
        }
    }
    machine.knows_all_variables = true;
    let system = machine.system();
    system.python = system.python.take().or(said.python);
    for (name, package) in said.packages {
        system.packages.entry(name).or_insert(package);
    }
}

impl<'a> Base<'a> {
    fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tag.split('-')
    }

    fn set(&mut self, variable: &str, value: &str) {
        self.machine.stack.environment.insert(variable.into(), self.name.with(value.into()));
    }

    fn read_system(&mut self, image: &ImageRef) {
        let official = image.well_known_name().strip_prefix("library/").unwrap_or_default();
        let own = format!("{official}{}", self.words().next().unwrap_or_default());
        let system = self.words().chain([&*own]).find_map(|word| self.matrix.system_named(word));
        if let Some(system) = system {
            let row = self.name.clone().doubted(system.checked.doubt());
            self.machine.stack.libc = Some(row.with(Libc::Glibc(Some(system.glibc.clone()))));
            self.machine.distribution_python = Some(row.with(system.python.clone()));
        } else if official == "alpine" || self.words().any(|word| word.starts_with("alpine")) {
            self.machine.stack.libc = Some(self.name.with(Libc::Musl));
        }
    }

    /// An image that holds nothing of CUDA's and no Python package of note.
    fn plain(&mut self, lacks_compiler: bool) {
        let absent = || Presence::Absent(self.name.clone());
        let stack = &mut self.machine.stack;
        (stack.toolkit, stack.cudnn, stack.nvcc, stack.compat_driver) =
            (absent(), absent(), absent(), absent());
        if lacks_compiler {
            stack.c_compiler = Presence::Absent(self.name.clone());
        }
        self.machine.lists_all_libraries = Some(self.name.clone());
        self.machine.knows_all_variables = true;
        self.machine.system().is_complete = true;
        self.set("PATH", "/usr/local/bin:/usr/bin");
    }

    fn python(&mut self, version: Option<Version>) {
        self.plain(self.words().any(|word| word == "slim" || word.starts_with("alpine")));
        self.machine.distribution_python = None;
        let moves_on = |system: &&System| {
            system
                .default_from_python
                .as_ref()
                .zip(version.as_ref())
                .is_some_and(|(first, own)| own >= first && own.parts().count() == 2)
        };
        if let Some(system) = self
            .matrix
            .systems()
            .iter()
            .rfind(moves_on)
            .filter(|_| self.machine.stack.libc.is_none())
        {
            let libc = self.name.with(Libc::Glibc(Some(system.glibc.clone())));
            self.machine.stack.libc = Some(libc.doubted(Some(
                "the tag names no Debian release, so an older pull has an older one",
            )));
        }
        self.set_python(version.filter(|version| version.minor().is_some()));
    }

    fn set_python(&mut self, version: Option<Version>) {
        self.machine.system().python = version.map(|version| self.name.with(version.truncated(2)));
    }

    fn own(&mut self, row: &OwnImage) {
        self.set_python(row.python.clone());
        if let Some(cuda) = &row.cuda {
            self.machine.add_toolkit(&self.name.with(cuda.clone()), &RUNTIME_LIBRARIES);
        }
        if let Some(cudnn) = &row.cudnn {
            self.machine.add_cudnn(self.name.with(cudnn.clone()));
        }
        self.machine.stack.nvcc = match (row.nvcc, &row.cuda) {
            (Some(true), Some(cuda)) => Presence::Present(self.name.with(cuda.clone())),
            (Some(false), _) => Presence::Absent(self.name.clone()),
            _ => Presence::Unknown,
        };
        if let Some(version) = &row.torch {
            let mut torch = Package::versioned("torch", version, &self.name);
            if self.matrix.own.build(version).is_some() {
                torch.value.channel = Channel::Custom;
            }
            self.machine.system().add(torch);
            self.machine.system().has_chosen_torch = true;
        }
    }

    fn conda(&mut self) {
        self.plain(true);
        self.machine.distribution_python = None;
        self.machine.knows_all_variables = false;
        if self.tag.contains("cuda") {
            self.machine.forget_absences();
        }
    }

    fn grant_gpus(&mut self) {
        self.set("NVIDIA_VISIBLE_DEVICES", "all");
        self.set("NVIDIA_DRIVER_CAPABILITIES", "compute,utility");
    }

    /// The part that an image built on `nvidia/cuda` of this version has.
    fn cuda_base(&mut self, cuda: &Version, libraries: &[&str]) {
        self.machine.add_toolkit(&self.name.with(cuda.clone()), libraries);
        self.grant_gpus();
        let paired = self.matrix.cuda_release(cuda).filter(|_| cuda.minor().is_some());
        let branch = paired.map(|release| self.name.with(release.paired_driver.truncated(1)));
        self.machine.stack.compat_driver = branch.map_or(Presence::Unknown, Presence::Present);
    }

    /// `version` is `12.4.1`, or `12.4` for the last image of that release.
    fn require(&mut self, version: &str, system: Option<&str>) {
        let images = self.matrix.cuda_images();
        let rows = images.images.iter().filter(|row| {
            row.version == version || row.version.starts_with(&format!("{version}."))
        });
        let best = rows.max_by_key(|row| {
            (!row.admits_unknown, row.systems.iter().any(|known| Some(&**known) == system))
        });
        if let Some(requirement) = best.and_then(|row| images.requirement(row)) {
            self.set("NVIDIA_REQUIRE_CUDA", &requirement);
            self.set("CUDA_VERSION", version);
        }
    }

    fn cuda(&mut self) {
        let Some(cuda) = Version::leading(self.tag) else { return };
        let has = |word: &str| self.tag.split('-').any(|part| part == word);
        let (is_devel, is_base, tag) = (has("devel"), has("base"), self.tag);
        self.plain(!is_devel);
        self.cuda_base(
            &cuda,
            &RUNTIME_LIBRARIES[..if is_base { 1 } else { RUNTIME_LIBRARIES.len() }],
        );
        let system = tag.rsplit('-').next();
        self.require(&cuda.to_string(), system);
        self.set("LD_LIBRARY_PATH", "/usr/local/nvidia/lib:/usr/local/nvidia/lib64");
        if is_devel {
            self.machine.stack.nvcc = Presence::Present(self.name.with(cuda.clone()));
            self.machine.stack.c_compiler = Presence::Present(self.name.clone());
        } else if !is_base && !has("runtime") {
            self.machine.forget_absences();
        }
        if let Some(word) = tag.split('-').find_map(|word| word.strip_prefix("cudnn")) {
            let version = cuda.to_string();
            let rows =
                self.matrix.cuda_images().of_version(&version).filter(|row| row.cudnn.is_some());
            let listed =
                rows.max_by_key(|row| row.systems.iter().any(|known| Some(&**known) == system));
            let listed = listed
                .and_then(|row| row.cudnn.clone())
                .filter(|known| known.to_string().starts_with(word));
            // A tag that names no cuDNN major has the one of the nearest listed image.
            let nearest = || {
                let mut rows = self
                    .matrix
                    .cuda_images()
                    .images
                    .iter()
                    .rev()
                    .filter(|row| row.cudnn_tag.as_deref() == Some("cudnn"));
                let is_listed =
                    Version::leading(&rows.clone().next()?.version)?.major() >= cuda.major();
                rows.find_map(|row| row.cudnn.as_ref())
                    .filter(|_| is_listed)
                    .map(|cudnn| cudnn.truncated(1))
            };
            match listed.or_else(|| word.parse().ok()).or_else(nearest) {
                Some(cudnn) => self.machine.add_cudnn(self.name.with(cudnn)),
                None => {
                    (self.machine.stack.cudnn, self.machine.lists_all_libraries) =
                        (Presence::Unknown, None)
                }
            }
        }
    }

    /// Takes the matrix's row for the tag as the evidence from here on.
    fn row<'m>(&mut self, matrix: &'m Matrix, image: &str) -> Option<&'m FrameworkImage> {
        let row = matrix.framework_image(image, self.tag)?;
        self.name = self.name.clone().doubted(row.checked.doubt());
        self.set_python(row.python.clone());
        Some(row)
    }

    fn add_package(
        &mut self,
        name: &str,
        version: Option<&str>,
        cuda: Option<&Version>,
        channel: Channel,
    ) {
        let variant = cuda.map(|cuda| self.name.with(Variant::Cuda(cuda.truncated(2))));
        let version = version.and_then(|text| text.parse().ok());
        let package = self.name.with(Package {
            name: name.into(),
            version,
            variant,
            channel,
            ..Package::default()
        });
        self.machine.system().add(package);
        self.machine.system().has_chosen_torch |= name == "torch";
    }

    fn pytorch(&mut self) {
        let row = self.row(self.matrix, "pytorch/pytorch");
        let cuda = self.words().find_map(|word| word.strip_prefix("cuda")?.parse().ok());
        let Some(cuda) = cuda.or_else(|| row?.cuda.clone()) else { return };
        let written = Version::leading(self.tag)
            .map(|version| version.to_string())
            .or_else(|| row?.framework.clone());
        let release =
            written.as_ref().and_then(|text| self.matrix.torch_release(&text.parse().ok()?));
        let is_devel = self.tag.ends_with("devel");
        self.plain(false);
        self.grant_gpus();
        self.set("LD_LIBRARY_PATH", "/usr/local/nvidia/lib:/usr/local/nvidia/lib64");
        // Its libraries are conda's or pip's, wherever those keep them.
        self.machine.lists_all_libraries = None;
        self.machine.stack.cudnn = Presence::Unknown;
        if is_devel {
            self.cuda_base(&cuda, &RUNTIME_LIBRARIES);
            self.require(&cuda.to_string(), None);
            self.machine.stack.nvcc = Presence::Present(self.name.with(cuda.clone()));
            self.machine.stack.c_compiler = Presence::Present(self.name.clone());
        } else {
            (self.machine.stack.toolkit, self.machine.stack.compat_driver) =
                (Presence::Unknown, Presence::Unknown);
        }
        let from_conda = release.is_some_and(|release| {
            release
                .builds
                .iter()
                .any(|build| build.channels.contains(&crate::matrix::Outlet::Conda))
        });
        let version = release.map(|release| release.version.to_string()).or(written);
        let channel = if from_conda { Channel::Unknown } else { Channel::TorchIndex };
        self.add_package("torch", version.as_deref(), Some(&cuda), channel);
        self.add_package("numpy", None, None, Channel::Unknown);
        for companion in ["torchvision", "torchaudio"] {
            let version = release
                .and_then(|torch| self.matrix.release_for_torch(companion, &torch.version, false));
            self.add_package(
                companion,
                version.map(|v| v.to_string()).as_deref(),
                Some(&cuda),
                channel,
            );
        }
    }

    fn ngc(&mut self) {
        self.grant_gpus();
        self.set("NVIDIA_DRIVER_CAPABILITIES", "compute,utility,video");
        let row = self.row(self.matrix, "nvidia/pytorch");
        let cuda = row.and_then(|row| row.cuda.as_ref());
        if let Some(cuda) = cuda {
            self.cuda_base(cuda, &RUNTIME_LIBRARIES);
            self.machine.stack.nvcc = Presence::Present(self.name.with(cuda.clone()));
        }
        if let Some(cudnn) = row.and_then(|row| row.cudnn.clone()) {
            self.machine.add_cudnn(self.name.with(cudnn));
        }
        self.add_package(
            "torch",
            row.and_then(|row| row.framework.as_deref()),
            cuda,
            Channel::Custom,
        );
        self.add_package("torchvision", None, None, Channel::Custom);
        self.add_package("numpy", None, None, Channel::Unknown);
        self.machine.system().is_complete = true;
    }

    fn tensorflow(&mut self) {
        let version = Version::leading(self.tag).map(|version| version.to_string());
        let row = self.row(self.matrix, "tensorflow/tensorflow");
        let has_gpu = self.words().any(|word| word == "gpu");
        let is_split = has_gpu
            && Version::leading(self.tag).is_some_and(|version| version < Version::new(2, 1));
        let name = if is_split { "tensorflow-gpu" } else { "tensorflow" };
        self.add_package(name, version.as_deref(), None, Channel::PyPi);
        self.add_package("numpy", None, None, Channel::Unknown);
        self.machine.system().is_complete = true;
        let Some(package) = self.machine.environments[0].packages.get_mut(name) else { return };
        if !has_gpu {
            package.value.variant = Some(self.name.with(Variant::Cpu));
            return;
        }
        let build = self.matrix.framework(name).and_then(|framework| framework.build_of(package));
        self.grant_gpus();
        if let Some(cuda) = build.and_then(|build| build.cuda.as_ref()) {
            self.cuda_base(&cuda.truncated(1), &RUNTIME_LIBRARIES);
        }
        if let Some(cudnn) = row.and_then(|row| row.cudnn.clone()) {
            self.machine.add_cudnn(self.name.with(cudnn));
            self.machine.lists_all_libraries = Some(self.name.clone());
        }
    }

    fn vllm(&mut self) {
        let version =
            Version::leading(self.tag.trim_start_matches('v')).map(|version| version.to_string());
        let labelled =
            self.words().find_map(Variant::from_label).and_then(|variant| variant.cuda().cloned());
        let cuda =
            labelled.or(self.row(self.matrix, "vllm/vllm-openai").and_then(|row| row.cuda.clone()));
        self.grant_gpus();
        if let Some(cuda) = &cuda {
            self.cuda_base(cuda, &RUNTIME_LIBRARIES[..1]);
        }
        if let Some(cuda) = cuda.as_ref().filter(|cuda| cuda.minor().is_some()) {
            self.require(&cuda.to_string(), None);
        }
        // Its torch may be built for another minor than the base image, but not for another major.
        self.add_package(
            "vllm",
            version.as_deref(),
            cuda.map(|cuda| cuda.truncated(1)).as_ref(),
            Channel::Unknown,
        );
        let torch = version.and_then(|version| {
            let version = version.parse().ok()?;
            self.matrix.torch_behind(
                "vllm",
                &version,
                self.matrix.packages().get("vllm")?.release(&version)?,
            )
        });
        self.add_package(
            "torch",
            torch.map(|torch| torch.version.to_string()).as_deref(),
            None,
            Channel::Unknown,
        );
        self.machine.stack.entrypoint = Some(self.name.with(vec!["vllm".into(), "serve".into()]));
    }
}
