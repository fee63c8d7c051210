//! What the program relies on in the data, beyond the types.

use serde_json::Value;

use super::{Manifest, Matrix};

/// A table's name, the words to look for in its file, and what is wrong there.
pub struct Flaw {
    pub table: &'static str,
    pub near: String,
    pub cause: String,
}

impl Manifest {
    /// A new major version of the data changes what rows mean.
    pub fn check_version(&self) -> Result<(), String> {
        let ours = Matrix::default().manifest().version.major;
        if self.version.major == ours {
            return Ok(());
        }
        Err(format!("it is version {}, and this program reads versions {ours}.x", self.version))
    }
}

impl Matrix {
    pub fn validate(&self) -> Result<(), Flaw> {
        rising("torch", self.torch().iter().map(|row| &row.version))?;
        rising("cuda", self.cuda().iter().map(|row| &row.version))?;
        rising("cudnn", self.cudnn().iter().map(|row| &row.version))?;
        rising("drivers", self.drivers().iter().map(|row| row.branch))?;
        if let Some(row) = self.torch().iter().find(|row| row.version.release().len() != 3) {
            let cause = format!("torch {} is not written with three numbers", row.version);
            return Err(Flaw { table: "torch", near: format!("\"{}\"", row.version), cause });
        }
        self.signatures().patterns().try_for_each(|pattern| {
            let cause = || format!("`{pattern}` is no regular expression");
            crate::model::compile(&self.signatures().expand(pattern)).map(drop).map_err(|_| Flaw {
                table: "signatures",
                near: pattern.clone(),
                cause: cause(),
            })
        })
    }
}

fn rising<T: Ord + ToString>(
    table: &'static str,
    keys: impl Iterator<Item = T>,
) -> Result<(), Flaw> {
    let keys: Vec<_> = keys.collect();
    if keys.is_empty() {
        return Err(Flaw { table, near: String::new(), cause: "it has no rows".into() });
    }
    let Some([a, b]) = keys.array_windows().find(|[a, b]| a >= b) else { return Ok(()) };
    let (a, b) = (a.to_string(), b.to_string());
    let cause = format!("{b} follows {a}, but the rows go from old to new without repeats");
    Err(Flaw { table, near: b, cause })
}

/// A key that was written, and that the types passed over when they read it.
pub fn unknown_key<'a>(written: &'a Value, read: &Value) -> Option<&'a str> {
    match written {
        Value::Object(fields) => fields.iter().find_map(|(key, value)| match read.get(key) {
            Some(read) => unknown_key(value, read),
            None => Some(key),
        }),
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(at, item)| unknown_key(item, &read[at]))
        }
        _ => None,
    }
}
