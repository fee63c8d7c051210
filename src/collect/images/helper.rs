//! The daemon cannot list an image's folders, so this program does it from the inside.

use std::ffi::OsStr;
use std::time::Duration;

use crate::collect::docker::Daemon;
use crate::collect::docker::throwaway::{self, Throwaway, Toolkit};
use crate::collect::image_config::ImageConfig;
use crate::collect::inventory::{Inventory, Outlook};
use crate::collect::tree::Disk;
use crate::error::{Error, Result};

/// The first argument of the process in the container.
pub const CHILD_ARGUMENT: &str = "__inventory";
const LIMIT: Duration = Duration::from_secs(120);

pub fn inventory(daemon: &Daemon, image: &ImageConfig, outlook: &Outlook) -> Result<Inventory> {
    let toolkit = Toolkit::for_image(image)?;
    let request = serde_json::to_string(outlook).expect("every key is a string");
    let command = toolkit.command(&[CHILD_ARGUMENT, &request], "");
    let container = Throwaway::create(daemon, throwaway::sealed(&image.id, command))?;
    container.receive(toolkit.archive()?)?;
    let output = container.run(LIMIT)?;
    serde_json::from_slice(&output).map_err(|_| Error::new("the reader did not run inside it"))
}

pub fn run_child(request: &OsStr) {
    if let Ok(outlook) = serde_json::from_slice(request.as_encoded_bytes()) {
        let inventory = Inventory::take(&Disk::at(""), &outlook);
        serde_json::to_writer(std::io::BufWriter::new(std::io::stdout()), &inventory).ok();
    }
}
