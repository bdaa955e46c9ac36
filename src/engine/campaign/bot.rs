//! A bot that plays a whole campaign, and shops between its heists.

use super::{Campaign, Commission, Haul, PrepareError, Stage, Ware};
use crate::content::{Knack, Tool};
use crate::engine::solve::bot::{self, BotStyle};
use crate::engine::solve::last_safe::escapes_unnoticed;

/// What it buys, in this order and as many as it can. It has no use for a knack with a deed.
const SHOPPING_LIST: [Ware; 9] = [
    Ware::Tool(Tool::SmokeBomb),
    Ware::Knack(Knack::PaddedCoat),
    Ware::Plan,
    Ware::Knack(Knack::FeltSoles),
    Ware::Knack(Knack::DeepLungs),
    Ware::Knack(Knack::KeenEars),
    Ware::Knack(Knack::NimbleFingers),
    Ware::Tool(Tool::Stone),
    Ware::Tool(Tool::WaterArrow),
];

/// How a campaign went, and whether all that it offered was fair.
#[derive(Default)]
pub struct Career {
    pub campaign: Campaign,
    pub earned: u32,
    pub wagers: u32,
    pub wagers_confirmed: u32,
    pub returns: u32,
    pub returns_confirmed: u32,
}

/// It takes the job that pays best, and no wager. A heist that it cannot finish is lost.
pub fn play(campaign: Campaign, style: BotStyle) -> Result<Career, PrepareError> {
    let mut career = Career { campaign, ..Career::default() };
    let campaign = &mut career.campaign;
    while campaign.stage != Stage::Over {
        if campaign.stage == Stage::Choosing {
            campaign.accept(
                campaign.offers().into_iter().max_by_key(|job| job.fee).unwrap_or_default(),
            );
            let stock = campaign.stock();
            for ware in SHOPPING_LIST.into_iter().filter(|ware| stock.contains(ware)) {
                while campaign.buy(ware).is_ok() {}
            }
        }
        let (start, contract) = Commission::job(campaign.clone()).prepare()?;
        if let Some(wager) = &contract.wager {
            career.wagers += 1;
            career.wagers_confirmed += u32::from(wager.is_proven(&start));
        }
        if campaign.job.is_return {
            career.returns += 1;
            career.returns_confirmed +=
                u32::from(escapes_unnoticed(start.clone(), &contract.ghost).is_some());
        }
        let (heist, _) = bot::play(start, style);
        let haul = Haul::under(&contract, &heist);
        career.earned += campaign.job.pay(&haul).total();
        campaign.conclude(haul, &heist);
    }
    Ok(career)
}
