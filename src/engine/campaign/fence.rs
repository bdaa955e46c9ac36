//! What the fence sells, and buying and returning it.

use super::Campaign;
use crate::content::{Knack, Tool};
use crate::engine::rng::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use thiserror::Error;

const KNACKS_ON_OFFER: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Tool(Tool),
    /// The floor plan for the next job.
    Plan,
    Knack(Knack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NoSale {
    #[error("You are {0} crowns short.")]
    Short(u32),
    #[error("You can carry no more of those.")]
    Full,
    #[error("You have that already.")]
    Owned,
    #[error("She takes back only what you bought tonight.")]
    NotBought,
}

impl Ware {
    pub fn name(self) -> String {
        match self {
            Ware::Tool(tool) => tool.label(),
            Ware::Plan => "floor plan".into(),
            Ware::Knack(Knack::FeltSoles) => "felt soles".into(),
            Ware::Knack(Knack::DeepLungs) => "deep lungs".into(),
            Ware::Knack(Knack::NimbleFingers) => "nimble fingers".into(),
            Ware::Knack(Knack::KeenEars) => "keen ears".into(),
            Ware::Knack(Knack::PaddedCoat) => "padded coat".into(),
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Ware::Tool(Tool::Stone) => {
                "Thrown, it makes a noise where it lands and draws guards off."
            }
            Ware::Tool(Tool::WaterArrow) => "Puts out a torch or a lantern from afar.",
            Ware::Tool(Tool::BluntArrow) => "Hurts a guard and stuns him for a few turns.",
            Ware::Tool(Tool::SmokeBomb) => "Blocks sight and light. The surest end to a chase.",
            Ware::Tool(Tool::Rattle) => {
                "Clatters on and on: a lure, and a mask for your own noise."
            }
            Ware::Plan => "Shows every room of the next job from the start, and the loot in it.",
            Ware::Knack(Knack::FeltSoles) => "Quieter steps on stone, gravel and boards, for good.",
            Ware::Knack(Knack::DeepLungs) => "Run much further before you are winded, for good.",
            Ware::Knack(Knack::NimbleFingers) => "Pick locks and lift prizes faster, for good.",
            Ware::Knack(Knack::KeenEars) => "Hear unseen guards from further off, for good.",
            Ware::Knack(Knack::PaddedCoat) => "Survive one more blow in every heist.",
        }
    }

    /// The most that the thief can have.
    pub fn limit(self) -> u8 {
        match self {
            Ware::Tool(Tool::Stone) => 6,
            Ware::Tool(Tool::WaterArrow | Tool::BluntArrow) => 4,
            Ware::Tool(Tool::SmokeBomb | Tool::Rattle) => 3,
            Ware::Plan | Ware::Knack(_) => 1,
        }
    }
}

impl Campaign {
    /// Every tool, the plan, and a few of the knacks that the thief lacked when he came in.
    pub fn stock(&self) -> Vec<Ware> {
        let mut knacks: Vec<Ware> = Knack::VARIANTS.iter().copied().map(Ware::Knack).collect();
        Rng::keyed(self.seed, "knacks", &[self.level().into()]).shuffle(&mut knacks);
        knacks.retain(|knack| self.owned(*knack) == 0 || self.basket.contains(knack));
        knacks.truncate(KNACKS_ON_OFFER);
        Tool::VARIANTS.iter().copied().map(Ware::Tool).chain([Ware::Plan]).chain(knacks).collect()
    }

    pub fn price(&self, ware: Ware) -> u32 {
        match ware {
            Ware::Tool(Tool::Stone) => 5,
            Ware::Tool(Tool::WaterArrow) => 20,
            Ware::Tool(Tool::BluntArrow) => 25,
            Ware::Tool(Tool::Rattle) => 35,
            Ware::Tool(Tool::SmokeBomb) => 40,
            Ware::Plan => 25 + 5 * u32::from(self.level()),
            Ware::Knack(Knack::KeenEars) => 110,
            Ware::Knack(Knack::NimbleFingers) => 130,
            Ware::Knack(Knack::DeepLungs) => 150,
            Ware::Knack(Knack::FeltSoles) => 220,
            Ware::Knack(Knack::PaddedCoat) => 280,
        }
    }

    /// How many he will take on the job, the client's gift included.
    pub fn owned(&self, ware: Ware) -> u8 {
        let own = match ware {
            Ware::Tool(tool) => self.kit.count(tool),
            Ware::Plan => self.basket.contains(&ware).into(),
            Ware::Knack(knack) => self.knacks.contains(&knack).into(),
        };
        own.saturating_add((self.job.gift == Some(ware)).into())
    }

    /// How many he has bought on this visit.
    pub fn bought(&self, ware: Ware) -> usize {
        self.basket.iter().filter(|&&bought| bought == ware).count()
    }

    pub fn buy(&mut self, ware: Ware) -> Result<(), NoSale> {
        if self.owned(ware) >= ware.limit() {
            return Err(if matches!(ware, Ware::Tool(_)) { NoSale::Full } else { NoSale::Owned });
        }
        let price = self.price(ware);
        self.purse =
            self.purse.checked_sub(price).ok_or_else(|| NoSale::Short(price - self.purse))?;
        self.basket.push(ware);
        match ware {
            Ware::Tool(tool) => self.kit.set(tool, self.kit.count(tool) + 1),
            Ware::Plan => {}
            Ware::Knack(knack) => self.knacks.push(knack),
        }
        Ok(())
    }

    /// Undoes a purchase of this visit, at the full price.
    pub fn give_back(&mut self, ware: Ware) -> Result<(), NoSale> {
        let bought = self.basket.iter().position(|&bought| bought == ware);
        self.basket.remove(bought.ok_or(NoSale::NotBought)?);
        self.purse = self.purse.saturating_add(self.price(ware));
        match ware {
            Ware::Tool(tool) => self.kit.set(tool, self.kit.count(tool).saturating_sub(1)),
            Ware::Plan => {}
            Ware::Knack(knack) => self.knacks.retain(|&known| known != knack),
        }
        Ok(())
    }
}
