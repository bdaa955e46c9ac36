//! Draws a level in glyphs, inventing one for each stack that the standard ones cannot say.

use crate::content::{Ground, Tile};
use crate::engine::grid::{Floors, Grid, Pos};
use crate::engine::level::legend::{Actor, Legend, STANDARD_GLYPHS, Stack};
use crate::engine::level::read::title::reads_as_words;
use crate::engine::level::{Floor, Level, ground};
use std::collections::BTreeMap;

/// Naming one tile's ground can change what its neighbours infer. After this many rounds, all is named.
const ROUNDS: usize = 6;

pub struct Drawing {
    pub rows: Vec<String>,
    pub floors: Vec<Floor>,
    /// Only the glyphs in use.
    pub legend: Legend,
    /// How many of the level's first guards are on the grid. The others need a table.
    pub guards: usize,
    /// The tags that are on the grid as digits.
    pub digits: BTreeMap<Pos, char>,
}

impl Drawing {
    /// Keeps to the glyphs of `preferred` where it can.
    pub fn new(level: &Level, preferred: &Legend) -> Drawing {
        let mut stacks = level.tiles.map(Stack::of_tile);
        let mut stand = |at, actor| {
            let free = stacks.at(at).actor.is_none() && stacks.contains(at);
            if free {
                stacks.set(at, Stack { ground: None, actor: Some(actor), ..stacks.at(at) });
            }
            free
        };
        if let Some(start) = level.start {
            stand(start, Actor::Thief);
        }
        // Drawn guards get their ids in reading order, so the drawing stops where that order breaks.
        let mut last = None;
        let in_order =
            level.guards.iter().take_while(|guard| last.replace(guard.at) < Some(guard.at));
        let guards = in_order.take_while(|guard| stand(guard.at, Actor::Guard(guard.kind))).count();
        let mut digits = BTreeMap::new();
        for tag in &level.tags {
            if let Some(digit) = tag.name.parse().ok().filter(|&digit| preferred.is_tag(digit))
                && stacks.at(tag.at).ground.is_some_and(|ground| ground != Ground::Void)
            {
                stacks.set(tag.at, Stack::default());
                digits.insert(tag.at, digit);
            }
        }
        let floors = level.floor_map();
        name_grounds(&mut stacks, &level.tiles, &floors);
        digits.retain(|&at, _| stacks.at(at).ground.is_none());

        let spaces = spaces(&stacks, &floors);
        let mut glyphs = Glyphs { preferred, chosen: BTreeMap::new(), legend: Legend::default() };
        let mut glyph = |pos| match digits.get(&pos) {
            Some(&digit) => digit,
            None if spaces.at(pos) => ' ',
            None => glyphs.of(stacks.at(pos)),
        };
        let mut row = |y| (0..stacks.width()).map(|x| glyph(Pos::new(x, y))).collect::<String>();
        let rows = (0..stacks.height()).map(|y| row(y).trim_end().to_string()).collect();
        Drawing { rows, floors: level.floors.clone(), legend: glyphs.legend, guards, digits }
    }

    /// Whether the first row would be taken for a title, unless there is one above it.
    pub fn needs_title(&self) -> bool {
        self.floors.is_empty()
            && self.rows.first().is_some_and(|row| reads_as_words(row, &self.legend))
    }
}

/// Spells out the ground wherever a reader would infer another.
fn name_grounds(stacks: &mut Grid<Stack>, tiles: &Grid<Tile>, floors: &Floors) {
    for round in 0..=ROUNDS {
        let inferred = ground::settle(stacks, floors);
        let mut settled = true;
        for (pos, tile) in tiles.iter() {
            if inferred.at(pos) != tile
                || (round == ROUNDS && stacks.at(pos).own_ground().is_none())
            {
                stacks.update(pos, |stack| stack.ground = Some(tile.ground));
                settled = false;
            }
        }
        if settled {
            return;
        }
    }
}

/// The void that can be left blank without the reader trimming the grid or taking it for floor.
fn spaces(stacks: &Grid<Stack>, floors: &Floors) -> Grid<bool> {
    let mut blank = stacks.map(|stack| stack == Stack::of_ground(Ground::Void));
    let (width, height) = (stacks.width(), stacks.height());
    for y in 0..height {
        if (0..width).all(|x| blank.at(Pos::new(x, y))) {
            blank.set(Pos::new(0, y), false);
        }
    }
    for x in [0, width - 1] {
        if (0..height).all(|y| blank.at(Pos::new(x, y))) {
            blank.set(Pos::new(x, 0), false);
        }
    }
    ground::outside(&blank, floors)
}

struct Glyphs<'a> {
    preferred: &'a Legend,
    chosen: BTreeMap<Stack, char>,
    legend: Legend,
}

impl Glyphs<'_> {
    fn of(&mut self, stack: Stack) -> char {
        if let Some(&glyph) = self.chosen.get(&stack) {
            return glyph;
        }
        let own = self.preferred.0.iter().map(|(&glyph, &stack)| (glyph, stack));
        let standard =
            STANDARD_GLYPHS.iter().copied().filter(|e| !self.preferred.0.contains_key(&e.0));
        // Brackets could make a row look like a table header, backticks like a fence and `;` like a comment.
        let mut known = own.filter(|entry| !"[`;".contains(entry.0)).chain(standard);
        let glyph =
            known.find(|entry| entry.1 == stack).map_or_else(|| self.invent(stack), |e| e.0);
        if !STANDARD_GLYPHS.contains(&(glyph, stack)) {
            self.legend.0.insert(glyph, stack);
        }
        self.chosen.insert(stack, glyph);
        glyph
    }

    /// A free glyph, from the letters of the name of what is on top if possible.
    fn invent(&self, stack: Stack) -> char {
        let name = stack.names().pop().unwrap_or_default();
        let telling = name.chars().flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
        let any = ('a'..='z').chain('A'..='Z').chain('À'..='\u{4fff}');
        let is_free =
            |&c: &char| c.is_alphabetic() && !self.legend.knows(c) && !self.preferred.knows(c);
        telling.chain(any).find(is_free).unwrap_or('?')
    }
}
