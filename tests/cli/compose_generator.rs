//! Makes a compose project from a seed. Most are valid, and a few are meant not to be.

use std::collections::BTreeMap;
use std::fmt::Write;

#[derive(Debug, Default)]
pub struct GeneratedProject {
    pub files: BTreeMap<String, String>,
    /// Options that Compose and gpu-preflight share.
    pub arguments: Vec<&'static str>,
    pub variables: Vec<(&'static str, &'static str)>,
}

const SERVICES: [&str; 4] = ["api", "train", "web_1", "x-worker"];
const LIBRARY_SERVICES: [&str; 3] = ["api", "base", "gpu"];

const IMAGES: &[&str] = &[
    "app",
    "app:${TAG}",
    "'app:$TAG-x'",
    "\"app:${TAG:-1.0}\"",
    "app:${TAG-dash}",
    "app:${EMPTY:-${TAG:-inner}}",
    "app:x${EMPTY-unused}${UNSET:+never}",
    "app${TAG:+:}${TAG}",
    "app${EMPTY+:set}",
    "app:$$TAG${TAG}$",
    "app:${UNSET:-{a}}-${TAG}",
    "${COMPOSE_PROJECT_NAME}/app",
    "app:${DERIVED}",
];

/// Each key of a service, with values that are valid by themselves.
const SETTINGS: &[(&str, &[&str])] = &[
    ("image", IMAGES),
    ("shm_size", &["2g", "512MiB", "'1.5 GB'", "1_024", "0x100", "0", "1.5", "1e9", "\"1e9\""]),
    ("shm_size", &["${SHM:-64m}", "010", "0.1g", "3T", "65536k", "7b", "*size"]),
    ("ipc", &["host", "private", "shareable", "${IPC:-}", "container:other"]),
    ("runtime", &["nvidia", "runc", "${RUNTIME:-runc}"]),
    ("gpus", &["[{count: all}]", "[]", "[{count: 2}]", "[{driver: nvidia, device_ids: ['0']}]"]),
    ("devices", &["[nvidia.com/gpu=all]", "[/dev/nvidia0]", "['/dev/null:/dev/nvidia0']"]),
    ("devices", &["[/dev/kfd]", "[{source: /dev/nvidia1, target: /dev/kfd}]"]),
    ("deploy", &["*gpu", "{replicas: 1}", "{resources: {limits: {memory: 1g}}}"]),
    ("deploy", &["{resources: {reservations: {devices: [{capabilities: [tpu]}]}}}"]),
    ("deploy", &["{resources: {reservations: {devices: !reset []}}}", "{resources: !reset }"]),
    ("deploy", &["{resources: {reservations: {devices: !override [{capabilities: [gpu]}]}}}"]),
    ("build", &[".", "./ctx", "../up/", "{dockerfile: gpu.Dockerfile}", "{context: ctx}"]),
    ("build", &["{context: a/b, dockerfile: '../D.${TAG}'}", "{context: !reset , target: t}"]),
    ("build", &["{args: [A=1, TAG]}", "{args: {A: 3.10, UNSET: }}", "{dockerfile: !reset }"]),
    ("profiles", &["[gpu]", "[cpu]", "[gpu, debug]", "[]"]),
    ("environment", &["[A=1, TAG, UNSET]", "{A: 12.0, B: '${TAG}', SHM: }", "{A: !reset }"]),
    ("env_file", &["service.env", "[{path: absent.env, required: false}, service.env]"]),
    ("command", &["python 'a b' --c=\"$TAG\" && d", "[a, $TAG]", "null"]),
    ("volumes", &["['./data:/data', /anonymous]", "['/dev/shm:/dev/shm/', '~/x:/data:ro']"]),
];

const FAULTS: &[(&str, &str)] = &[
    ("shm_size", "2Gi"),
    ("gpus", "1"),
    ("gpus", "[{count: 1, device_ids: ['0']}]"),
    ("deploy", "{resources: {reservations: {devices: [{count: 1}]}}}"),
    ("deploy", "{resources: {reservations: {devices: [{count: x, capabilities: [gpu]}]}}}"),
    ("deploy", "{reservations: {devices: [{capabilities: [gpu]}]}}"),
    ("shm-size", "1g"),
    ("ipc", "${UNSET:?needed}"),
    ("ipc", "${"),
    ("extends", "nowhere"),
    ("depends_on", "[nowhere]"),
];

