//! The four kinds of place, and the names they go by.

use super::stages::Recipe;
use crate::content::Thing;
use crate::engine::rng::Rng;
use strum::{Display, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PlaceKind {
    Manor,
    Mill,
    Abbey,
    Docks,
}

/// What sets a kind of place apart, beyond its blueprint.
pub(super) struct PlaceTraits {
    /// The share of the open ground that is pond, and that is overgrown, in percent.
    pub water: usize,
    pub growth: usize,
    /// The chance that a doorway has a door in it, in percent.
    pub doors: i32,
    pub masker: Thing,
    pub has_rats: bool,
    /// What the room with the prize is called.
    pub vault: &'static str,
}

impl PlaceKind {
    /// How it plays, in a line.
    pub fn character(self) -> &'static str {
        match self {
            PlaceKind::Manor => "Many small rooms, soft carpets and closed doors",
            PlaceKind::Mill => "Loud boards, and machines that hide your noise and theirs",
            PlaceKind::Abbey => "Silence, bare stone and long lines of sight",
            PlaceKind::Docks => "Open quays, stacked cargo and water to slip into",
        }
    }

    pub(super) fn style(self) -> PlaceTraits {
        let (water, growth, doors, masker, has_rats, vault) = match self {
            PlaceKind::Manor => (7, 38, 85, Thing::Clock, false, "strongroom"),
            PlaceKind::Mill => (5, 34, 65, Thing::Machine, true, "pay office"),
            PlaceKind::Abbey => (5, 28, 45, Thing::Clock, false, "treasury"),
            PlaceKind::Docks => (0, 14, 70, Thing::Machine, true, "lock-up"),
        };
        PlaceTraits { water, growth, doors, masker, has_rats, vault }
    }

    /// Trades a watchman for the guard that suits the place, once the campaign has brought him in.
    pub(super) fn garrison(self, mut recipe: Recipe) -> Recipe {
        let favoured = match self {
            PlaceKind::Abbey => &mut recipe.archers,
            PlaceKind::Docks => &mut recipe.hounds,
            PlaceKind::Manor | PlaceKind::Mill => return recipe,
        };
        if *favoured > 0 && recipe.watchmen > recipe.wardens + 1 {
            *favoured += 1;
            recipe.watchmen -= 1;
        }
        recipe
    }

    /// The name of the place, and of its prize.
    pub(super) fn names(self, rng: &mut Rng) -> (String, String) {
        let [owners, titles, prizes] = match self {
            PlaceKind::Manor => [
                "Ashgrove,Blackthorn,Corvane,Dunmarrow,Eldermere,Fallowby,Greyling,Harrowgate,\
                 Larkspur,Mordaunt,Nethercott,Ravelstoke,Thessaly,Wintersett",
                "Manor,Hall,House,Court,Grange",
                "the dowager's pearls,the true will,the emerald tiara,the duelling pistols,\
                 the blackmail letters,the ivory chessmen,the wedding portrait",
            ],
            PlaceKind::Mill => [
                "Brassey's,Cinderford,Coldrace,Crake's,Grindlow,Hobb's,Ironweir,Marl Brook,\
                 Pennywhistle,Saltpetre,Tallow Lane,Threlkeld's",
                "Mill,Foundry,Forge,Works",
                "the quarter's wages,the loom patent,the coining dies,the second ledger,\
                 the master pattern,the silver ingot",
            ],
            PlaceKind::Abbey => [
                "St Anselm's,St Brannock's,St Dymphna's,St Ebba's,St Osyth's,St Wendreda's,\
                 Blackfriars,Candlemas,Evensong,Hallowmere,Stillwater,Whitecowl",
                "Abbey,Priory,Minster,Friary",
                "the saint's finger,the golden chalice,the painted psalter,the abbot's ring,\
                 the jewelled crozier,the forbidden gospel",
            ],
            PlaceKind::Docks => [
                "Brine Street,Cormorant,Eelmarket,Gallows,Herring,Lowtide,Nutmeg,Oakum,\
                 Pilgrim's,Ropewalk,Tarbarrel,Widow's",
                "Wharf,Quay,Docks,Basin",
                "the black pearl,the smuggler's chart,the false manifest,the chest of saffron,\
                 the admiral's sextant,the customs seal",
            ],
        };
        let mut one_of = |words: &'static str| {
            rng.pick(&words.split(',').collect::<Vec<_>>()).unwrap_or_default()
        };
        (format!("{} {}", one_of(owners), one_of(titles)), one_of(prizes).into())
    }
}
