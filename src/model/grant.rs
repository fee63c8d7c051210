//! Which of the host's GPUs a container is given, and which of those CUDA then sees.

use super::{DeviceCount, DeviceRequest, Fact, Launch, Subject};

/// The words that select libraries, in a request's `capabilities` and in the variable alike.
pub const LIBRARY_CAPABILITIES: [&str; 6] =
    ["compute", "utility", "video", "graphics", "display", "compat32"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Grant {
    All,
    /// Indices, UUIDs and MIG names on the host. Inside, they are numbered from 0.
    Listed(Vec<String>),
}

impl Grant {
    /// Reads ids as the container toolkit does: joined by commas, CDI names among them.
    fn of_ids<'a>(ids: impl IntoIterator<Item = &'a str>) -> Self {
        let mut listed: Vec<String> = Vec::new();
        for id in ids.into_iter().flat_map(|id| id.split(',')) {
            match id.rsplit('=').next().unwrap_or(id).trim() {
                "all" => return Self::All,
                "" | "none" | "void" => {}
                id if listed.iter().any(|known| known == id) => {}
                id => listed.push(id.into()),
            }
        }
        Self::Listed(listed)
    }

    pub fn count(&self) -> Option<usize> {
        match self {
            Self::All => None,
            Self::Listed(ids) => Some(ids.len()),
        }
    }
}

impl DeviceRequest {
    /// With no driver named, `[compute, utility]` selects NVIDIA's as surely as `[gpu]` does.
    pub fn reaches_nvidia(&self) -> bool {
        let selects = |word: &String| LIBRARY_CAPABILITIES.contains(&word.as_str());
        self.is_for_nvidia() || self.driver.is_none() && self.capabilities.iter().any(selects)
    }

    fn ids(&self) -> Vec<String> {
        /// Far above any machine, and it bounds the work for an absurd count.
        const MOST_GPUS: usize = 1024;
        match self.count {
            _ if !self.device_ids.is_empty() => self.device_ids.clone(),
            Some(DeviceCount::Exactly(count)) => {
                (0..count.min(MOST_GPUS)).map(|index| index.to_string()).collect()
            }
            _ => vec!["all".into()],
        }
    }
}

impl Launch {
    /// The requests that reach NVIDIA's driver, CDI names included.
    pub fn granting_requests(&self) -> Vec<Fact<DeviceRequest>> {
        let unnamed = self.requests.iter().filter(|r| r.reaches_nvidia() && !r.is_for_nvidia());
        self.engine_requests().into_iter().chain(unnamed.cloned()).collect()
    }
}

impl Subject {
    /// `None` where nothing asks for a GPU, or the answer lies in an image that was not read.
    pub fn grant(&self) -> Option<Fact<Grant>> {
        let launch = self.launch.as_ref()?;
        let requests = launch.granting_requests();
        if let Some(first) = requests.first() {
            let ids: Vec<_> = requests.iter().flat_map(|request| request.ids()).collect();
            let doubt = requests.iter().find_map(|request| request.doubt.clone());
            return Some(first.with(Grant::of_ids(ids.iter().map(String::as_str))).doubted(doubt));
        }
        launch.nvidia_runtime()?;
        let variable = self.variable("NVIDIA_VISIBLE_DEVICES")?;
        Some(variable.with(Grant::of_ids([variable.as_str()])))
    }

    /// The grant, where the container can reach no other GPU.
    pub fn confining_grant(&self) -> Option<Fact<Grant>> {
        let launch = self.launch.as_ref()?;
        let has_nodes = launch.devices.iter().any(|path| path.starts_with("/dev/nvidia"));
        let grant = self.grant()?;
        Some(if launch.privileged || has_nodes { grant.with(Grant::All) } else { grant })
    }
}

/// The entries of `CUDA_VISIBLE_DEVICES` that count: CUDA stops at the first that names no GPU.
pub fn visible_entries(variable: &str, granted: Option<usize>) -> Vec<&str> {
    let names_gpu = |entry: &&str| match entry_index(entry) {
        Some(index) => granted.is_none_or(|count| index < count),
        None => entry.starts_with("GPU-") || entry.starts_with("MIG-"),
    };
    variable.split(',').map(str::trim).take_while(names_gpu).collect()
}

/// CUDA reads the leading digits, and ignores what follows them.
pub fn entry_index(entry: &str) -> Option<usize> {
    entry.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[test]
fn cuda_stops_at_the_first_entry_that_names_nothing() {
    assert_eq!(visible_entries("0,2,-1,1", None), ["0", "2"]);
    assert_eq!(visible_entries("0, 1", Some(1)), ["0"]);
    assert_eq!(visible_entries("GPU-5e1f", Some(1)), ["GPU-5e1f"]);
    assert!(visible_entries("1,0", Some(1)).is_empty());
    assert!(visible_entries("", None).is_empty());
}
