//! A registry's challenge, and the credentials that Docker would answer it with.

use std::collections::HashMap;
use std::sync::mpsc;
use std::time::Duration;

use docker_credential::DockerCredential;

use crate::model::DOCKER_HUB;

const DOCKER_HUB_KEY: &str = "https://index.docker.io/v1/";
/// A helper may wait for a key ring that nobody is there to unlock.
const HELPER_LIMIT: Duration = Duration::from_secs(10);

#[derive(Debug, PartialEq)]
pub enum Challenge {
    Basic,
    Bearer { realm: String, service: Option<String> },
}

impl Challenge {
    pub fn parse(header: &str) -> Option<Self> {
        let (scheme, rest) = header.trim().split_once(' ').unwrap_or((header, ""));
        if scheme.eq_ignore_ascii_case("basic") {
            return Some(Self::Basic);
        }
        let mut quoted = false;
        let pairs = rest.split(|c| {
            quoted ^= c == '"';
            c == ',' && !quoted
        });
        let mut fields: HashMap<String, String> = pairs
            .filter_map(|pair| pair.split_once('='))
            .map(|(key, value)| (key.trim().to_lowercase(), value.trim().trim_matches('"').into()))
            .collect();
        let realm = fields.remove("realm").filter(|_| scheme.eq_ignore_ascii_case("bearer"))?;
        Some(Self::Bearer { realm, service: fields.remove("service") })
    }
}

/// From `config.json` or its helper programs. Their errors are dropped: they quote the output.
pub fn credential(registry: &str) -> Option<DockerCredential> {
    let key = if registry == DOCKER_HUB { DOCKER_HUB_KEY } else { registry }.to_owned();
    let (sender, answer) = mpsc::channel();
    std::thread::spawn(move || sender.send(docker_credential::get_credential(&key).ok()).ok());
    answer.recv_timeout(HELPER_LIMIT).ok()?
}

#[test]
fn a_comma_inside_quotes_splits_nothing() {
    let header =
        r#"Bearer scope="repository:a:pull,push", Realm="https://auth/token?a=b",service=hub"#;
    let (realm, service) = ("https://auth/token?a=b".into(), Some("hub".into()));
    assert_eq!(Challenge::parse(header), Some(Challenge::Bearer { realm, service }));
    assert_eq!(Challenge::parse("Negotiate realm=x"), None);
}
