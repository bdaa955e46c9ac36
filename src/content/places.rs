//! Kinds of place, and the names they go by. Each also has a heart, which the generator draws.

use super::{Ground, Part, Recipe, RoomKind as R, RoomKind, Thing};

/// The highest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Storey {
    Upper,
    Ground,
    Cellar,
}

pub struct PlaceRow {
    /// How it plays, in a line.
    pub character: &'static str,
    /// The share of the open ground that is pond, and that is overgrown, in percent.
    pub water: usize,
    pub growth: usize,
    /// The chance that a doorway has a door in it, in percent.
    pub doors: i32,
    pub masker: Thing,
    /// What is underfoot in place of boards, on a way that is quiet.
    pub quiet_floor: Ground,
    pub has_rats: bool,
    /// What the room with the prize is called.
    pub vault: &'static str,
    /// What its wings are built from, and what lies in its grounds.
    pub parts: &'static [Part],
    pub yards: &'static [RoomKind],
    /// In the order of [`Storey`]: each floor's name, and the rooms on it.
    pub floors: [(&'static str, &'static [RoomKind]); 3],
    /// The floor that it most often has besides the ground.
    pub second_floor: Storey,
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
            water: 7, growth: 38, doors: 85, quiet_floor: Ground::Carpet, masker: Thing::Clock, has_rats: false,
            favours: None, vault: "jewel room", second_floor: Storey::Upper,
            parts: &[Part::Wing, Part::Wing, Part::Range, Part::Range, Part::Gallery, Part::Court, Part::Tower],
            yards: &[R::Forecourt, R::Parterre],
            floors: [
                ("Upstairs", &[R::Bedroom, R::Bedroom, R::Study, R::Library, R::MusicRoom]),
                ("Ground floor", &[R::Parlour, R::DiningRoom, R::Kitchen, R::Library, R::Guardroom, R::Store]),
                ("Cellars", &[R::WineCellar, R::Store, R::Kitchen]),
            ],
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
            water: 5, growth: 34, doors: 65, quiet_floor: Ground::Stone, masker: Thing::Machine, has_rats: true,
            favours: None, vault: "pay office", second_floor: Storey::Upper,
            parts: &[Part::Wing, Part::Wing, Part::Range, Part::Works, Part::Forge, Part::Tower],
            yards: &[R::Yard],
            floors: [
                ("Lofts", &[R::Loft, R::Office, R::Workshop, R::Dormitory]),
                ("Mill floor", &[R::Workshop, R::Office, R::Store, R::Guardroom]),
                ("Wheel pit", &[R::Store, R::Workshop]),
            ],
            owners: &["Brassey's", "Cinderford", "Coldrace", "Crake's", "Grindlow", "Hobb's",
                "Ironweir", "Marl Brook", "Pennywhistle", "Saltpetre", "Tallow Lane",
                "Threlkeld's"],
            titles: &["Mill", "Foundry", "Forge", "Works"],
            prizes: &["the quarter's wages", "the loom patent", "the coining dies",
                "the second ledger", "the master pattern", "the silver ingot"],
        }
        Abbey {
            character: "Silence, bare stone and long lines of sight",
            water: 5, growth: 28, doors: 45, quiet_floor: Ground::Stone, masker: Thing::Clock, has_rats: false,
            favours: Some(|recipe| &mut recipe.archers), vault: "treasury", second_floor: Storey::Cellar,
            parts: &[Part::Wing, Part::Wing, Part::Refectory, Part::Gallery, Part::Tower],
            yards: &[R::Graveyard, R::Orchard],
            floors: [
                ("Upper range", &[R::Dormitory, R::Scriptorium, R::Library]),
                ("Church", &[R::Chapel, R::Scriptorium, R::Kitchen, R::Dormitory, R::Store]),
                ("Crypt", &[R::Ossuary, R::Chapel, R::WineCellar]),
            ],
            owners: &["St Anselm's", "St Brannock's", "St Dymphna's", "St Ebba's", "St Osyth's",
                "St Wendreda's", "Blackfriars", "Candlemas", "Evensong", "Hallowmere", "Stillwater",
                "Whitecowl"],
            titles: &["Abbey", "Priory", "Minster", "Friary"],
            prizes: &["the saint's finger", "the golden chalice", "the painted psalter",
                "the abbot's ring", "the jewelled crozier", "the forbidden gospel"],
        }
        Docks {
            character: "Open quays, stacked cargo and water to slip into",
            water: 0, growth: 14, doors: 70, quiet_floor: Ground::Stone, masker: Thing::Machine, has_rats: true,
            favours: Some(|recipe| &mut recipe.hounds), vault: "lock-up", second_floor: Storey::Upper,
            parts: &[Part::Wing, Part::Wing, Part::Range, Part::Warehouse, Part::Warehouse, Part::Alley],
            yards: &[R::Yard],
            floors: [
                ("Sail lofts", &[R::Loft, R::Office, R::Dormitory]),
                ("Quayside", &[R::Office, R::Store, R::Guardroom, R::Workshop]),
                ("Bonded vaults", &[R::Store, R::WineCellar]),
            ],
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
            && recipe.watchmen > recipe.wardens
        {
            *favoured(&mut recipe) += 1;
            recipe.watchmen -= 1;
        }
        recipe
    }
}
