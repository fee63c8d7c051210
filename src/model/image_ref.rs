//! Image references, split as Docker splits them.

pub const DOCKER_HUB: &str = "docker.io";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ImageRef {
    pub registry: String,
    /// On Docker Hub, official images are under `library/`.
    pub repository: String,
    pub tag: Option<String>,
    pub digest: Option<String>,
}

impl ImageRef {
    pub fn parse(text: &str) -> Option<Self> {
        let (name, digest) = match text.split_once('@') {
            Some((name, digest)) => (name, Some(digest)),
            None => (text, None),
        };
        let (name, tag) = match name.rsplit_once(':') {
            Some((name, tag)) if !tag.contains('/') => (name, Some(tag)),
            _ => (name, None),
        };
        let (registry, path) = match name.split_once('/') {
            Some(("index.docker.io" | "registry-1.docker.io", path)) => (DOCKER_HUB, path),
            Some((host, path)) if host.contains(['.', ':']) || host == "localhost" => (host, path),
            _ => (DOCKER_HUB, name),
        };
        let is_word = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        };
        let is_digest =
            |text: &str| text.split_once(':').is_some_and(|(a, b)| is_word(a) && is_word(b));
        // It becomes part of a URL, for a registry and for the daemon.
        let is_host = registry.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && registry.chars().all(|c| c.is_ascii_alphanumeric() || "._-:[]".contains(c));
        if !(is_host
            && path.split('/').all(is_word)
            && tag.is_none_or(is_word)
            && digest.is_none_or(is_digest))
        {
            return None;
        }
        let is_official = registry == DOCKER_HUB && !path.contains('/');
        Some(Self {
            registry: registry.into(),
            repository: if is_official { format!("library/{path}") } else { path.into() },
            tag: tag.map(Into::into),
            digest: digest.map(Into::into),
        })
    }

    /// The last two parts of its name, which a mirror's prefix leaves alone: `nvidia/cuda`.
    pub fn well_known_name(&self) -> &str {
        let start = self.repository.rmatch_indices('/').nth(1).map_or(0, |(at, _)| at + 1);
        &self.repository[start..]
    }

    /// The tag that a pull uses. A bare digest has none.
    pub fn effective_tag(&self) -> Option<&str> {
        self.tag.as_deref().or(self.digest.is_none().then_some("latest"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_not_a_tag() {
        let image = ImageRef::parse("localhost:5000/team/app").unwrap();
        assert_eq!((&*image.registry, &*image.repository), ("localhost:5000", "team/app"));
        assert_eq!(image.effective_tag(), Some("latest"));
    }

    #[test]
    fn official_images_are_under_library() {
        let image = ImageRef::parse("python:3.11@sha256:ab").unwrap();
        assert_eq!((&*image.registry, &*image.repository), ("docker.io", "library/python"));
        assert_eq!(image.digest.as_deref(), Some("sha256:ab"));
    }

    #[test]
    fn a_blank_variable_leaves_no_reference() {
        for text in [
            "",
            "app:",
            "/app",
            "nvidia/cuda:-devel",
            "a b",
            "a/../b",
            "../a",
            "a.b?/c",
            "me:pw#.b/c",
        ] {
            assert_eq!(ImageRef::parse(text), None, "{text}");
        }
    }
}