const ANCHORS: &str = "\
x-size: &size 3g
x-gpu: &gpu
  resources:
    reservations:
      devices:
        - driver: nvidia
          count: ${COUNT:-all}
          capabilities: [gpu]
";

const ENV_LINES: &[&str] = &[
    "TAG=plain",
    "TAG = spaced # comment",
    "export TAG='single $SHM'",
    "TAG=\"double${SHM:-none}\\$x\" # comment",
    "TAG: colon#kept",
    "TAG=${TAG:-self}2",
    "TAG",
    "DERIVED=${TAG}-derived",
    "SHM=8g",
    "SHM=\"256m\"",
    "EMPTY=",
    "IPC=host",
    "RUNTIME=nvidia",
    "COUNT=1",
    "NOTE=\"two\nTAG=lines\"",
    "# TAG=comment",
    "COMPOSE_PROFILES=debug, cpu",
    "COMPOSE_PROJECT_NAME=from-env",
];

pub fn generate(seed: u64) -> GeneratedProject {
    let mut generator = Generator { state: seed, project: GeneratedProject::default() };
    generator.project();
    generator.project
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    /// Nothing comes before it, so each service needs an image.
    Base,
    Override,
    /// A whole service tagged `!override`.
    Replacement,
}

struct Generator {
    state: u64,
    project: GeneratedProject,
}

