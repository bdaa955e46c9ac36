//! What lies round a heist: why it is played, how it is scored, and progress from one to the next.

pub mod bot;
mod contract;
pub mod daily;
mod date;
pub mod feats;
mod fence;
mod job;
mod prepare;
mod progress;
mod score;
mod series;
#[cfg(test)]
mod tests;
mod wager;

#[cfg(test)]
pub use crate::content::Clause;
pub use crate::content::Ware;
pub use contract::{Contract, Occasion};
pub use date::Date;
pub use fence::NoSale;
pub use job::{Job, Prospect};
pub use prepare::{Commission, PrepareError, Subject};
pub use progress::{Campaign, HEISTS, RETRY_PENALTY, Stage};
pub use score::{Haul, Score};

pub use series::SeriesRun;
pub use wager::{Bet, Wager};
