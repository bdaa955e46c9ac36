//! What each glyph stands for.

use super::fault::names;
use crate::content::{Ground, GuardKind, Thing, Tile};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Actor {
    Thief,
    Guard(GuardKind),
}

/// The meaning of a glyph: an actor on a thing on the ground, any of which may be missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stack {
    /// `None` takes the floor around it.
    pub ground: Option<Ground>,
    pub thing: Thing,
    pub actor: Option<Actor>,
}

impl Stack {
    pub const fn of_ground(ground: Ground) -> Stack {
        Stack { ground: Some(ground), thing: Thing::Nothing, actor: None }
    }

    pub const fn of_thing(thing: Thing) -> Stack {
        Stack { ground: None, thing, actor: None }
    }

    /// A tile as it is usually drawn, with the ground under a thing left unsaid.
    pub fn of_tile(tile: Tile) -> Stack {
        match tile.thing {
            Thing::Nothing => Stack::of_ground(tile.ground),
            thing => Stack::of_thing(thing),
        }
    }

    const fn of_actor(actor: Actor) -> Stack {
        Stack { ground: None, thing: Thing::Nothing, actor: Some(actor) }
    }

    /// The ground that is named, or that goes without saying.
    pub fn own_ground(self) -> Option<Ground> {
        self.ground.or(self.thing.row().ground)
    }

    /// The stack of one ground, thing or actor, by its name in a `[legend]`.
    pub fn named(name: &str) -> Option<Stack> {
        match name {
            "thief" => Some(Stack::of_actor(Actor::Thief)),
            "floor" => Some(Stack::of_ground(Ground::Stone)),
            "nothing" => Some(Stack::of_ground(Ground::Void)),
            "door" => Some(Stack::of_thing(Thing::ClosedDoor)),
            "alarm_bell" => Some(Stack::of_thing(Thing::Bell)),
            _ => (name.parse().ok().map(Stack::of_ground))
                .or_else(|| name.parse().ok().map(Stack::of_thing))
                .or_else(|| name.parse().ok().map(|kind| Stack::of_actor(Actor::Guard(kind)))),
        }
    }

    pub fn all_names() -> impl Iterator<Item = &'static str> {
        let things = names::<Ground>().chain(names::<Thing>()).chain(["door", "thief"]);
        things.chain(names::<GuardKind>())
    }

    /// From the ground up.
    pub fn names(self) -> Vec<&'static str> {
        let thing = (self.thing != Thing::Nothing).then(|| self.thing.into());
        let actor = self.actor.map(|actor| match actor {
            Actor::Thief => "thief",
            Actor::Guard(kind) => kind.into(),
        });
        [self.ground.map(Into::into), thing, actor].into_iter().flatten().collect()
    }

    /// Both in one, unless both fill the same layer.
    pub fn with(self, other: Stack) -> Option<Stack> {
        let joined = Stack {
            ground: self.ground.or(other.ground),
            thing: if self.thing == Thing::Nothing { other.thing } else { self.thing },
            actor: self.actor.or(other.actor),
        };
        (joined.names().len() == self.names().len() + other.names().len()).then_some(joined)
    }
}

/// The glyphs that the rows of grounds, things and people give themselves.
pub static STANDARD_GLYPHS: LazyLock<Vec<(char, Stack)>> = LazyLock::new(|| {
    let grounds =
        Ground::VARIANTS.iter().filter_map(|&g| Some((g.row().glyph?, Stack::of_ground(g))));
    let things = Thing::VARIANTS.iter().filter_map(|&t| Some((t.row().glyph?, Stack::of_thing(t))));
    let guard = |&kind: &GuardKind| (kind.row().letter, Stack::of_actor(Actor::Guard(kind)));
    let thief = ('@', Stack::of_actor(Actor::Thief));
    grounds.chain(things).chain([thief]).chain(GuardKind::VARIANTS.iter().map(guard)).collect()
});

/// The standard glyphs of the first release. Never change them.
const FIRST_GLYPHS: &str = "vkTHnOMBGACSdr,.:~_&$><#\"+'%=*@";

/// The glyphs that a file defines or redefines.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend(pub BTreeMap<char, Stack>);

impl Legend {
    pub fn get(&self, glyph: char) -> Option<Stack> {
        let usual = if glyph == '<' { '>' } else { glyph };
        let standard = || STANDARD_GLYPHS.iter().find(|(known, _)| *known == usual).map(|e| e.1);
        self.0.get(&glyph).copied().or_else(standard)
    }

    pub fn is_tag(&self, glyph: char) -> bool {
        matches!(glyph, '1'..='9') && !self.0.contains_key(&glyph)
    }

    /// Leaves out the glyphs that came after the first release, so that a title that
    /// was read as one then, such as "Less", still is.
    pub fn always_knew(&self, glyph: char) -> bool {
        self.0.contains_key(&glyph) || self.is_tag(glyph) || FIRST_GLYPHS.contains(glyph)
    }

    pub fn knows(&self, glyph: char) -> bool {
        self.is_tag(glyph) || self.get(glyph).is_some()
    }
}
