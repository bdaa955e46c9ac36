//! Every line that the rules put in the log, in one place. The rules only say which, and with what.

use crate::content::{GuardKind, Rules, Thing};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Look;
use crate::engine::senses::sound::{Ear, Sound, SoundKind};
use crate::engine::text::capitalised;
use crate::engine::world::{Event, Guard, Thief, Tone};
use std::fmt;

/// Something the player is told. A speaker is `None` when he is out of sight.
pub enum Notice<'a> {
    LockGives,
    KeyTurns,
    RopeCut,
    MachineStops,
    MachineStarts,
    /// `done` is set when this meets the objective.
    TookLoot {
        count: u32,
        total: u32,
        done: bool,
    },
    TookPrize {
        name: &'a str,
        done: bool,
    },
    TookKey,
    LiftedKey(GuardKind),
    LiftedPurse(GuardKind),
    Felled(GuardKind, u32),
    ArrowFoiled(GuardKind, Foil),
    ArrowWhistles,
    Hurt {
        by: GuardKind,
        blow: Blow,
        health: i32,
    },
    Noticed(&'a str),
    BellRings,
    CannotLeave,
    Escaped,
    Says(Option<GuardKind>, &'a str),
    Growl(Option<GuardKind>, &'a str),
    ThiefSays(&'a str),
    Hint(&'a str),
}

#[derive(strum::Display)]
pub enum Blow {
    #[strum(to_string = "strikes")]
    Strike,
    #[strum(to_string = "bites")]
    Bite,
    #[strum(to_string = "shoots")]
    Arrow,
}

/// Why the thief's arrow misses.
#[derive(strum::Display)]
pub enum Foil {
    #[strum(to_string = "is dodging")]
    Dodging,
    #[strum(to_string = "is behind cover")]
    Covered,
}

impl Notice<'_> {
    /// `at` is where a speaker is, or seems to be.
    pub fn message(self, at: Option<Pos>) -> Event {
        let (tone, text) = self.words();
        Event::Message { tone, text, at }
    }

    fn words(self) -> (Tone, String) {
        use Tone::{Danger, Good, Plain, Speech, Warning};
        let next = |done: bool| if done { " Now get out." } else { "" };
        match self {
            Notice::LockGives => (Good, "The lock gives.".into()),
            Notice::KeyTurns => (Plain, "The key turns, and stays in the lock.".into()),
            Notice::RopeCut => (Good, "You cut the rope. This bell will not ring tonight.".into()),
            Notice::MachineStops => (Plain, "The machine runs down.".into()),
            Notice::MachineStarts => (Plain, "The machine clatters into life.".into()),
            Notice::TookLoot { count, total, done } => (
                Good,
                format!("You pocket something that shines ({count} of {total}).{}", next(done)),
            ),
            Notice::TookPrize { name, done } => (Good, format!("You have {name}.{}", next(done))),
            Notice::TookKey => (Good, "You take a key. It will open any one lock.".into()),
            Notice::LiftedKey(kind) => (Good, format!("You lift the {kind}'s key.")),
            Notice::LiftedPurse(kind) => (Good, format!("You lift the {kind}'s purse.")),
            Notice::Felled(kind, turns) => {
                (Good, format!("The {kind} drops. He will wake in about {turns} turns."))
            }
            Notice::ArrowFoiled(kind, foil) => {
                (Warning, format!("Your arrow misses: the {kind} {foil}."))
            }
            Notice::ArrowWhistles => (Warning, "An arrow whistles past.".into()),
            Notice::Hurt { by, blow, health } => {
                let toll = match health {
                    0 => " You fall, and do not get up.",
                    1 => " One more will kill you.",
                    _ => "",
                };
                (Danger, format!("The {by} {blow} you.{toll}"))
            }
            Notice::Noticed(cause) => (Danger, cause.into()),
            Notice::BellRings => {
                (Danger, "The alarm bell rings. More guards will come in by the exit.".into())
            }
            Notice::CannotLeave => (Warning, "You cannot slip away in a hunter's sight.".into()),
            Notice::Escaped => (Good, "You slip away into the night.".into()),
            Notice::Says(Some(kind), line) => (Speech, capitalised(&format!("{kind}: \"{line}\""))),
            Notice::Says(None, line) => (Speech, format!("A voice: \"{line}\"")),
            Notice::Growl(Some(kind), growl) => (Speech, format!("The {kind} {growl}.")),
            Notice::Growl(None, growl) => (Speech, format!("Something {growl}.")),
            Notice::ThiefSays(line) => (Speech, format!("You: \"{line}\"")),
            Notice::Hint(text) => (Tone::Hint, text.into()),
        }
    }
}

/// How the thief came to be noticed. The details are from [`sight`] and [`sound`].
pub enum Cause {
    Seen(Option<GuardKind>, String),
    Heard(Option<GuardKind>, String),
    WalkedInto(GuardKind),
    LookedThere(GuardKind),
    DraggedFrom(GuardKind, Thing),
    Stunned(GuardKind),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = |kind: &Option<GuardKind>| {
            kind.map_or("someone unseen".into(), |kind| format!("the {kind}"))
        };
        match self {
            Cause::Seen(by, details) => write!(f, "Seen by {}: {details}.", who(by)),
            Cause::Heard(by, details) => write!(f, "Heard by {}: {details}.", who(by)),
            Cause::WalkedInto(kind) => write!(f, "The {kind} walked into you."),
            Cause::LookedThere(kind) => write!(f, "The {kind} looked there and found you."),
            Cause::DraggedFrom(kind, thing) => {
                write!(f, "The {kind} finds you and drags you from the {}.", thing.label())
            }
            Cause::Stunned(kind) => {
                write!(f, "Your arrow stuns the {kind}, and tells him where you are.")
            }
        }
    }
}

fn tiles(count: i32) -> String {
    if count == 1 { "1 tile".into() } else { format!("{count} tiles") }
}

/// Such as "light 62, walking +15, bow +20, 6 tiles, straight ahead".
pub fn sight(look: Look, guard: &Guard, thief: &Thief, rules: &Rules) -> String {
    if look.underfoot {
        return "right in front of him".into();
    }
    let mut parts = vec![match look.silhouette {
        _ if look.keen => format!("{}, he sees in the dark", guard.alert()),
        Some(outline) => format!("a silhouette, as if in light {outline}"),
        None => format!("light {}", look.light),
    }];
    if !look.keen {
        parts.extend(
            thief
                .motion
                .map(|gait| format!("{} +{}", gait.row().doing, rules.gait_visibility(gait))),
        );
        parts.extend(thief.weapon.map(|weapon| format!("{weapon} +{}", rules.weapon_visibility)));
    }
    if look.parts < 3 {
        parts.push("part covered".into());
    }
    parts.push(tiles(guard.at.distance(thief.at)));
    let angle = match look.angle {
        950.. => "straight ahead",
        600.. => "at an angle",
        _ => "to his side",
    };
    parts.push(angle.into());
    parts.join(", ")
}

/// Such as "walking on boards, noise 7, from 5 tiles".
pub fn sound(
    sound: Sound,
    strength: i32,
    ear: Ear,
    thief: &Thief,
    terrain: &impl Terrain,
) -> String {
    let what = match (sound.kind, thief.motion) {
        (SoundKind::Step, Some(gait)) => {
            format!("{} on {}", gait.row().doing, terrain.tile(sound.at).ground)
        }
        (kind, _) => kind.row().heard_as.into(),
    };
    let distance = i32::from(sound.loudness) + ear.hearing - (strength + 5) / 10;
    format!("{what}, noise {}, from {}", sound.loudness, tiles(distance.max(1)))
}
