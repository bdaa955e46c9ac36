//! What the mind view draws on the map.

use crate::app::ui::board::{Board, TileLook};
use crate::app::ui::{Depth, Rgb, Style, Theme};
use crate::engine::grid::Dir;
use crate::engine::sim::Heist;
use crate::engine::view::Mind;
use crate::engine::world::{Fact, FactKind, GuardId, World};

/// Marks the place that an order sends a guard to.
pub const ORDER: char = '◆';
const REGION_TINTS: [u8; 7] = [17, 22, 53, 58, 23, 52, 238];

/// His beliefs with their letters; the oldest may have none to spare.
pub fn lettered(mind: &Mind) -> impl Iterator<Item = (char, &Fact)> {
    ('a'..='z').chain(std::iter::repeat('·')).zip(&mind.facts)
}

pub fn belief_style(theme: &Theme, fact: &Fact) -> Style {
    let paper = match fact.kind {
        FactKind::Thief => theme.danger.fg,
        _ if fact.settled || fact.kind == FactKind::Checked => theme.dim.fg,
        _ => theme.sound.fg,
    };
    Style::new(Rgb::BLACK).on(paper)
}

/// Each region has a tint, or a letter where there are too few colours. Each portal has an arrow.
pub fn mesh(theme: &Theme, board: &mut Board, heist: &Heist) {
    let shown = board.camera.tiles();
    let (regions, portals) = heist.mesh();
    let mut shades = heist.setup().level.tiles.map(|_| None);
    for (number, region) in regions.into_iter().enumerate() {
        let unlike_neighbours =
            |&shade: &usize| region.grown(1).tiles().all(|at| shades.at(at) != Some(shade as u8));
        let mut choices = (number..).take(REGION_TINTS.len()).map(|n| n % REGION_TINTS.len());
        let shade = choices.find(unlike_neighbours).unwrap_or(0);
        for at in region.tiles() {
            shades.set(at, Some(shade as u8));
            if shown.contains(at) && !heist.world().is_occupied(at) {
                board.change(at, |look| shaded(look, theme, shade));
            }
        }
    }
    for (from, to) in portals {
        let [across, down] = TileLook::pair(theme, "↔↕", "-|");
        let arrow = if from.y == to.y { across } else { down };
        for at in [from, to] {
            board.change(at, |look| on_floor(look, [arrow, ' '], theme.text));
        }
    }
}

fn shaded(look: TileLook, theme: &Theme, shade: usize) -> TileLook {
    let tint = Rgb::indexed(REGION_TINTS[shade]);
    let (glyph, paper) = match theme.depth {
        Depth::True => ('·', tint.mix(theme.panel, 45)),
        Depth::Indexed => ('·', tint),
        Depth::Basic | Depth::None => (char::from(b'p' + shade as u8), look.paper),
    };
    TileLook { paper, ..on_floor(look, [glyph, ' '], theme.faint) }
}

pub fn thoughts(theme: &Theme, board: &mut Board, heist: &Heist, chosen: Option<GuardId>) {
    let (world, minds) = (heist.world(), heist.minds());
    for at in minds.iter().flat_map(|mind| &mind.path) {
        board.change(*at, |look| on_floor(look, ['•', ' '], theme.dim));
    }
    let chosen = chosen.and_then(|id| minds.get(id));
    if let Some(mind) = chosen {
        let onward = mind.path.iter().skip(1).map(Some).chain([None]);
        for (&at, next) in mind.path.iter().zip(onward) {
            let arrow =
                next.and_then(|&next| at.dir_to(next)).map(|dir| TileLook::arrow(theme, dir));
            let glyphs = [arrow.unwrap_or('●'), ' '];
            board.change(at, |look| on_floor(look, glyphs, theme.gold.bold()));
        }
        beliefs_and_order(theme, board, mind, world);
    }
    for mind in &minds {
        let style = if Some(mind) == chosen { theme.selected } else { theme.text };
        number(theme, board, mind, style);
    }
}

fn beliefs_and_order(theme: &Theme, board: &mut Board, mind: &Mind, world: &World) {
    // The thief goes on top of other beliefs about a place, and then the newest.
    let mut beliefs: Vec<_> = lettered(mind).collect();
    beliefs.sort_by_key(|(_, fact)| fact.kind != FactKind::Thief);
    let beliefs =
        beliefs.iter().rev().map(|&(letter, fact)| (fact.at, letter, belief_style(theme, fact)));
    let order = mind.order.map(|order| (order.at, ORDER, Style::new(Rgb::BLACK).on(theme.good.fg)));
    for (at, mark, style) in beliefs.chain(order) {
        if world.guard_at(at).is_none() {
            board.change(at, |look| flagged(look, theme, mark, style));
        }
    }
}

/// Leaves the tile free for a later mark.
fn on_floor(look: TileLook, glyphs: [char; 2], style: Style) -> TileLook {
    if look.bare { TileLook { bare: true, ..look.with(glyphs, style) } } else { look }
}

/// Whatever stands on the tile keeps its first glyph, where there is room for both.
fn flagged(look: TileLook, theme: &Theme, mark: char, style: Style) -> TileLook {
    let beside = !look.bare && theme.tile_width > 1;
    look.with(if beside { [look.glyphs[0], mark] } else { [mark, ' '] }, style)
}

/// Puts a guard's number on a free tile beside him, off his path if it can be.
fn number(theme: &Theme, board: &mut Board, mind: &Mind, style: Style) {
    let digits = format!("{:<2}", mind.id % 100);
    let glyphs = TileLook::pair(theme, &digits, &digits);
    let mut sides = [Dir::East, Dir::West, Dir::South, Dir::North].map(|dir| mind.at + dir);
    sides.sort_by_key(|side| mind.path.first() == Some(side));
    if let Some(side) = sides.into_iter().find(|&side| board.at(side).bare) {
        board.change(side, |look| look.with(glyphs, style));
    }
}
