//! Which daemon the `docker` command would talk to.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Deserialize;
use serde_json::Value;

use crate::collect::digest::sha256_hex;
use crate::error::{Error, Result};

const SYSTEM_SOCKET: &str = "/var/run/docker.sock";

pub struct Endpoint {
    /// Such as `unix:///var/run/docker.sock`.
    pub address: String,
    /// The folder of `ca.pem`, `cert.pem` and `key.pem`.
    pub tls: Option<PathBuf>,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "camelCase")]
struct ClientSettings {
    current_context: Option<String>,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn config_folder() -> PathBuf {
    let in_home = || env::home_dir().unwrap_or_default().join(".docker");
    variable("DOCKER_CONFIG").map_or_else(in_home, PathBuf::from)
}

impl Endpoint {
    pub fn current() -> Result<Self> {
        if let Some(address) = variable("DOCKER_HOST") {
            let wants_tls = variable("DOCKER_TLS_VERIFY").or_else(|| variable("DOCKER_TLS"));
            let folder = || variable("DOCKER_CERT_PATH").map_or_else(config_folder, PathBuf::from);
            return Ok(Self { address, tls: wants_tls.map(|_| folder()) });
        }
        let saved = || {
            let text = fs::read(config_folder().join("config.json")).ok()?;
            serde_json::from_slice::<ClientSettings>(&text).ok()?.current_context
        };
        match variable("DOCKER_CONTEXT").or_else(saved).as_deref() {
            None | Some("" | "default") => Ok(Self { address: default_address(), tls: None }),
            Some(name) => Self::of_context(name),
        }
    }

    fn of_context(name: &str) -> Result<Self> {
        let (contexts, id) = (config_folder().join("contexts"), sha256_hex(name.as_bytes()));
        let address = || {
            let text = fs::read(contexts.join("meta").join(&id).join("meta.json")).ok()?;
            let meta: Value = serde_json::from_slice(&text).ok()?;
            Some(meta["Endpoints"]["docker"]["Host"].as_str()?.to_owned())
        };
        let address = address().ok_or_else(|| {
            Error::new(format!("cannot read the Docker context `{name}`"))
                .help("choose one of `docker context ls`, or set DOCKER_HOST")
        })?;
        let tls = Some(contexts.join("tls").join(&id).join("docker"));
        Ok(Self { address, tls: tls.filter(|folder| folder.is_dir()) })
    }

    /// The address without a user name or password.
    pub fn shown(&self) -> String {
        match (self.address.split_once("://"), self.address.rsplit_once('@')) {
            (Some((scheme, _)), Some((_, host))) if scheme != "unix" => {
                format!("{scheme}://{host}")
            }
            _ => self.address.clone(),
        }
    }
}

impl super::Daemon {
    /// A socket that we found by looking, and that Compose has to be told of.
    pub fn address_unknown_to_clients(&self) -> Option<String> {
        let address = &self.endpoint.address;
        let was_found =
            cfg!(unix) && variable("DOCKER_HOST").is_none() && *address == default_address();
        (was_found && *address != format!("unix://{SYSTEM_SOCKET}")).then(|| address.clone())
    }
}

/// The system's socket, or else that of a rootless Docker or of Podman.
fn default_address() -> String {
    if cfg!(windows) {
        return "npipe:////./pipe/docker_engine".into();
    }
    let session = variable("XDG_RUNTIME_DIR").into_iter().flat_map(|folder| {
        [format!("{folder}/docker.sock"), format!("{folder}/podman/podman.sock")]
    });
    let socket = std::iter::once(SYSTEM_SOCKET.to_owned())
        .chain(session)
        .chain(["/run/podman/podman.sock".to_owned()])
        .find(|socket| Path::new(socket).exists());
    format!("unix://{}", socket.as_deref().unwrap_or(SYSTEM_SOCKET))
}