impl Generator {
    /// SplitMix64, so that a seed means the same project on every platform.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn write(&mut self, path: &str, text: String) {
        let text = if self.one_in(8) { text.replace('\n', "\r\n") } else { text };
        self.project.files.insert(path.into(), text);
    }

    fn project(&mut self) {
        for folder in ["", "lib/", "sub/"] {
            for name in [".env", "service.env", "other.env"] {
                let lines = (0..self.below(7)).map(|_| format!("{}\n", self.pick(ENV_LINES)));
                let text = lines.collect();
                self.write(&format!("{folder}{name}"), text);
            }
        }
        let library = self.document(&LIBRARY_SERVICES, None, Layer::Base);
        self.write("lib/base.yaml", library);
        let count = 1 + self.below(SERVICES.len());
        let services = &SERVICES[..count];
        let main = self.header() + &self.document(services, Some("lib/base.yaml"), Layer::Base);
        let main = main + &self.lone_service();
        let name = self.pick(&["compose.yaml", "compose.yml", "docker-compose.yml"]);
        self.write(name, main);
        self.overrides(name, services);
        self.options();
    }

    /// No other file touches it. Compose rejects a fault even if a later file removes it, and
    /// cannot merge `gpus: all`.
    fn lone_service(&mut self) -> String {
        let (key, value) = if self.one_in(6) { self.pick(FAULTS) } else { ("gpus", "all") };
        format!("  lone:\n    image: app\n    {key}: {value}\n")
    }

    fn header(&mut self) -> String {
        let name =
            self.pick(&["", "", "name: My.Project\n", "name: p${SHM}\n", "version: '2.4'\n"]);
        if self.one_in(2) {
            return name.into();
        }
        let services = self.pick(&[["db", "cache"], ["db", "api"]]);
        for (path, layer) in [("sub/compose.yaml", Layer::Base), ("sub/more.yaml", Layer::Override)]
        {
            let text = self.document(&services, Some("../lib/base.yaml"), layer);
            self.write(path, text);
        }
        let entry = self.pick(&[
            "sub/compose.yaml",
            "path: [sub/compose.yaml, sub/more.yaml]",
            "{path: sub/compose.yaml, env_file: other.env}",
            "{path: sub/compose.yaml, project_directory: lib}",
            "sub/compose.yaml\n  - sub/more.yaml",
        ]);
        format!("{name}include:\n  - {entry}\n")
    }

    fn overrides(&mut self, main: &'static str, services: &[&str]) {
        let files = ["compose.override.yaml", "lib/second.yaml"];
        for path in files {
            let mut text = self.document(services, Some("lib/base.yaml"), Layer::Override);
            if self.one_in(5) {
                text = format!("{text}---\n{}", self.document(services, None, Layer::Override));
            }
            self.write(path, text);
        }
        match self.below(5) {
            0 => self.project.arguments.extend(["-f", main]),
            1 => self.project.arguments.extend(["-f", main, "-f", files[1], "-f", files[0]]),
            2 if main == "compose.yaml" => {
                self.project.variables.push(("COMPOSE_FILE", "compose.yaml:lib/second.yaml"));
            }
            _ => {}
        }
    }

    fn options(&mut self) {
        let arguments: [&[&str]; 4] = [
            &["--profile", "gpu"],
            &["--profile", "*"],
            &["--env-file", "other.env"],
            &["--env-file", "lib/.env"],
        ];
        for pair in arguments {
            if self.one_in(5) {
                self.project.arguments.extend(pair);
            }
        }
        for variable in [("TAG", "shell"), ("SHM", ""), ("EMPTY", ""), ("COMPOSE_PROFILES", "gpu")]
        {
            if self.one_in(5) {
                self.project.variables.push(variable);
            }
        }
    }

    fn document(&mut self, services: &[&str], library: Option<&str>, layer: Layer) -> String {
        let mut text = ANCHORS.to_owned();
        for anchor in ["one", "two"] {
            let settings = self.settings(BTreeMap::new(), layer);
            // Compose would merge, and might find at odds, two templates of one name.
            let unique = self.state;
            write!(text, "x-{unique}-{anchor}: &{anchor}\n  init: true\n{}", indent(&settings, 2))
                .unwrap();
        }
        text += "services:\n";
        for (index, name) in services.iter().enumerate() {
            let replaces = layer == Layer::Override && self.one_in(12);
            if replaces && index > 0 && self.one_in(2) {
                writeln!(text, "  {name}: !reset null").unwrap();
                continue;
            }
            let mut settings = BTreeMap::from([("tty", "true".to_owned())]);
            if layer == Layer::Base || replaces {
                settings.insert("image", self.pick(IMAGES).into());
            }
            self.inherit(&mut settings, &services[..index.min(1)], library);
            let tag = if replaces { " !override" } else { "" };
            let settings =
                self.settings(settings, if replaces { Layer::Replacement } else { layer });
            write!(text, "  {name}:{tag}\n{}", indent(&settings, 4)).unwrap();
        }
        text
    }

    fn inherit(&mut self, settings: &mut Settings, siblings: &[&str], library: Option<&str>) {
        if self.one_in(4) {
            settings.insert("<<", self.pick(&["*one", "[*one, *two]", "[*two, *one]"]).into());
        }
        let base = match (self.below(5), library, siblings) {
            (0, Some(file), _) => {
                format!("{{file: {file}, service: {}}}", self.pick(&LIBRARY_SERVICES))
            }
            (1, _, [sibling]) => (*sibling).into(),
            _ => return,
        };
        settings.insert("extends", base);
    }

    fn settings(&mut self, mut settings: Settings, layer: Layer) -> Settings {
        for _ in 0..self.below(5) {
            let (key, values) = self.pick(SETTINGS);
            let value = self.pick(values);
            if layer == Layer::Replacement {
                settings.extend((!value.contains('!')).then(|| (key, value.into())));
                continue;
            }
            // An alias cannot carry a tag, and Compose does not look for tags inside a tagged value.
            let can_be_tagged = !value.contains(['*', '!']) && value != "null";
            let value = match self.below(if layer == Layer::Base { 20 } else { 8 }) {
                0 if key != "image" => "!reset null".into(),

                1 if can_be_tagged => format!("!override {value}"),
                _ => value.into(),
            };
            settings.insert(key, value);
        }

        settings
    }
}

type Settings = BTreeMap<&'static str, String>;

fn indent(settings: &Settings, width: usize) -> String {
    settings.iter().map(|(key, value)| format!("{:width$}{key}: {value}\n", "")).collect()
}
