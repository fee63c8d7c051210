//! Containers of our own: made from the user's image, sealed off, and always removed.

mod toolkit;

use std::collections::HashMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use bollard::container::LogOutput;
use bollard::models::{ContainerCreateBody, HealthConfig, HostConfig, HostConfigLogConfig};
use bollard::query_parameters::{
    AttachContainerOptions, ListContainersOptions, RemoveContainerOptions, UploadToContainerOptions,
};
use futures_util::StreamExt;
pub use toolkit::Toolkit;

use super::{Daemon, cause, failed, within};
use crate::error::{Error, Result};

pub const LABEL: &str = "gpu-preflight.throwaway";
/// No run takes this long, so an older container was left by one that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

const MAX_OUTPUT_BYTES: usize = 32 << 20;

/// A container with no network, capabilities, GPU or mounts, in which only `command` runs.
pub fn sealed(image: &str, command: Vec<String>) -> ContainerCreateBody {
    let env = ["NVIDIA_VISIBLE_DEVICES=void", "LD_PRELOAD=", "LD_AUDIT="];
    ContainerCreateBody {
        image: Some(image.into()),
        entrypoint: Some(command),
        env: Some(env.map(Into::into).into()),
        working_dir: Some("/".into()),
        labels: Some(HashMap::from([(LABEL.into(), String::new())])),
        healthcheck: Some(HealthConfig { test: Some(vec!["NONE".into()]), ..Default::default() }),
        network_disabled: Some(true),
        host_config: Some(HostConfig {
            network_mode: Some("none".into()),
            cap_drop: Some(vec!["ALL".into()]),
            security_opt: Some(vec!["no-new-privileges".into()]),
            log_config: Some(HostConfigLogConfig { typ: Some("none".into()), config: None }),
            // The daemon then cleans up even if this process is killed.
            auto_remove: Some(true),
            ..Default::default()
        }),
        ..Default::default()
    }
}

/// Dropping it removes the container and its anonymous volumes.
pub struct Throwaway<'a> {
    daemon: &'a Daemon,
    id: String,
}

impl<'a> Throwaway<'a> {
    pub fn create(daemon: &'a Daemon, spec: ContainerCreateBody) -> Result<Self> {
        remove_abandoned(daemon);
        let created = daemon.ask("create a container", daemon.api.create_container(None, spec))?;
        Ok(Self { daemon, id: created.id })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Unpacks a tar archive at its root.
    pub fn receive(&self, archive: &'static [u8]) -> Result<()> {
        let options = UploadToContainerOptions { path: "/".into(), ..Default::default() };
        let body = bollard::body_full(archive.into());
        let upload = self.daemon.api.upload_to_container(&self.id, Some(options), body);
        self.daemon.ask("copy files into a container", upload)
    }

    /// Starts it, and gives its standard output once it has ended.
    pub fn run(&self, limit: Duration) -> Result<Vec<u8>> {
        let Daemon { api, runtime, .. } = self.daemon;
        let options = AttachContainerOptions { stream: true, stdout: true, ..Default::default() };
        let attach = api.attach_container(&self.id, Some(options));
        let mut frames = self.daemon.ask("attach to a container", attach)?.output;
        self.start().map_err(|words| Error::new(format!("Docker could not start it: {words}")))?;
        let output = async {
            let mut output = Vec::new();
            while let Some(frame) = frames.next().await.filter(|_| output.len() < MAX_OUTPUT_BYTES)
            {
                if let LogOutput::StdOut { message } = frame? {
                    output.extend(message);
                }
            }
            Ok(output)
        };
        runtime.block_on(within(limit, output)).map_err(|error| failed("run a container", &error))
    }

    /// The error is the engine's own words.
    pub fn start(&self) -> Result<(), String> {
        self.daemon.wait(self.daemon.api.start_container(&self.id, None)).map_err(|e| cause(&e))
    }
}

impl Drop for Throwaway<'_> {
    fn drop(&mut self) {
        remove(self.daemon, &self.id);
    }
}

fn remove(daemon: &Daemon, id: &str) {
    let options = RemoveContainerOptions { force: true, v: true, ..Default::default() };
    daemon.wait(daemon.api.remove_container(id, Some(options))).ok();
}

fn remove_abandoned(daemon: &Daemon) {
    let filters = Some(HashMap::from([("label".into(), vec![LABEL.into()])]));
    let options = ListContainersOptions { all: true, filters, ..Default::default() };
    for container in daemon.wait(daemon.api.list_containers(Some(options))).unwrap_or_default() {
        let created = container.created.and_then(|seconds| u64::try_from(seconds).ok());
        let expiry = created.map(|at| UNIX_EPOCH + Duration::from_secs(at) + ABANDONED_AFTER);
        if let Some(id) = container.id.filter(|_| expiry.is_some_and(|at| at < SystemTime::now())) {
            remove(daemon, &id);
        }
    }
}
