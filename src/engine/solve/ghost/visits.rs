//! The turns at which a search has been on each tile.

use crate::engine::grid::{Grid, Pos, Rect};

pub struct Visits {
    /// Each visited tile's place in `turns`.
    rows: Grid<Option<u32>>,
    /// A bit for each turn from `first_turn` on.
    turns: Vec<Vec<u64>>,
    first_turn: u32,
}

impl Visits {
    pub fn new(bounds: Rect, first_turn: u32) -> Visits {
        let rows = Grid::filled(bounds.width(), bounds.height(), None);
        Visits { rows, turns: Vec::new(), first_turn }
    }

    fn row(&self, pos: Pos) -> &[u64] {
        self.rows.at(pos).map_or(&[], |row| &self.turns[row as usize])
    }

    fn place(&self, turn: u32) -> (usize, u64) {
        let index = turn - self.first_turn;
        ((index / u64::BITS) as usize, 1 << (index % u64::BITS))
    }

    pub fn contains(&self, pos: Pos, turn: u32) -> bool {
        let (word, bit) = self.place(turn);
        self.row(pos).get(word).is_some_and(|word| word & bit != 0)
    }

    pub fn count(&self, pos: Pos) -> u32 {
        self.row(pos).iter().map(|word| word.count_ones()).sum()
    }

    pub fn insert(&mut self, pos: Pos, turn: u32) {
        let (word, bit) = self.place(turn);
        let row = self.rows.at(pos).unwrap_or_else(|| {
            self.turns.push(Vec::new());
            self.turns.len() as u32 - 1
        });
        self.rows.set(pos, Some(row));
        let row = &mut self.turns[row as usize];
        row.resize(row.len().max(word + 1), 0);
        row[word] |= bit;
    }
}
