//! Inventories on disk, by image digest. A cache that cannot be used is only slower.

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use crate::collect::digest::sha256_hex;
use crate::collect::inventory::{Inventory, Outlook};

/// Raise this when an inventory of the same files would come out differently.
const FORMAT: u32 = 2;

pub struct Entry(PathBuf);

impl Entry {
    pub fn of(image_id: &str, outlook: &Outlook) -> Option<Self> {
        let variable =
            |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let shared =
            || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        let root = variable("GPU_PREFLIGHT_CACHE_DIR")
            .or_else(|| Some(shared()?.join("gpu-preflight")))?;
        let key = (FORMAT, env!("CARGO_PKG_VERSION"), image_id, &outlook.selection);
        let name = sha256_hex(&serde_json::to_vec(&key).ok()?);
        (!image_id.is_empty()).then(|| Self(root.join("images").join(name)))
    }

    /// The first line is the checksum of the rest.
    pub fn read(&self) -> Option<Inventory> {
        // Reading a pipe would block.
        let text = self.0.is_file().then(|| fs::read_to_string(&self.0))?.ok()?;
        let (checksum, json) = text.split_once('\n')?;
        serde_json::from_str(json).ok().filter(|_| sha256_hex(json.as_bytes()) == checksum)
    }

    /// Renaming a finished file into place keeps simultaneous runs apart.
    pub fn write(&self, inventory: &Inventory) -> Option<()> {
        let (folder, json) = (self.0.parent()?, serde_json::to_string(inventory).ok()?);
        fs::create_dir_all(folder).ok()?;
        let mut file = tempfile::NamedTempFile::new_in(folder).ok()?;
        write!(file, "{}\n{json}", sha256_hex(json.as_bytes())).ok()?;
        file.persist(&self.0).ok().map(drop)
    }
}
