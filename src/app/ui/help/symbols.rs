//! What each symbol on the map means.

use strum::VariantArray;

use crate::app::ui::board::{Lighting, Shade, TileLook, alert_badge};
use crate::app::ui::{Canvas, Keymap, Rgb, Style, Theme};
use crate::content::{Bump, Ground, GuardKind, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::senses::sound::SoundKind;
use crate::engine::view::MarkKind;
use crate::engine::world::Alert;

fn grounds(theme: &Theme, light: i32) -> impl Iterator<Item = (TileLook, &str)> {
    let floors = Ground::VARIANTS.iter().filter(|&&ground| ground != Ground::Void);
    floors.map(move |&ground| (tile(theme, ground, Thing::Nothing, light), ground.row().legend))
}

fn tile(theme: &Theme, ground: Ground, thing: Thing, light: i32) -> TileLook {
    TileLook::tile(theme, Tile::new(ground, thing), Lighting { light, seen: true })
}

fn table(canvas: &mut Canvas, rows: &[(TileLook, &str)]) {
    let per_column = rows.len().div_ceil(2) as i32;
    for (index, (look, meaning)) in (0..).zip(rows) {
        let at = Pos::new(index / per_column * 39, index % per_column);
        look.draw(canvas, at);
        canvas.text(at.x + 3, at.y, meaning, canvas.theme.text);
    }
}

pub fn places(canvas: &mut Canvas, _: &Keymap) {
    let theme = canvas.theme;
    let floor = |light| tile(theme, Ground::Stone, Thing::Nothing, light);
    let mut rows: Vec<_> = grounds(theme, 0).collect();
    rows.extend([(floor(35), "half-lit floor"), (floor(80), "brightly lit floor")]);
    rows.extend(things(theme, false));
    rows.push((floor(0).smoke(theme), "smoke"));
    table(canvas, &rows);
}

/// What he comes for, and the ways between floors.
pub fn goals(canvas: &mut Canvas, _: &Keymap) {
    let theme = canvas.theme;
    let (floor, prize) = (
        tile(theme, Ground::Stone, Thing::Nothing, 0),
        tile(theme, Ground::Stone, Thing::Prize, 0),
    );
    let steps = floor.mark(theme, MarkKind::Heard(SoundKind::Footsteps));
    let mut rows: Vec<_> = things(theme, true).collect();
    rows.extend([
        (floor.drop(theme), "a drop from a window: loud"),
        (floor.extra(theme), "an optional job"),
        (floor.on_another_floor(theme, prize, true), "your job is right above here"),
        (floor.on_another_floor(theme, steps, false), "footsteps right below here"),
        (floor.mark(theme, MarkKind::Clue(0)), "a clue tells of this place"),
        (floor.mark(theme, MarkKind::Sign), "a sign that you must undo"),
    ]);
    table(canvas, &rows);
}

fn things(theme: &Theme, are_goals: bool) -> impl Iterator<Item = (TileLook, &str)> {
    let is_goal = |thing: Thing| {
        thing.row().wanted
            || thing.row().bump == Bump::Work
            || thing.is_stairs()
            || thing.is_fast_door()
            || matches!(thing, Thing::Replica | Thing::Wreck)
    };
    let listed = Thing::VARIANTS
        .iter()
        .filter(move |&&thing| thing != Thing::Nothing && is_goal(thing) == are_goals);
    listed.map(|&thing| (tile(theme, Ground::Stone, thing, 0), thing.row().legend))
}

pub fn people(canvas: &mut Canvas, _: &Keymap) {
    let theme = canvas.theme;
    let floor = tile(theme, Ground::Stone, Thing::Nothing, 0);
    let mut rows = vec![(TileLook::thief(theme), "you")];
    for &kind in GuardKind::VARIANTS {
        rows.push((TileLook::guard(theme, kind, Some(Dir::East)), kind.row().legend));
    }
    let alerts = [
        (Alert::Suspicious, "suspicious: he stops to look"),
        (Alert::Searching, "searching: darkness helps less"),
        (Alert::Hunting, "hunting: run"),
    ];
    rows.extend(alerts.into_iter().filter_map(|(alert, text)| {
        let (glyphs, style) = alert_badge(theme, alert)?;
        Some((floor.with(glyphs, Style::new(style.bg?).bold()), text))
    }));
    let (kind, facing) = (GuardKind::Watchman, Dir::East);
    let last_seen = MarkKind::LastSeen { guard: 0, kind, facing, alert: Alert::Calm, age: 1 };
    let door = tile(theme, Ground::Stone, Thing::ClosedDoor, 0);
    rows.extend([
        (floor.felled(theme, kind), "felled: he will wake"),
        (TileLook::guard(theme, kind, None).marked('z', Rgb::BLACK), "asleep"),
        (TileLook::guard(theme, kind, None).marked('2', Rgb::BLACK), "held up for 2 more turns"),
        (floor.next_step(theme, facing), "where he steps next"),
        (TileLook::guard(theme, kind, None).off_screen(theme, facing), "a guard off the screen"),
        (floor.mark(theme, last_seen), "where you last saw him"),
        (floor.mark(theme, MarkKind::Heard(SoundKind::Footsteps)), "footsteps out of sight"),
        (floor.mark(theme, MarkKind::Heard(SoundKind::Chatter)), "another sound out of sight"),
        (floor.mark(theme, MarkKind::Suspected), "where he is going to look"),
        (door.mark(theme, MarkKind::Stirring), "a door about to move"),
        (floor.mark(theme, MarkKind::Rattle), "your rattle"),
    ]);
    let shades = [
        Shade::Noticed,
        Shade::Maybe,
        Shade::Heard,
        Shade::Masked,
        Shade::Route,
        Shade::FreshScent,
    ];
    rows.extend(shades.map(|shade| (shade.sample(theme), shade.meaning())));
    table(canvas, &rows);
}

/// A strip of map, to judge the display settings by.
pub fn draw_sample(canvas: &mut Canvas, y: i32) {
    let theme = canvas.theme;
    let stone = |thing, light| tile(theme, Ground::Stone, thing, light);
    let mut strip = vec![stone(Thing::Wall, 0), TileLook::thief(theme)];
    strip.extend([4, 18, 35, 50, 70].map(|light| stone(Thing::Nothing, light)));
    strip.extend([stone(Thing::Torch, 90), stone(Thing::Loot, 70)]);
    strip.extend([Shade::Maybe, Shade::Noticed, Shade::Noticed].map(|shade| shade.sample(theme)));
    strip.push(TileLook::guard(theme, GuardKind::Watchman, Some(Dir::West)));
    strip.push(stone(Thing::ClosedDoor, 4));
    strip.extend(grounds(theme, 18).map(|(look, _)| look));
    for (index, look) in (0..).zip(strip) {
        look.draw(canvas, Pos::new(1 + index * theme.tile_width, y));
    }
}
