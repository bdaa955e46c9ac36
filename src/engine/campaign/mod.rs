//! What lies round a heist: why it is played, how it is scored, and progress from one to the next.

mod contract;
pub mod daily;
mod date;
mod fence;
mod job;
mod prepare;
mod progress;
mod score;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use crate::content::Clause;
pub use crate::content::Ware;
pub use contract::{Contract, Occasion};
pub use date::Date;
pub use fence::NoSale;
pub use job::Job;
pub use prepare::{Commission, PrepareError, Subject};
pub use progress::{Campaign, HEISTS, RETRY_PENALTY, Stage};
pub use score::{Haul, Score};
