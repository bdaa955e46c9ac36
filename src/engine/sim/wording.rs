//! Every line that the rules put in the log, in one place. The rules only say which, and with what.

use derive_more::Display;

use crate::content::{Change, GuardKind, JobKind, Rules, Thing, Watch};
use crate::engine::grid::Pos;
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Look;
use crate::engine::senses::sound::{Ear, Sound, SoundKind};
use crate::engine::text::capitalised;
use crate::engine::world::{Event, Guard, Thief, Tone};

/// Something the player is told. A speaker is `None` when he is out of sight, and `done` is set when
/// what he took meets the objective.
pub enum Notice<'a> {
    LockGives,
    KeyTurns,
    RopeCut,
    MachineStops,
    MachineStarts,

    TookLoot { count: u32, total: u32, done: bool },
    DidJob { kind: JobKind, what: &'a str, done: bool },
    Working { kind: JobKind, left: u8 },
    SignsLeft(usize),
    WillMissIt(u32),
    Parted,
    Unfastened(Thing),
    TookNote(i32),
    Reads(&'a str),
    Recalls(&'a str),
    Noted,
    FoundStrongroomKey,
    TookKey,
    LiftedKey(GuardKind),
    GotKey(&'a str),
    NamedKeyTurns(&'a str),
    Operated(Thing),
    Failed(&'a str),
    LiftedPurse(GuardKind),
    Felled(GuardKind, u32),
    ArrowFoiled(GuardKind, Foil),
    ArrowWhistles,
    Hurt { by: GuardKind, blow: Blow, health: i32 },
    Noticed(&'a str),
    BellRings,
    TocsinRings,
    Watch(Watch, &'a [Change]),
    Latched(u32),
    LeftReplica(u32),
    Trussed,
    Eavesdropped(usize),
    CannotLeave,
    Escaped,
    GaveUp,
    Says(Option<GuardKind>, &'a str),
    Growl(Option<GuardKind>, &'a str),
    ThiefSays(&'a str),
    Hint(&'a str),
}

#[derive(Display)]
pub enum Blow {
    #[display("strikes")]
    Strike,
    #[display("bites")]
    Bite,
    #[display("shoots")]
    Arrow,
}

/// Why the thief's arrow misses.
#[derive(Display)]
pub enum Foil {
    #[display("is dodging")]
    Dodging,
    #[display("is behind cover")]
    Covered,
}

impl Notice<'_> {
    /// `at` is where a speaker is, or seems to be.
    pub fn message(self, at: Option<Pos>) -> Event {
        use Tone::{Danger, Good, Plain, Speech, Warning};
        let next = |done: bool| if done { " Now get out." } else { "" };
        let (tone, text): (Tone, &str) = match self {
            Notice::LockGives => (Good, "The lock gives."),
            Notice::KeyTurns => (Plain, "The key turns, and stays in the lock."),
            Notice::RopeCut => (Good, "You cut the rope. This bell will not ring tonight."),
            Notice::MachineStops => (Plain, "The machine runs down."),
            Notice::MachineStarts => (Plain, "The machine clatters into life."),
            Notice::TookLoot { count, total, done } => (
                Good,
                &format!("You pocket something that shines ({count} of {total}).{}", next(done)),
            ),
            Notice::DidJob { kind, what, done } => {
                (Good, &(kind.row().done.replace("{}", what) + next(done)))
            }
            Notice::Working { kind, left } => {
                (Plain, &format!("You {}: {left} to go.", kind.row().deed))
            }
            Notice::SignsLeft(count) => (
                Warning,
                &format!("Before you leave, put back what you have changed ({count} marked)."),
            ),
            Notice::WillMissIt(turns) => {
                (Warning, &format!("He will miss it in about {turns} turns."))
            }
            Notice::Parted => {
                (Danger, "The prisoner is parted from you. Walk into him to lead him again.")
            }
            Notice::Unfastened(Thing::BoltedDoor) => {
                (Good, "You draw the bolts, and the door stays open.")
            }
            Notice::Unfastened(_) => (Good, "The iron key turns, and the strongroom swings open."),
            Notice::TookNote(light) => (
                Good,
                &format!("You take a note. You will read it once you stand in light {light}."),
            ),
            Notice::Reads(text) => (Good, &format!("You read: \"{text}\"")),
            Notice::Recalls(text) => (Good, &format!("You note it down: \"{text}\"")),
            Notice::Noted => (Good, "That goes in your notebook."),
            Notice::FoundStrongroomKey => (Good, "Your hand closes on the strongroom's key."),
            Notice::TookKey => (Good, "You take a key. It will open any one lock."),
            Notice::GotKey(name) => (Good, &format!("You have the {name}.")),
            Notice::NamedKeyTurns(name) => (Good, &format!("The {name} turns.")),
            Notice::Operated(Thing::Lever) => (Plain, "You throw the lever."),
            Notice::Operated(thing) => {
                (Plain, &format!("Something in the {} clicks.", thing.label()))
            }
            Notice::Failed(why) => (Danger, why),
            Notice::LiftedKey(kind) => (Good, &format!("You lift the {kind}'s key.")),
            Notice::LiftedPurse(kind) if kind.row().purses > 1 => {
                (Good, &format!("You lift the {kind}'s purse. It is a heavy one."))
            }
            Notice::LiftedPurse(kind) => (Good, &format!("You lift the {kind}'s purse.")),
            Notice::Felled(kind, turns) => {
                (Good, &format!("The {kind} drops. He will wake in about {turns} turns."))
            }
            Notice::ArrowFoiled(kind, foil) => {
                (Warning, &format!("Your arrow misses: the {kind} {foil}."))
            }
            Notice::ArrowWhistles => (Warning, "An arrow whistles past."),
            Notice::Hurt { by, blow, health } => {
                let toll = match health {
                    0 => " You fall, and all goes dark.",
                    1 => " One more will finish you.",
                    _ => "",
                };
                (Danger, &format!("The {by} {blow} you.{toll}"))
            }
            Notice::Noticed(cause) => (Danger, cause),
            Notice::BellRings => {
                (Danger, "The alarm bell rings. More guards will come in by the exit.")
            }
            Notice::TocsinRings => (
                Danger,
                "The bell tolls for the theft. They will man the exit, and lock doors behind them.",
            ),
            Notice::Watch(watch, changes) => (
                Warning,
                &format!(
                    "The hour strikes: {}.{}",
                    watch.row().name,
                    self::changes(changes)
                        .map_or(String::new(), |told| format!(" {}.", capitalised(&told)))
                ),
            ),
            Notice::Latched(turns) => {
                (Good, &format!("You drop the latch. It will cost a hunter {turns} turns, once."))
            }
            Notice::LeftReplica(turns) => {
                (Good, &format!("The replica will pass for about {turns} turns."))
            }
            Notice::Trussed => (Good, "He will stay down until someone finds him."),
            Notice::Eavesdropped(0) => (Plain, "You listen. Nobody is near on the other side."),
            Notice::Eavesdropped(count) => {
                (Good, &format!("You listen, and mark {count} on the other side."))
            }
            Notice::CannotLeave => (Warning, "You cannot slip away in a hunter's sight."),
            Notice::GaveUp => (Warning, "You give up the job, and go home with nothing."),
            Notice::Escaped => (Good, "You slip away into the night."),
            Notice::Says(Some(kind), line) => {
                (Speech, &capitalised(&format!("{kind}: \"{line}\"")))
            }
            Notice::Says(None, line) => (Speech, &format!("A voice: \"{line}\"")),
            Notice::Growl(Some(kind), growl) => (Speech, &format!("The {kind} {growl}.")),
            Notice::Growl(None, growl) => (Speech, &format!("Something {growl}.")),
            Notice::ThiefSays(line) => (Speech, &format!("You: \"{line}\"")),
            Notice::Hint(text) => (Tone::Hint, text),
        };
        Event::Message { tone, text: text.into(), at }
    }
}

/// Such as "some lamps go out; cold torches are lit".
pub fn changes(changes: &[Change]) -> Option<String> {
    let told: Vec<&str> = changes.iter().map(|change| change.row().told).collect();
    (!told.is_empty()).then(|| told.join("; "))
}

/// How the thief came to be noticed. The details are from [`sight`] and [`sound`].
#[derive(Display)]
pub enum Cause {
    #[display("Seen by {}: {_1}.", who(*_0))]
    Seen(Option<GuardKind>, String),
    #[display("The prisoner was seen by {}: {_1}.", who(*_0))]
    FollowerSeen(Option<GuardKind>, String),
    #[display("Heard by {}: {_1}.", who(*_0))]
    Heard(Option<GuardKind>, String),
    #[display("The {_0} walked into you.")]
    WalkedInto(GuardKind),
    #[display("The {_0} looked there and found you.")]
    LookedThere(GuardKind),
    #[display("The {_0} finds you and drags you from the {}.", _1.label())]
    DraggedFrom(GuardKind, Thing),
    #[display("Your arrow stuns the {_0}, and tells him where you are.")]
    Stunned(GuardKind),
    #[display("You shove the {_0}, who reels back.")]
    Shoved(GuardKind),
}

fn who(kind: Option<GuardKind>) -> String {
    kind.map_or("someone unseen".into(), |kind| format!("the {kind}"))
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
