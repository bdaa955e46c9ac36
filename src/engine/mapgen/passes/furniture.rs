//! Furniture by each room's kind: a set piece in the middle, and a lining along the walls.

use crate::content::{Centrepiece, Ground, Thing};
use crate::engine::grid::{Pos, Rect};
use crate::engine::mapgen::draft::Draft;
use crate::engine::rng::Rng;

/// A room gets one piece of its lining for so many tiles of floor.
const FLOOR_PER_PIECE: usize = 9;
/// Its lining is repeated once for so many tiles of its side.
const WALL_PER_SET: usize = 7;

pub fn arrange(draft: &mut Draft) {
    let mut rng = draft.rng("furniture");
    for room in draft.rooms.clone() {
        let (long, broad) = (room.area.width(), room.area.height());
        let (long, broad) = (long.max(broad), long.min(broad));
        RoomFrame { draft, area: room.area, long, broad, rng: &mut rng }
            .arrange(room.row().centrepiece);
    }
}

pub fn line_walls(draft: &mut Draft) {
    let mut rng = draft.rng("lining");
    for room in draft.rooms.clone() {
        let mut spots = draft.spots_in(room, &mut rng).into_iter();
        let lining = room.row().lining;
        let floor = room.area.area();
        let pieces =
            (floor / FLOOR_PER_PIECE).min(lining.len() * (1 + floor.isqrt() / WALL_PER_SET));
        for &thing in lining.iter().cycle().take(pieces) {
            draft.put_on_any(spots.by_ref(), thing);
        }
    }
}

/// A room in its own coordinates: `along` its length and `across` its breadth.
struct RoomFrame<'a> {
    draft: &'a mut Draft,
    area: Rect,
    long: i32,
    broad: i32,
    rng: &'a mut Rng,
}

/// Every `step`th place in a span, centred and at least `margin` from both ends.
fn spaced(span: i32, margin: i32, step: i32) -> impl Iterator<Item = i32> + Clone {
    let first = margin + (span - 1 - 2 * margin).max(0) % step / 2;
    (first..span - margin).step_by(step as usize)
}

