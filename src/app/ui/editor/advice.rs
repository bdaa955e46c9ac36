//! A line on what each key of a form means.

use crate::engine::level::Table;

/// No table means the terrain brush. A node's keys are explained by its summary instead.
pub fn on(table: Option<Table>, key: &str) -> Option<&'static str> {
    Some(match (table, key) {
        (Some(Table::Node), _) => return None,
        (Some(Table::Kit), _) => "How many of them the thief carries.",
        (Some(Table::Map), "name") => "The heist's title. Without one, the file's name is used.",
        (Some(Table::Zone), "kind") => {
            "Guards shun forbidden zones, stay in boundaries, keep to navigation lanes."
        }
        (Some(Table::Anchor), "kind") => "What a guard can do here.",
        (Some(Table::Guard), "kind") => "It sets his senses, and what he can do.",
        (Some(Table::Objective), "kind") => "What the thief must do.",
        (Some(Table::Objective), "at") => {
            "The thing that it is done to, or where the person starts."
        }
        (Some(Table::Key), "name") => "The player sees it, as in \"the brass key\".",
        (Some(Table::Key), "at") => {
            "Where it lies or its carrier starts. Unset, only a script gives it."
        }
        (Some(Table::Note | Table::Conversation), "key") => {
            "Where it says that a key to every iron door is hidden."
        }
        (_, "what") => "What it is about, as in \"the forged will\".",
        (_, "optional") => "Whether the thief may leave without doing it.",
        (_, "text") => "What the thief reads or overhears.",
        (_, "marks") => "Places that it puts on the thief's map.",
        (_, "opens") => "The locked or iron doors that it opens.",
        (_, "asleep") => "Whether he sleeps where he starts, until something wakes him.",
        (_, "name") => "What scripts and other tables call it.",
        (_, "briefing") => "A sentence or two that the player reads first.",
        (_, "prize") => "What the prize is called, as in \"take the ledger\".",
        (_, "ambient") => "The light indoors, from 0 to 100.",
        (_, "moon") => "The light outdoors, from 0 to 100.",
        (_, "storm") => "Turns between lightning strikes, on average; 0 for none.",
        (_, "plan") => "Whether the thief starts with the floor plan.",
        (_, "informed") => "Whether he starts with every clue in his notebook.",
        (_, "at") => "Where it is. Enter points out another tile.",
        (_, "from" | "to") => "One of two opposite corners.",
        (_, "facing") => "The way a guard looks when he stands here.",
        (_, "pause") => "Turns that a patrol stops here.",
        (_, "route") => {
            "Points to visit in a loop. With none he holds a post; unset, he picks a round."
        }
        (_, "sight") => "Tiles at which he sees a fully lit thief straight ahead.",
        (_, "hearing") => "Tiles added to how far he hears every sound.",
        (_, "accuracy") => "The percentage of his arrows that hit.",
        (_, "arrows") => "How many he carries.",
        (_, "swims") => "Whether he enters water.",
        (_, "lantern") => "Whether he carries one.",
        (_, "key") => "A key opens locked doors for him, and can be stolen.",
        (_, "squad") => "He teams up only with guards who have the same word here.",
        (_, "boundary") => "A zone that he never leaves.",
        (_, "timetable") => {
            "A place for each watch: a bed to sleep in, a stop of his route, or a post."
        }
        (_, "second_act") => {
            "Whether the prize is looked in on, and the exits manned once it is missed."
        }
        (_, "watch") => "Turns in each of the night's four watches.",
        (_, "lamps") => "Lights that go out at the second watch.",
        (_, "doors") => "Doors that are locked through the third watch.",
        (_, "patrol") => "The round of a watchman who comes in at the third watch.",
        (_, "change_guard") => "Whether sentries report and rounds reverse at the second watch.",
        (_, "doze") => "Whether sentries sleep through the third watch.",
        (_, "brightness") => "From 0 to 100. A torch has 90.",
        (_, "radius") => "In tiles. A torch has 6.",
        (_, "loudness") => "Tiles that it carries. A machine has 14.",
        (_, "every") => "It sounds on each turn that this divides.",
        (_, "suspicious") => "Whether guards come to look. If not, it only masks other sounds.",
        (_, "waypoints") => "In a navigation zone, guards keep to the way between these.",
        (_, "entries") => "Where guards may enter and leave a navigation zone.",
        (_, "water level") => "From 0, all dry, to 100, all water.",
        (_, "vegetation") => "The percentage of grass that has a bush or a tree.",
        (_, "smoothing") => "More gives rounder shores.",
        (_, "noise scale") => "The width of a pond or an island, in tiles.",
        (_, "noise seed") => "Another number gives another landscape.",
        (_, "brush radius") => "In tiles.",
        _ => return None,
    })
}
