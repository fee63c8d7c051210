//! What a container that has been started is doing, or how it ended.

use super::{Fact, Transcript};

#[derive(Debug, Clone, Default)]
pub struct Live {
    /// Once it has ended.
    pub exit_code: Option<Fact<i64>>,
    /// The kernel killed one of its processes for lack of memory.
    pub oom_kill: Option<Fact<()>>,
    pub load: Load,
    /// What `nvidia-smi` said inside it, where that shows that its GPU is gone.
    pub gpu_lost: Option<Fact<String>>,
    /// The end of its output since it last started.
    pub logs: Transcript,
}

/// One sample, or the peaks of several.
#[derive(Debug, Clone, Default)]
pub struct Load {
    pub samples: usize,
    pub shm: Option<Fact<Gauge>>,
    /// Without the file cache, which the kernel takes back before it kills.
    pub memory: Option<Fact<Gauge>>,
    /// The GPUs on which it has a process.
    pub gpus: Vec<Fact<GpuLoad>>,
}

#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Gauge {
    pub used: u64,
    pub limit: Option<u64>,
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct GpuLoad {
    pub index: u32,
    pub own: u64,
    pub others: u64,
    pub free: u64,
    pub total: u64,
}

impl Live {
    pub fn has_failed(&self) -> bool {
        self.exit_code.as_ref().is_some_and(|code| code.value != 0)
    }
}

impl Load {
    pub fn keep_peaks(&mut self, sample: Self) {
        self.samples += sample.samples;
        for (peak, now) in [(&mut self.shm, sample.shm), (&mut self.memory, sample.memory)] {
            // As a container ends, only an estimate is left, which must not replace a measurement.
            let rank = |gauge: &Fact<Gauge>| (gauge.doubt.is_none(), gauge.used);
            *peak = peak.take().into_iter().chain(now).max_by_key(rank);
        }
        self.gpus.extend(sample.gpus);
        self.gpus.sort_by_key(|gpu| (gpu.index, gpu.free));
        self.gpus.dedup_by_key(|gpu| gpu.index);
    }
}

impl Gauge {
    /// The percentage of shared memory that leaves too little, as its use swings by whole batches.
    pub const TIGHT: u64 = 66;

    pub fn reaches(&self, percent: u64) -> bool {
        self.limit.is_some_and(|limit| self.used >= limit / 100 * percent)
    }
}

impl std::fmt::Display for Gauge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let limit = self.limit.map(|limit| format!(" of {}", super::format_bytes(limit)));
        write!(f, "{}{}", super::format_bytes(self.used), limit.unwrap_or_default())
    }
}

impl std::fmt::Display for GpuLoad {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [own, others, free] = [self.own, self.others, self.free].map(super::format_bytes);
        write!(f, "{own} on GPU {}, where others hold {others} and {free} is free", self.index)
    }
}

#[test]
fn the_peak_is_the_highest_measurement_and_no_estimate() {
    let mut peaks = Load::default();
    for (used, doubt) in [(3, None), (9, None), (5, None), (12, Some("estimated"))] {
        let shm = Some(Fact::measured(Gauge { used, limit: None }, "test").doubted(doubt));
        peaks.keep_peaks(Load { samples: 1, shm, ..Load::default() });
    }
    assert_eq!((peaks.samples, peaks.shm.unwrap().used), (4, 9));
}
