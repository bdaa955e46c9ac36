//! The row that says how visible and how loud the thief is.

use crate::app::ui::widgets::Spans;
use crate::app::ui::{Canvas, Theme};
use crate::content::Gait;
use crate::engine::view::{ThiefView, View};

/// The din that fills its meter, in tiles.
const FULL_DIN: i32 = 16;
/// A step this loud is worth a warning colour.
const LOUD_STEP: i32 = 5;

/// Health, the visibility gem, gait and floor, the din, and whatever else is out of the ordinary.
pub fn gauges(canvas: &mut Canvas, view: &View) {
    let (theme, thief) = (canvas.theme, &view.thief);
    let gap = if canvas.width() >= 100 { 4 } else { 2 };
    let row = |(gem_cells, cells): (i32, i32)| {
        let parts = [
            health(theme, thief),
            gem(theme, thief, gem_cells),
            steps(theme, thief),
            breath(theme, thief, cells),
            din(theme, view, cells),
        ];
        let parts = parts.into_iter().chain(states(theme, thief));
        Spans::joined(parts, gap)
    };
    // Meters shrink, and then go, until the row fits. The gem is the last to give way.
    let sizes = [(10, 5), (10, 3), (10, 0), (5, 0)];
    let fitting = sizes.into_iter().map(row).find(|row| row.width() < canvas.width());
    fitting.unwrap_or_else(|| row((0, 0))).draw(canvas, 1, 0);
}

fn health(theme: &Theme, thief: &ThiefView) -> Spans {
    let hearts = |glyph: &str, count: i32| glyph.repeat(count.max(0) as usize);
    let (full, lost) = if theme.ascii { ("+", "-") } else { ("♥", "♡") };
    Spans::new(if theme.ascii { "hp " } else { "" }, theme.dim)
        .and(hearts(full, thief.health), theme.danger)
        .and(hearts(lost, thief.max_health - thief.health), theme.dim)
}

fn gem(theme: &Theme, thief: &ThiefView, meter: i32) -> Spans {
    if thief.hidden {
        return Spans::new("hidden", theme.good.bold());
    }
    let (word, style) = match thief.visibility {
        ..25 => ("shadow", theme.good),
        25..50 => ("dim", theme.text),
        50..75 => ("lit", theme.gold),
        _ => ("bright", theme.gold.bold()),
    };
    let bar = Spans::default().meter(theme, meter, thief.visibility, 100, theme.gold);
    // Padded where there is room, so that the rest of the row holds still.
    let pad = if meter > 5 { 9 } else { 0 };
    let reading = Spans::new(format!("{:<pad$}", format!("{} {word}", thief.visibility)), style);
    Spans::joined([Spans::new("seen", theme.dim), bar, reading], 1)
}

fn steps(theme: &Theme, thief: &ThiefView) -> Spans {
    let gait = match thief.next_gait() {
        Gait::Creep => theme.good.bold(),
        Gait::Walk => theme.text,
        Gait::Run => theme.warning.bold(),
    };
    let noise = match thief.step_noise {
        ..=0 => Spans::new("silent", theme.good),
        loudness => {
            let style = if loudness < LOUD_STEP { theme.text } else { theme.warning };
            Spans::new(format!("noise {loudness}"), style)
        }
    };
    let floor = Spans::new(thief.next_gait().to_string(), gait)
        .and(format!(" on {}:", thief.ground), theme.dim);
    Spans::joined([floor, noise], 1)
}

fn breath(theme: &Theme, thief: &ThiefView, meter: i32) -> Spans {
    if thief.breath <= 0 {
        return Spans::new("winded", theme.danger);
    }
    if thief.gait != Gait::Run && thief.breath >= thief.max_breath {
        return Spans::default();
    }
    let label = Spans::new("breath ", theme.dim);
    match meter {
        0 => label.and(thief.breath.to_string(), theme.text),
        _ => label.meter(theme, meter, thief.breath, thief.max_breath, theme.warning),
    }
}

fn din(theme: &Theme, view: &View, meter: i32) -> Spans {
    let label = Spans::new("din", theme.dim);
    if let Some(turns @ 1..) = view.thunder_in {
        return label.and(format!(" thunder in {turns}"), theme.sound.bold());
    }
    let strength = view.din.map_or(0, |din| din.strength);
    let bar = Spans::default().meter(theme, meter, strength, FULL_DIN, theme.sound);
    let reading = match view.din {
        None => Spans::new("quiet", theme.dim),
        Some(din) if din.covers <= 0 => Spans::new(din.sound.to_string(), theme.dim),
        Some(din) => {
            let enough = din.covers >= view.thief.step_noise;
            let source = if meter > 0 { format!("{}: ", din.sound) } else { String::new() };
            let style = if enough { theme.good } else { theme.text };
            Spans::new(source, theme.text).and(format!("covers {}", din.covers), style)
        }
    };
    Spans::joined([label, bar, reading], 1)
}

fn states(theme: &Theme, thief: &ThiefView) -> [Spans; 4] {
    let weapon = thief.weapon.map(|weapon| weapon.to_string()).unwrap_or_default();
    let keys = match thief.keys as usize + thief.named_keys.len() {
        0 => String::new(),
        1 => "key".into(),
        keys => format!("{keys} keys"),
    };
    [
        Spans::new(weapon, theme.warning.bold()),
        Spans::new(if thief.dragging.is_some() { "dragging" } else { "" }, theme.warning),
        Spans::new(keys, theme.gold),
        Spans::new(if thief.has_strongroom_key { "iron key" } else { "" }, theme.gold),
    ]
}
