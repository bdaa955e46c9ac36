//! Tries numbered attempts on two cores, with the result that trying them in order would give.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

/// More would mostly work on attempts that turn out not to be needed.
const CORES: usize = 2;

struct Race<F> {
    attempt: F,
    next: AtomicU32,
    /// No attempt from this one on is needed.
    end: AtomicU32,
}

/// What the first attempt to succeed gives. A later one that is under way runs out unseen.
pub fn first_success<T, F>(count: u32, attempt: F) -> Option<T>
where
    T: Send + 'static,
    F: Fn(u32) -> Option<T> + Send + Sync + 'static,
{
    if thread::available_parallelism().map_or(1, usize::from) < CORES {
        return (0..count).find_map(attempt);
    }
    let race = Arc::new(Race { attempt, next: AtomicU32::new(0), end: AtomicU32::new(count) });
    let (sender, results) = mpsc::channel();
    for sender in vec![sender; CORES] {
        let race = race.clone();
        thread::spawn(move || {
            loop {
                let number = race.next.fetch_add(1, Ordering::SeqCst);
                if number >= race.end.load(Ordering::SeqCst) {
                    return;
                }
                let result = (race.attempt)(number);
                if result.is_some() {
                    race.end.fetch_min(number, Ordering::SeqCst);
                }
                let _ = sender.send((number, result));
            }
        });
    }
    let mut early = BTreeMap::new();
    for wanted in 0..count {
        while !early.contains_key(&wanted) {
            early.extend([results.recv().ok()?]);
        }
        if let Some(result) = early.remove(&wanted).flatten() {
            return Some(result);
        }
    }
    None
}

#[test]
fn a_slow_early_success_beats_a_quick_later_one() {
    let attempt = |number: u32| {
        if number == 3 {
            thread::sleep(std::time::Duration::from_millis(30));
        }
        (number >= 3).then_some(number)
    };
    assert_eq!(first_success(10, attempt), Some(3));
    assert_eq!(first_success(3, attempt), None);
}
