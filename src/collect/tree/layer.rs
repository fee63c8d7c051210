//! One pass over a layer's tar stream, which keeps what is wanted and unpacks nothing.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::sync::Arc;

use tar::EntryType;

use super::snapshot::Entry;
use super::{MAX_TEXT_BYTES, file_name, join, parent, wanted};
use crate::collect::digest::Hashing;
use crate::collect::elf::{Depth, Elf, Parsed};

const BUFFER_BYTES: usize = 256 << 10;
/// The window that `zstd` itself accepts unasked, 128 MiB. Layers use 8 MiB.
const MAX_ZSTD_WINDOW_LOG: u32 = 27;
const MAX_LIBRARY_BYTES: u64 = 8 << 30;
const MAX_KEPT_BYTES: usize = 256 << 20;

pub(super) enum Change {
    Put(Entry),
    Folder,
    HardLink(String),
    Whiteout,
    /// Hides what lower layers have in the folder.
    Opaque,
}

#[derive(Default)]
pub struct Layer {
    pub(super) changes: Vec<(String, Change)>,
}

/// Undoes gzip or zstd, going by the first bytes.
pub fn decompressed<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut magic = Vec::new();
    source.by_ref().take(4).read_to_end(&mut magic)?;
    let whole = BufReader::with_capacity(BUFFER_BYTES, Cursor::new(magic.clone()).chain(source));
    Ok(match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(whole)),
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            let mut decoder = zstd::Decoder::with_buffer(whole)?;
            decoder.window_log_max(MAX_ZSTD_WINDOW_LOG)?;
            Box::new(decoder)
        }
        _ => Box::new(whole),
    })
}

impl Layer {
    /// `diff_id` is the digest that the image's configuration gives for the uncompressed stream.
    pub fn read_verified(source: impl Read, diff_id: &str) -> io::Result<Self> {
        let mut stream = Hashing::new(decompressed(source)?);
        let layer = Self::read(&mut stream)?;
        if stream.finish()? != diff_id {
            return Err(io::Error::other("its content does not match its digest"));
        }
        Ok(layer)
    }

    pub fn read(source: impl Read) -> io::Result<Self> {
        let mut archive = tar::Archive::new(BufReader::with_capacity(BUFFER_BYTES, source));
        let (mut layer, mut spool, mut kept) = (Self::default(), None, 0);
        for entry in archive.entries()? {
            let Some((path, change)) = change(&mut entry?, &mut spool)? else { continue };
            kept += 100 + path.len();
            if let Change::Put(Entry::Text(text)) = &change {
                kept += text.len();
            }
            if kept > MAX_KEPT_BYTES {
                let limit = MAX_KEPT_BYTES >> 20;
                return Err(io::Error::other(format!(
                    "its index exceeds the limit of {limit} MiB"
                )));
            }
            layer.changes.push((path, change));
        }
        Ok(layer)
    }
}

fn change(
    entry: &mut tar::Entry<impl Read>,
    spool: &mut Option<File>,
) -> io::Result<Option<(String, Change)>> {
    let path = join("", &String::from_utf8_lossy(&entry.path_bytes()));
    if let Some(hidden) = file_name(&path).strip_prefix(".wh.") {
        return Ok(Some(match hidden {
            ".wh..opq" => (parent(&path).into(), Change::Opaque),
            _ => (format!("{}/{hidden}", parent(&path)), Change::Whiteout),
        }));
    }
    let target = String::from_utf8_lossy(&entry.link_name_bytes().unwrap_or_default()).into_owned();
    let change = match entry.header().entry_type() {
        EntryType::Directory if file_name(&path) != "__pycache__" => Change::Folder,
        EntryType::Symlink => Change::Put(Entry::Link(target)),
        // conda's packages are known by the names of their records.
        _ if file_name(parent(&path)) == "conda-meta" && !wanted::is_text(&path) => {
            Change::Put(Entry::Plain)
        }
        _ if !wanted::is_wanted(&path) => return Ok(None),
        EntryType::Link => Change::HardLink(join("", &target)),
        EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => {
            Change::Put(file(&path, entry, spool)?)
        }
        _ => Change::Whiteout,
    };
    Ok(Some((path, change)))
}

fn file(
    path: &str,
    entry: &mut tar::Entry<impl Read>,
    spool: &mut Option<File>,
) -> io::Result<Entry> {
    if wanted::is_text(path) && entry.size() <= MAX_TEXT_BYTES {
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        return Ok(Entry::Text(wanted::trimmed(path, bytes).into()));
    }
    if !wanted::is_elf(path) || entry.size() > MAX_LIBRARY_BYTES {
        return Ok(Entry::Plain);
    }
    // An ELF file's index comes last, so one file at a time is held on disk.
    let spool = match spool {
        Some(spool) => spool,
        None => spool.insert(tempfile::tempfile()?),
    };
    spool.set_len(0)?;
    spool.rewind()?;
    io::copy(&mut BufReader::with_capacity(BUFFER_BYTES, entry), spool)?;
    Ok(Entry::Elf(parse(file_name(path), spool).map(Arc::new)))
}

fn parse(name: &str, file: &File) -> Parsed<Elf> {
    let elf = Elf::read(file, Depth::Links)?;
    match name {
        // Its names alone are megabytes, and it needs no other torch.
        "libtorch_cpu.so" | "libtorch_cuda.so" | "libc10.so" => Elf::read(file, Depth::Exports),
        _ if elf.links_torch()
            || ["libtorch", "libc10", "libbitsandbytes"]
                .iter()
                .any(|start| name.starts_with(start)) =>
        {
            Elf::read(file, Depth::Imports)
        }
        _ => Ok(elf),
    }
}
