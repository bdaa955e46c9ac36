//! Work in the background. A task goes to a web worker, and anything else is done when it is first asked for.

use super::host;
use crate::app::platform::Task;
use serde::de::DeserializeOwned;
use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(15);

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    /// For each task that is wanted, its answer once it has come. A worker that failed answers nothing.
    static ANSWERS: RefCell<BTreeMap<u32, Option<Vec<u8>>>> = RefCell::default();
}

/// Dropping it stops the work.
pub struct Worker<T>(Option<Pending<T>>);

struct Pending<T> {
    sent: Option<Ticket>,
    finish: Finish<T>,
}

/// Reads the answer, or with none that is good does the work here.
type Finish<T> = Box<dyn FnOnce(&[u8]) -> T>;

struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        if ANSWERS.with_borrow_mut(|answers| answers.remove(&self.0)) == Some(None) {
            host::tell(|host| host.cancel_task(self.0));
        }
    }
}

pub fn deliver(id: u32, answer: Vec<u8>) {
    ANSWERS.with_borrow_mut(|answers| answers.get_mut(&id).map(|slot| *slot = Some(answer)));
}

/// In a web worker: does a task, if it is of this kind.
pub fn answer<K: Task>(name: &str, task: &[u8]) -> Option<Vec<u8>> {
    if name != type_name::<K>() {
        return None;
    }
    rmp_serde::to_vec_named(&rmp_serde::from_slice::<K>(task).ok()?.run()).ok()
}

impl<T: 'static> Worker<T> {
    pub const NONE: Worker<T> = Worker(None);

    pub fn start(work: impl FnOnce() -> T + 'static) -> Worker<T> {
        Worker(Some(Pending { sent: None, finish: Box::new(|_| work()) }))
    }

    pub fn run<K: Task<Output = T>>(task: K) -> Worker<T>
    where
        T: DeserializeOwned,
    {
        let id = LAST_ID.replace(LAST_ID.get().wrapping_add(1));
        let bytes = rmp_serde::to_vec_named(&task).unwrap_or_default();
        ANSWERS.with_borrow_mut(|answers| answers.insert(id, None));
        host::tell(|host| host.start_task(id, type_name::<K>(), bytes));
        let finish = |answer: &[u8]| {
            rmp_serde::from_slice::<K::Output>(answer).unwrap_or_else(|_| task.run())
        };
        Worker(Some(Pending { sent: Some(Ticket(id)), finish: Box::new(finish) }))
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn timer(&self) -> Option<Duration> {
        self.is_pending().then_some(POLL)
    }

    pub fn is_ready(&self) -> bool {
        let is_answered = |ticket: &Ticket| {
            ANSWERS.with_borrow(|answers| answers.get(&ticket.0).is_some_and(Option::is_some))
        };
        self.0.as_ref().is_some_and(|pending| pending.sent.as_ref().is_none_or(is_answered))
    }

    pub fn poll(&mut self) -> Option<T> {
        if self.is_ready() { self.wait() } else { None }
    }

    /// A page cannot wait for a web worker, so it does what is unfinished itself.
    pub fn wait(&mut self) -> Option<T> {
        let Pending { sent, finish } = self.0.take()?;
        let answer = sent
            .and_then(|ticket| ANSWERS.with_borrow(|answers| answers.get(&ticket.0).cloned()?));
        Some(finish(&answer.unwrap_or_default()))
    }
}
