//! `docker save` archives, and OCI archives and layouts. Errors complete "cannot read PATH: …".

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::oci::{self, MAX_DOCUMENT_BYTES, Manifest, Stored};
use super::progress;
use super::tree::{Layer, Snapshot, decompressed, file_name, join, parent};

const MAX_DOCUMENTS_BYTES: usize = 32 << 20;
const NAME_ANNOTATIONS: [&str; 2] =
    ["io.containerd.image.name", "org.opencontainers.image.ref.name"];

pub struct Archive {
    path: PathBuf,
    /// The JSON files, by their path from `/`.
    documents: BTreeMap<String, Vec<u8>>,
    /// `docker save` stores a repeated layer as a link.
    links: BTreeMap<String, String>,
}

/// An entry of `docker save`'s `manifest.json`.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Saved {
    config: String,
    repo_tags: Option<Vec<String>>,
    layers: Option<Vec<String>>,
}

enum Member<'a> {
    File(&'a mut dyn Read, u64),
    Link(String),
}

type Visitor<'a> = &'a mut dyn FnMut(String, Member) -> io::Result<()>;

impl Archive {
    pub fn open(path: &Path) -> Result<Self, String> {
        let (mut documents, mut links, mut held) = (BTreeMap::new(), BTreeMap::new(), 0);
        let listed = visit(path, &mut |name, member| {
            match member {
                Member::Link(target) => drop(links.insert(name, target)),
                Member::File(file, size)
                    if size <= MAX_DOCUMENT_BYTES && held < MAX_DOCUMENTS_BYTES =>
                {
                    let mut bytes = Vec::new();
                    file.read_to_end(&mut bytes)?;
                    if matches!(bytes.trim_ascii_start().first(), Some(b'{' | b'[')) {
                        held += bytes.len();
                        documents.insert(name, bytes);
                    }
                }
                Member::File(..) => {}
            }
            Ok(())
        });
        listed.map_err(|cause| match cause.raw_os_error() {
            Some(_) => cause.to_string(),
            None => "it is not a tar archive, or is cut short".into(),
        })?;
        Ok(Self { path: path.into(), documents, links })
    }

    /// Each with its tag, if it has one.
    pub fn images(&self, platform: Option<&str>) -> Result<Vec<(Option<String>, Stored)>, String> {
        if self.documents.contains_key("/manifest.json") {
            let saved: Vec<Saved> = oci::parse("manifest.json", &self.document("manifest.json")?)?;
            return saved.into_iter().map(|saved| self.saved_image(saved)).collect();
        }
        let index = self
            .documents
            .get("/index.json")
            .ok_or("it has neither manifest.json nor index.json")?;
        let index: Manifest = oci::parse("index.json", index)?;
        let resolve =
            |manifest| Stored::resolve(manifest, platform, |_, digest| self.document(digest));
        if index.manifests.iter().any(|entry| entry.platform.is_some()) || index.manifests.len() < 2
        {
            return Ok(vec![(None, resolve(index)?)]);
        }
        let named = index.manifests.iter().map(|entry| {
            let tag = NAME_ANNOTATIONS.iter().find_map(|key| entry.annotations.get(*key)).cloned();
            let bytes = oci::verified(self.document(&entry.digest)?, &entry.digest)?;
            Ok((tag, resolve(oci::parse("manifest", &bytes)?)?))
        });
        named.collect()
    }

    fn saved_image(&self, saved: Saved) -> Result<(Option<String>, Stored), String> {
        let mut config = self.document(&saved.config)?;
        let hex = file_name(&saved.config).trim_start_matches("sha256:").trim_end_matches(".json");
        if hex.len() == 64 {
            config = oci::verified(config, &format!("sha256:{hex}"))?;
        }
        let layers = saved.layers.into_iter().flatten().map(|name| (name, 0)).collect();
        Ok((saved.repo_tags.into_iter().flatten().next(), Stored::new(&config, layers)?))
    }

    /// Where a path or a blob's digest is.
    fn place(&self, name: &str) -> String {
        let blob = name.strip_prefix("sha256:").map(|hex| format!("/blobs/sha256/{hex}"));
        let path = blob
            .filter(|_| !self.documents.contains_key(&join("", name)))
            .unwrap_or_else(|| join("", name));
        self.links.get(&path).cloned().unwrap_or(path)
    }

    fn document(&self, name: &str) -> Result<Vec<u8>, String> {
        self.documents.get(&self.place(name)).cloned().ok_or_else(|| format!("it lacks {name}"))
    }

    /// Reads the layers in the order of the archive, then applies them in the image's.
    pub fn files(&self, image: &Stored, name: &str) -> Result<Snapshot, String> {
        let bar = progress::bar(name, None);
        let mut layers = BTreeMap::new();
        let read = visit(&self.path, &mut |path, member| {
            let stored = image.layers.iter().find(|stored| self.place(&stored.name) == path);
            if let (Some(stored), Member::File(file, _)) = (stored, member) {
                let layer = Layer::read_verified(bar.wrap_read(file), &stored.diff_id);
                layers
                    .insert(path, layer.map_err(|cause| io::Error::other(stored.damaged(&cause)))?);
            }
            Ok(())
        });
        read.map_err(|cause| cause.to_string())?;
        let mut snapshot = Snapshot::default();
        for stored in &image.layers {
            let layer = layers.get(&self.place(&stored.name));
            snapshot.apply(layer.ok_or_else(|| format!("it lacks the layer {}", stored.name))?);
        }
        Ok(snapshot)
    }
}

fn visit(path: &Path, visitor: Visitor) -> io::Result<()> {
    if path.is_dir() {
        return visit_folder(path, "", visitor);
    }
    let mut file = File::open(path)?;
    let mut header = [0; 262];
    let is_plain = file.read_exact(&mut header).is_ok() && header.ends_with(b"ustar");
    file.rewind()?;
    if is_plain {
        visit_entries(tar::Archive::new(file).entries_with_seek()?, visitor)
    } else {
        visit_entries(tar::Archive::new(decompressed(file)?).entries()?, visitor)
    }
}

fn visit_entries(entries: tar::Entries<impl Read>, visitor: Visitor) -> io::Result<()> {
    for entry in entries {
        let mut entry = entry?;
        let (name, size) = (join("", &entry.path()?.to_string_lossy()), entry.size());
        let base = if entry.header().entry_type().is_symlink() { parent(&name) } else { "" };
        match entry.link_name()?.map(|target| join(base, &target.to_string_lossy())) {
            Some(target) => visitor(name, Member::Link(target))?,
            None => visitor(name, Member::File(&mut entry, size))?,
        }
    }
    Ok(())
}

/// A layout is at most `blobs/sha256/DIGEST` deep.
fn visit_folder(folder: &Path, name: &str, visitor: Visitor) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{name}/{}", path.file_name().unwrap_or_default().to_string_lossy());
        if path.is_file() {
            visitor(name, Member::File(&mut File::open(&path)?, path.metadata()?.len()))?;
        } else if path.is_dir() && name.matches('/').count() < 3 {
            visit_folder(&path, &name, visitor)?;
        }
    }
    Ok(())
}
