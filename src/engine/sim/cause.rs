//! Why the thief was noticed, or would be, in words and numbers.

use crate::content::{Gait, Rules};
use crate::engine::senses::Terrain;
use crate::engine::senses::sight::Look;
use crate::engine::senses::sound::{Ear, Sound, SoundKind};
use crate::engine::world::{Guard, Thief};

fn moving(gait: Gait) -> &'static str {
    match gait {
        Gait::Creep => "creeping",
        Gait::Walk => "walking",
        Gait::Run => "running",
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
            thief.motion.map(|gait| format!("{} +{}", moving(gait), rules.gait_visibility(gait))),
        );
        parts.extend(thief.weapon.map(|weapon| format!("{weapon} +{}", rules.weapon_visibility)));
    }
    parts.extend((look.parts < 3).then(|| "part covered".into()));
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
            format!("{} on {}", moving(gait), terrain.tile(sound.at).ground)
        }
        (kind, _) => kind.label().into(),
    };
    let distance = i32::from(sound.loudness) + ear.hearing - (strength + 5) / 10;
    format!("{what}, noise {}, from {}", sound.loudness, tiles(distance.max(1)))
}
