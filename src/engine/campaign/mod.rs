//! What lies round a heist: why it is played, how it is scored, and progress from one to the next.

mod commission;
mod contract;
pub mod daily;
mod date;
mod fence;
mod haul;
mod job;
mod progress;
#[cfg(test)]
mod tests;

pub use commission::{Commission, PrepareError, Subject};
pub use contract::{Contract, Occasion};
pub use date::Date;
pub use fence::{NoSale, Ware};
pub use haul::{Haul, Score};
pub use job::Job;
#[cfg(test)]
pub use job::{Clause, Pay};
pub use progress::{Campaign, HEISTS, RETRY_PENALTY, Stage};
