//! What the fence sells, and buying and returning it.

use super::Campaign;
use crate::content::KNACK_MARKUP;
use crate::content::{Knack, Tool, Ware};
use crate::engine::rng::Rng;
use strum::VariantArray;
use thiserror::Error;

const KNACKS_ON_OFFER: usize = 3;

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
        let is_marked_up = matches!(ware, Ware::Knack(_)) && self.thief.is_some();
        // His gift is not counted, nor the knack itself, so giving back in any order refunds what he paid.
        let learned = self.knacks.iter().skip(1).filter(|&&knack| Ware::Knack(knack) != ware);
        ware.price(self.level())
            + if is_marked_up { KNACK_MARKUP * learned.count() as u32 } else { 0 }
    }

    /// How many he will take on the job, the client's gift included.
    pub fn owned(&self, ware: Ware) -> u8 {
        let own = match ware {
            Ware::Tool(tool) => self.kit.count(tool),
            Ware::Plan | Ware::Gossip => self.basket.contains(&ware).into(),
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
            Ware::Plan | Ware::Gossip => {}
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
            Ware::Plan | Ware::Gossip => {}
            Ware::Knack(knack) => self.knacks.retain(|&known| known != knack),
        }
        Ok(())
    }
}