impl RoomFrame<'_> {
    fn pos(&self, along: i32, across: i32) -> Pos {
        let lies_flat = self.area.width() >= self.area.height();
        self.area.min + if lies_flat { Pos::new(along, across) } else { Pos::new(across, along) }
    }

    fn fill(
        &mut self,
        alongs: impl IntoIterator<Item = i32>,
        acrosses: impl IntoIterator<Item = i32> + Clone,
        thing: Thing,
    ) {
        for along in alongs {
            for across in acrosses.clone() {
                let pos = self.pos(along, across);
                if self.area.contains(pos) {
                    self.draft.put(pos, thing);
                }
            }
        }
    }

    fn pave(&mut self, area: Rect, ground: Ground) {
        for pos in area.intersection(self.area).tiles() {
            if self.draft.is_bare(pos) {
                self.draft.set_ground(pos, ground);
            }
        }
    }

    fn strip(&mut self, from: (i32, i32), to: (i32, i32), ground: Ground) {
        self.pave(Rect::spanning(self.pos(from.0, from.1), self.pos(to.0, to.1)), ground);
    }

    /// A strip down the middle of the room.
    fn runner(&mut self, ground: Ground) {
        self.strip((0, (self.broad - 1) / 2), (self.long - 1, self.broad / 2), ground);
    }

    fn arrange(&mut self, centrepiece: Centrepiece) {
        let (long, broad) = (self.long, self.broad);
        let (half, middle) = (long / 2, broad / 2);
        match centrepiece {
            Centrepiece::Bare => {}
            Centrepiece::Strongroom => self.strongroom(),
            Centrepiece::Colonnade => self.colonnade(),
            Centrepiece::Pews => {
                self.colonnade();
                let pews = (2..broad - 2).filter(|&across| across != middle);
                self.fill(spaced(long, 1, 3).skip(1).map(|along| along - 1), pews, Thing::Table);
            }
            Centrepiece::Arcade => self.arcade(),
            Centrepiece::Fountain => self.fountain(),
            Centrepiece::LongTable => {
                self.fill(1 + long / 7..long - 1 - long / 7, [middle], Thing::Table);
                self.fill(spaced(long, 2, 3), [middle - 1], Thing::Seat);
            }
            Centrepiece::Desk => {
                self.fill(half - i32::from(long > 4)..=half, [middle], Thing::Table);
                self.fill([half], [middle - 1], Thing::Seat);
            }
            Centrepiece::Rug => {
                self.pave(self.area.grown(-1), Ground::Carpet);
                self.fill([half], [middle], Thing::Table);
            }
            Centrepiece::Altar => {
                self.fill([half], (middle - 1).max(1)..(middle + 2).min(broad - 1), Thing::Table)
            }
            Centrepiece::Shelves => self.fill(spaced(long, 1, 2), 0..broad - 2, Thing::Wardrobe),
            Centrepiece::Beds => self.fill(spaced(long, 0, 3), 0..(broad - 1).min(2), Thing::Table),
            Centrepiece::Benches => {
                let benches = (1..long - 1).filter(|along| along % 3 != 0);
                self.fill(benches, spaced(broad, 1, 3), Thing::Table);
            }
            Centrepiece::Cargo => self.cargo(),
            Centrepiece::Machines => self.machines(),
            Centrepiece::Furnace => {
                self.fill(half - i32::from(long > 5)..=half, [middle], Thing::Wall);
                self.fill([half], [middle - 1], Thing::Torch);
            }
            Centrepiece::Race => self.race(),
            Centrepiece::Masts => self.fill(spaced(long - 1, 2, 5), [middle], Thing::Wall),
            Centrepiece::Hedges => self.hedges(),
            Centrepiece::Trees => self.fill(spaced(long, 0, 3), spaced(broad, 0, 3), Thing::Tree),
            Centrepiece::Tombs => {
                self.runner(Ground::Gravel);
                let plots = spaced(broad, 0, 2).filter(|across| (2 * across + 1 - broad).abs() > 1);
                self.fill(spaced(long, 0, 2), plots, Thing::Wall);
            }
        }
    }

    /// Flagstones, a carpet under the prize, and pillars to keep behind where there is room.
    fn strongroom(&mut self) {
        let (long, broad) = (self.long, self.broad);
        if broad > 3 {
            self.pave(self.area, Ground::Stone);
            self.pave(Rect::around(self.area.centre(), 1), Ground::Carpet);
        }
        if broad >= 5 && long >= 7 {
            self.fill([1, long - 2], [1, broad - 2], Thing::Wall);
        }
    }

    /// In a narrow hall the pillars stand against the walls, and leave alcoves and a long view.
    fn colonnade(&mut self) {
        self.runner(Ground::Carpet);
        if self.broad >= 7 {
            self.fill(spaced(self.long, 1, 3), [1, self.broad - 2], Thing::Wall);
        } else if self.broad >= 5 && self.long >= 10 {
            self.fill(spaced(self.long, 1, 3), [0, self.broad - 1], Thing::Wall);
        }
    }

    /// A fountain on a lawn, inside a carriage sweep.
    fn fountain(&mut self) {
        let (long, broad) = (self.long, self.broad);
        if broad < 5 {
            return;
        }
        let sweep = (broad / 4).min(3);
        self.pave(self.area.grown(-sweep), Ground::Grass);
        if broad >= 10 {
            let (along, across) = (long / 2, broad / 2);
            self.strip((0, across), (long - 1, across), Ground::Gravel);
            self.strip((along, 0), (along, broad - 1), Ground::Gravel);
            self.pave(Rect::around(self.pos(along, across), 1), Ground::Gravel);
            let beside_walk = [across - 2, across - 1, across + 1, across + 2];
            self.fill([along - 2, along + 2], beside_walk, Thing::Bush);
        }
        self.fill([long / 2], [broad / 2], Thing::Fountain);
        if broad >= 7 {
            let plant = if broad >= 10 { Thing::Tree } else { Thing::Bush };
            self.fill([sweep, long - 1 - sweep], [sweep, broad - 1 - sweep], plant);
            let hedge = (sweep + 1..long - 1 - sweep).filter(|along| (along - long / 2).abs() > 1);
            self.fill(hedge, [sweep, broad - 1 - sweep], Thing::Bush);
        }
    }

    /// A lawn inside an arcade, with a walk all round.
    fn arcade(&mut self) {
        let walk = if self.broad >= 9 { 2 } else { 1 };
        let (long, broad) = (self.long, self.broad);
        self.pave(self.area.grown(-walk - i32::from(broad >= 7)), Ground::Grass);
        let bay = if broad >= 11 { 2 } else { 3 };
        self.fill([walk, long - 1 - walk], [walk, broad - 1 - walk], Thing::Wall);
        self.fill(spaced(long, walk + bay, bay), [walk, broad - 1 - walk], Thing::Wall);
        self.fill([walk, long - 1 - walk], spaced(broad, walk + bay, bay), Thing::Wall);
        if broad >= 7 {
            self.fill([long / 2], [broad / 2], Thing::Fountain);
            self.fill(spaced(long, walk + 2, 2), [walk + 2, broad - 3 - walk], Thing::Bush);
        }
    }

    /// Stacks of crates with aisles between.
    fn cargo(&mut self) {
        let pitch = if self.long > 12 { 4 } else { 3 };
        for along in spaced(self.long - 1, 1, pitch) {
            for across in spaced(self.broad - 1, 1, 3) {
                let (length, breadth) =
                    (self.rng.between(2, pitch - 1), 1 + i32::from(self.rng.percent(65)));
                if self.rng.percent(85) {
                    let end = (along + length).min(self.long - 1);
                    self.fill(along..end, across..across + breadth, Thing::Crate);
                }
            }
        }
    }

    /// Rows of machines, each with its bench. Few run by night, which leaves quiet corners.
    fn machines(&mut self) {
        let mut running: Vec<Pos> = Vec::new();
        for along in spaced(self.long - 2, 1, 5) {
            for across in spaced(self.broad, 1, 3) {
                let pos = self.pos(along + 1, across);
                let runs = running.iter().all(|other| other.distance(pos) > 11);
                if self.draft.put(pos, if runs { Thing::Machine } else { Thing::IdleMachine }) {
                    if runs {
                        running.push(pos);
                    }
                    self.fill([along, along + 2], [across], Thing::Table);
                }
            }
        }
    }

    /// The wheel, and the water showing between the boards on either side of the gangway.
    fn race(&mut self) {
        let Rect { min, max } = self.area;
        let channel = Rect::spanning(min + Pos::new(1, 0), max - Pos::new(1, 0));
        self.draft.put_on_any(channel.tiles(), Thing::Machine);
        let row = |y| (min.x + 1..max.x).map(move |x| Pos::new(x, y));
        for pos in row(min.y).chain(row(max.y)) {
            if self.draft.is_free(pos) && self.draft.can_be_passed(pos) {
                self.draft.set_ground(pos, Ground::Water);
            }
        }
    }

    /// Beds edged with box, either side of a gravel walk.
    fn hedges(&mut self) {
        self.runner(Ground::Gravel);
        let (long, broad) = (self.long, self.broad);
        for along in (0..long).filter(|along| along % 6 != 5) {
            for across in (0..broad).filter(|across| (2 * across + 1 - broad).abs() > 1) {
                let is_edge = along % 6 % 4 == 0 || across % (broad - 1) == 0;
                if is_edge || (2 * across + 1 - broad).abs() <= 3 {
                    self.fill([along], [across], Thing::Bush);
                }
            }
        }
    }
}
