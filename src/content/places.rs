//! Kinds of place, and the names they go by. Each also has a blueprint in the generator.

use super::{Recipe, Thing};

pub struct PlaceRow {
    /// How it plays, in a line.
    pub character: &'static str,
    /// The share of the open ground that is pond, and that is overgrown, in percent.
    pub water: usize,
    pub growth: usize,
    /// The chance that a doorway has a door in it, in percent.
    pub doors: i32,
    pub masker: Thing,
    pub has_rats: bool,
    /// What the room with the prize is called.
    pub vault: &'static str,
    /// The count of the guard that suits it, one of whom replaces a watchman.
    favours: Option<fn(&mut Recipe) -> &mut usize>,
    /// A place is named by an owner and a title.
    pub owners: &'static [&'static str],
    pub titles: &'static [&'static str],
    pub prizes: &'static [&'static str],
}

table! {
    /// A seed picks from these by position.
    pub enum PlaceKind: PlaceRow {
        Manor {
            character: "Many small rooms, soft carpets and closed doors",
            water: 7, growth: 38, doors: 85, masker: Thing::Clock, has_rats: false,
            favours: None, vault: "strongroom",
            owners: &["Ashgrove", "Blackthorn", "Corvane", "Dunmarrow", "Eldermere", "Fallowby",
                "Greyling", "Harrowgate", "Larkspur", "Mordaunt", "Nethercott", "Ravelstoke",
                "Thessaly", "Wintersett"],
            titles: &["Manor", "Hall", "House", "Court", "Grange"],
            prizes: &["the dowager's pearls", "the true will", "the emerald tiara",
                "the duelling pistols", "the blackmail letters", "the ivory chessmen",
                "the wedding portrait"],
        }
        Mill {
            character: "Loud boards, and machines that hide your noise and theirs",
            water: 5, growth: 34, doors: 65, masker: Thing::Machine, has_rats: true,
            favours: None, vault: "pay office",
            owners: &["Brassey's", "Cinderford", "Coldrace", "Crake's", "Grindlow", "Hobb's",
                "Ironweir", "Marl Brook", "Pennywhistle", "Saltpetre", "Tallow Lane",
                "Threlkeld's"],
            titles: &["Mill", "Foundry", "Forge", "Works"],
            prizes: &["the quarter's wages", "the loom patent", "the coining dies",
                "the second ledger", "the master pattern", "the silver ingot"],
        }
        Abbey {
            character: "Silence, bare stone and long lines of sight",
            water: 5, growth: 28, doors: 45, masker: Thing::Clock, has_rats: false,
            favours: Some(|recipe| &mut recipe.archers), vault: "treasury",
            owners: &["St Anselm's", "St Brannock's", "St Dymphna's", "St Ebba's", "St Osyth's",
                "St Wendreda's", "Blackfriars", "Candlemas", "Evensong", "Hallowmere", "Stillwater",
                "Whitecowl"],
            titles: &["Abbey", "Priory", "Minster", "Friary"],
            prizes: &["the saint's finger", "the golden chalice", "the painted psalter",
                "the abbot's ring", "the jewelled crozier", "the forbidden gospel"],
        }
        Docks {
            character: "Open quays, stacked cargo and water to slip into",
            water: 0, growth: 14, doors: 70, masker: Thing::Machine, has_rats: true,
            favours: Some(|recipe| &mut recipe.hounds), vault: "lock-up",
            owners: &["Brine Street", "Cormorant", "Eelmarket", "Gallows", "Herring", "Lowtide",
                "Nutmeg", "Oakum", "Pilgrim's", "Ropewalk", "Tarbarrel", "Widow's"],
            titles: &["Wharf", "Quay", "Docks", "Basin"],
            prizes: &["the black pearl", "the smuggler's chart", "the false manifest",
                "the chest of saffron", "the admiral's sextant", "the customs seal"],
        }
    }
}

impl PlaceRow {
    /// What a level holds here. The favoured guard comes only once the campaign has brought him in.
    pub fn recipe(&self, level: u8) -> Recipe {
        let mut recipe = Recipe::of(level);
        if let Some(favoured) = self.favours
            && *favoured(&mut recipe) > 0
            && recipe.watchmen > recipe.wardens + 1
        {
            *favoured(&mut recipe) += 1;
            recipe.watchmen -= 1;
        }
        recipe
    }
}
