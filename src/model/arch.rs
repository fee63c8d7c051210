//! Compute capabilities, and which compiled code runs on which.

use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Capability {
    pub major: u32,
    pub minor: u32,
}

impl Capability {
    /// From the number in a name such as `sm_120`.
    pub fn from_number(number: u32) -> Self {
        Self { major: number / 10, minor: number % 10 }
    }

    pub fn sm(self) -> String {
        format!("sm_{}{}", self.major, self.minor)
    }
}

impl FromStr for Capability {
    type Err = String;

    /// Reads `8.6` or `sm_86`.
    fn from_str(text: &str) -> Result<Self, String> {
        let dotted = || {
            let (major, minor) = text.split_once('.')?;
            Some(Self { major: major.parse().ok()?, minor: minor.parse().ok()? })
        };
        let named = || text.strip_prefix("sm_")?.parse().ok().map(Self::from_number);
        dotted()
            .or_else(named)
            .filter(|found| (1..100).contains(&found.major) && found.minor < 10)
            .ok_or_else(|| format!("`{text}` is not a compute capability such as 8.6 or sm_86"))
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

super::serde_as_text!(Capability);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CodeKind {
    Machine,
    Ptx,
}

/// The letter after an architecture's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reach {
    Portable,
    /// `a`: that chip only.
    Exact,
    /// `f`: later chips of the same major version.
    Family,
}

/// One compilation target, such as `sm_86`, `sm_90a` or `compute_90`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Arch {
    pub kind: CodeKind,
    pub capability: Capability,
    pub reach: Reach,
}

impl Arch {
    pub fn runs_on(self, gpu: Capability) -> bool {
        match (self.reach, self.kind) {
            (Reach::Exact, _) => gpu == self.capability,
            (Reach::Portable, CodeKind::Ptx) => gpu >= self.capability,
            _ => gpu.major == self.capability.major && gpu >= self.capability,
        }
    }
}

impl FromStr for Arch {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let invalid = || format!("`{text}` is not an architecture such as sm_86 or compute_90");
        let (kind, rest) = match text.split_once('_') {
            Some(("sm", rest)) => (CodeKind::Machine, rest),
            Some(("compute", rest)) => (CodeKind::Ptx, rest),
            _ => return Err(invalid()),
        };
        let (number, reach) = match (rest.strip_suffix('a'), rest.strip_suffix('f')) {
            (Some(number), _) => (number, Reach::Exact),
            (_, Some(number)) => (number, Reach::Family),
            _ => (rest, Reach::Portable),
        };
        let capability = Capability::from_number(number.parse().map_err(|_| invalid())?);
        Ok(Self { kind, capability, reach })
    }
}

impl fmt::Display for Arch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.kind == CodeKind::Ptx { "compute" } else { "sm" };
        let letter = match self.reach {
            Reach::Portable => "",
            Reach::Exact => "a",
            Reach::Family => "f",
        };
        write!(f, "{prefix}_{}{}{letter}", self.capability.major, self.capability.minor)
    }
}

super::serde_as_text!(Arch);

/// The best kind of code among `archs` that runs on the GPU.
pub fn code_for(archs: &[Arch], gpu: Capability) -> Option<CodeKind> {
    archs.iter().filter(|arch| arch.runs_on(gpu)).map(|arch| arch.kind).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_runs_where_nvidia_says() {
        for (arch, gpu, runs) in [
            ("sm_86", "8.9", true),
            ("sm_86", "8.0", false),
            ("sm_86", "9.0", false),
            ("compute_86", "12.0", true),
            ("compute_100", "9.0", false),
            ("sm_100a", "10.3", false),
            ("compute_90a", "10.0", false),
            ("sm_100f", "10.3", true),
            ("compute_100f", "12.0", false),
        ] {
            let parsed: Arch = arch.parse().unwrap();
            assert_eq!(parsed.to_string(), arch);
            assert_eq!(parsed.runs_on(gpu.parse().unwrap()), runs, "{arch} on {gpu}");
        }
    }
}
