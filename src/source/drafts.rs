//! Unsaved texts that stand in for files, so that an edit can be judged before it is written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

/// For the whole process, because files are read on several threads.
static DRAFTS: RwLock<Option<HashMap<PathBuf, String>>> = RwLock::new(None);

pub fn with<T>(drafts: HashMap<PathBuf, String>, act: impl FnOnce() -> T) -> T {
    let set = |drafts| *DRAFTS.write().unwrap_or_else(PoisonError::into_inner) = drafts;
    set(Some(drafts));
    let outcome = act();
    set(None);
    outcome
}

pub(super) fn of(path: &Path) -> Option<String> {
    DRAFTS.read().unwrap_or_else(PoisonError::into_inner).as_ref()?.get(path).cloned()
}
