//! Why a heist is being played, and the proof that it is fair. A save keeps one with each heist.

use super::SeriesRun;
use super::Wager;
use super::{Date, HEISTS};
use crate::engine::sim::Command;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// A map file or a built-in mission.
    #[default]
    Map,
    Tutorial,
    Generated {
        level: u8,
    },
    Daily {
        date: Date,
    },
    Campaign {
        level: u8,
        /// How many heists the campaign had settled before this one, failures included.
        attempt: u32,
    },
    /// One heist of a series, counted from 1.
    Series {
        part: u8,
        parts: u8,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contract {
    pub occasion: Occasion,
    /// The turns that `ghost` takes. `None` when nobody has solved the heist.
    pub par: Option<u32>,
    /// A route that takes the prize and leaves, never seen or heard. May be empty.
    pub ghost: Vec<Command>,
    /// The one that the fence offered, whether or not he took it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wager: Option<Wager>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<SeriesRun>,
}

impl Occasion {
    /// `None` for a map.
    pub fn level(self) -> Option<u8> {
        match self {
            Occasion::Map | Occasion::Tutorial | Occasion::Series { .. } => None,
            Occasion::Daily { date } => Some(super::daily::level(date)),
            Occasion::Generated { level } | Occasion::Campaign { level, .. } => Some(level),
        }
    }

    pub fn label(self) -> String {
        match self {
            Occasion::Map => "Map".into(),
            Occasion::Series { part, parts } => format!("Series {part}/{parts}"),
            Occasion::Tutorial => "Tutorial".into(),
            Occasion::Generated { level } => format!("Level {level}"),
            Occasion::Daily { date } => format!("Daily {date}"),
            Occasion::Campaign { level, .. } => format!("Campaign {level}/{HEISTS}"),
        }
    }
}

impl Contract {
    pub fn label(&self) -> String {
        self.occasion.label()
    }

    pub fn taken_wager(&self) -> Option<&Wager> {
        self.wager.as_ref().filter(|wager| wager.is_taken)
    }

    /// The same heist on its own, cut loose from any campaign, series or day.
    pub fn taken_over(self) -> Contract {
        let occasion = match (self.occasion.level(), self.occasion) {
            (Some(level), _) => Occasion::Generated { level },
            (None, Occasion::Series { .. }) => Occasion::Map,
            (None, occasion) => occasion,
        };
        Contract { occasion, wager: None, series: None, ..self }
    }
}
