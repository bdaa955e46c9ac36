//! Lasting skills, sold by the fence.

use super::Rules;

pub struct KnackRow {
    pub price: u32,
    /// What the fence says of it.
    pub pitch: &'static str,
    pub adjust: fn(&mut Rules),
    /// What it lets him do, as the list of deeds says it. Without one, it only changes a number.
    pub deed: Option<&'static str>,
    /// It is done in a direction.
    pub is_aimed: bool,
    /// Its noise is meant to be heard.
    pub is_lure: bool,
}

const HABIT: KnackRow =
    KnackRow { price: 0, pitch: "", adjust: |_| {}, deed: None, is_aimed: false, is_lure: false };
const AIMED: KnackRow = KnackRow { is_aimed: true, ..HABIT };

table! {
    /// The name of one with a deed is its word in `sim`.
    pub enum Knack: KnackRow {
        FeltSoles {
            price: 220, pitch: "Quieter steps on stone, gravel and boards, for good.",
            adjust: |rules| {
                rules.boards_noise -= 2;
                rules.gravel_noise -= 1;
                rules.stone_noise -= 1;
            },
            ..HABIT
        }
        DeepLungs {
            price: 150, pitch: "Run much further before you are winded, for good.",
            adjust: |rules| rules.breath += 3,
            ..HABIT
        }
        NimbleFingers {
            price: 130, pitch: "Pick locks and lift prizes faster, for good.",
            adjust: |rules| (rules.lock_turns, rules.prize_turns) = (2, 2),
            ..HABIT
        }
        KeenEars {
            price: 110, pitch: "Hear unseen guards from further off, for good.",
            adjust: |rules| rules.thief_hearing += 5,
            ..HABIT
        }
        PaddedCoat {
            price: 280, pitch: "Survive one more blow in every heist.",
            adjust: |rules| rules.health += 1,
            ..HABIT
        }
        LongArm {
            price: 190,
            pitch: "Pinch out a torch from two tiles away, without stepping into its glare.",
            deed: Some("pinch out the far torch"),
            ..AIMED
        }
        Eavesdropping {
            price: 170,
            pitch: "Put an ear to a wall or a door, and learn who is behind it and how he faces.",
            deed: Some("listen through it"),
            ..AIMED
        }
        Mimicry {
            price: 240,
            pitch: "Call \"all clear\" in a guard's voice. A searcher believes it, once.",
            deed: Some("call the all-clear"),
            is_lure: true,
            ..HABIT
        }
        ThrownVoice {
            price: 200,
            pitch: "Knock from up to seven tiles away. A guard traces the third knock to you.",
            deed: Some("throw your voice"),
            is_lure: true,
            ..AIMED
        }
        Diving {
            price: 170,
            pitch: "Go under in any water, and stay hidden there until you move.",
            deed: Some("go under"),
            ..HABIT
        }
        Tinderbox {
            price: 120,
            pitch: "Light a torch again, so that nobody wonders who put it out.",
            deed: Some("light the torch"),
            ..AIMED
        }
        Locksmith {
            price: 200,
            pitch: "Lock a door behind you. A guard must then find a key, or kick it in.",
            deed: Some("lock the door"),
            ..AIMED
        }
        Tumbling {
            price: 240,
            pitch: "Leap over a man, a table or a crate for one breath. No corner holds you.",
            deed: Some("tumble over"),
            ..AIMED
        }
        Climbing {
            price: 190,
            pitch: "Go over a garden wall. The guards must go round.",
            deed: Some("climb the wall"),
            ..AIMED
        }
        Shoving {
            price: 180,
            pitch: "Knock a guard back a step and off his stride. It is an attack.",
            deed: Some("shove him"),
            ..AIMED
        }
        Trussing {
            price: 150,
            pitch: "Tie up a felled man. He stays down until a colleague finds him.",
            deed: Some("tie him up"),
            ..AIMED
        }
        Angling {
            price: 180,
            pitch: "Hook loot, a key or a note from four tiles away, even through a window.",
            deed: Some("hook it"),
            ..AIMED
        }
    }
}
