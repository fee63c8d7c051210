//! Work spread over threads. The results keep the order of the items.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Below this many items, starting threads costs more than it saves.
const FEWEST_ITEMS: usize = 8;
/// As much as the main thread has, which the limits on nesting count on.
const STACK_BYTES: usize = 8 << 20;

/// For work that keeps a core busy.
pub fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    if items.len() < FEWEST_ITEMS {
        return items.into_iter().map(work).collect();
    }
    map_on(thread::available_parallelism().map_or(1, usize::from), items, work)
}

/// For work that mostly waits, whose caller knows how much of it may overlap.
pub fn map_on<T: Send, U: Send>(
    threads: usize,
    items: Vec<T>,
    work: impl Fn(T) -> U + Sync,
) -> Vec<U> {
    let threads = threads.min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let drain = || {
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        std::iter::from_fn(next).map(|(at, item)| (at, work(item))).collect::<Vec<_>>()
    };
    let mut done = thread::scope(|scope| {
        // Where no thread can be started, this one does it all.
        let start =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, drain).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut done = drain();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_cached_key(|(at, _)| *at);
    done.into_iter().map(|(_, outcome)| outcome).collect()
}
