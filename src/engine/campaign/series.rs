//! How far a player has got in a series. Each of its heists is saved with this as it stood at the start.

use super::{Haul, Occasion, RETRY_PENALTY};
use crate::content::{Kit, Tool};
use crate::engine::level::{Level, Series};
use crate::engine::world::{Network, World};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeriesRun {
    pub series: Arc<Series>,
    /// The heists that he has won.
    pub hauls: Vec<Haul>,
    pub retries: u32,
    /// What he came away from the last of them with, and what its guards had learned of him.
    pub kit: Kit,
    pub network: Network,
}

impl SeriesRun {
    pub fn new(series: Series) -> SeriesRun {
        SeriesRun { series: Arc::new(series), kit: Kit::EMPTY, ..SeriesRun::default() }
    }

    /// The heist in hand, unless he has won them all.
    pub fn map(&self) -> Option<&Level> {
        self.series.maps.get(self.hauls.len()).map(Arc::as_ref)
    }

    /// The same, with the kit that he carries added to its own.
    pub fn outfit(&self, mut level: Level) -> Level {
        for &tool in Tool::VARIANTS {
            level.kit.set(tool, level.kit.count(tool).saturating_add(self.kit.count(tool)));
        }
        level
    }

    pub fn occasion(&self) -> Occasion {
        Occasion::Series { part: self.hauls.len() as u8 + 1, parts: self.series.maps.len() as u8 }
    }

    /// A lost heist is tried again, with the kit that he first brought to it.
    pub fn after(&self, haul: Haul, world: &World) -> SeriesRun {
        let mut run = SeriesRun { network: world.network, ..self.clone() };
        if haul.escaped {
            run.kit = world.thief.kit;
            run.hauls.push(haul);
        } else {
            run.retries = run.retries.saturating_add(1);
        }
        run
    }

    pub fn score(&self) -> u32 {
        let earned =
            self.hauls.iter().map(|haul| haul.score().total()).fold(0, u32::saturating_add);
        earned.saturating_sub(self.retries.saturating_mul(RETRY_PENALTY))
    }
}
