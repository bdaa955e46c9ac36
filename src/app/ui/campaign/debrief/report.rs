//! What the debrief shows: the figures, the route on the map, and each detection.

use crate::app::store::save::Game;
use crate::app::ui::campaign::page::{READABLE, fact};
use crate::app::ui::campaign::sketch::{Pin, Sketch};
use crate::app::ui::{Canvas, Style};
use crate::app::wording::capitalised;
use crate::content::Feat;
use crate::engine::campaign::Bet;
use crate::engine::campaign::{Haul, Job, Score};
use crate::engine::grid::{Dir, Rect};
use crate::engine::view::Eye;
use crate::engine::world::{Detection, Rank};

const FIGURES_WIDTH: i32 = 31;
const DETECTION_ROWS: i32 = 4;

pub struct Report {
    pub haul: Haul,
    /// Its place in the score table, in words.
    pub standing: String,
    /// What the search for the last safe moment has come to, in words.
    pub hindsight: String,
    /// Those that he has not earned before.
    pub feats: Vec<Feat>,
    /// A daily heist's line to share.
    pub share: Option<String>,
    /// The place will be tried again for a score, so only what the thief knew of it is shown.
    pub is_secret: bool,
    /// The last line of the log, which says why a job has failed.
    pub(super) last_word: String,
    /// Each floor that he set foot on, by its name and rows, and which of them is shown.
    pub(super) sketches: Vec<(String, Rect, Sketch)>,
    pub(super) shown: usize,
    pub(super) detections: Vec<Detection>,
    pub(super) chosen: usize,
}

/// One character for each detection, on the map and in the list.
fn mark(index: usize) -> char {
    char::from_digit(index as u32 + 1, 36).unwrap_or('!')
}

impl Report {
    pub fn new(game: &Game) -> Report {
        let (world, is_secret) = (game.heist().world(), game.scored() && game.may_retry());
        let view = game.heist().view_as(if is_secret { Eye::Thief } else { Eye::Truth });
        let (whole, floors) = (Sketch::of_view(&view), view.floors());
        let walked = (0..floors.count())
            .map(|floor| floors.area(floor))
            .filter(|area| area.tiles().any(|pos| world.tally.route.contains(pos)));
        let sketch = |area: Rect| {
            let sketch = whole.clone().of_floor(area.min).with_route(world.tally.route.clone());
            (view.floor_name(area.min).unwrap_or_default().into(), area, sketch)
        };
        let sketches: Vec<(String, Rect, Sketch)> = walked.map(sketch).collect();
        let first = world.tally.detections.first().map_or(world.thief.at, |detection| detection.at);
        Report {
            shown: sketches.iter().position(|(_, area, _)| area.contains(first)).unwrap_or(0),
            haul: game.haul(),
            last_word: game.messages().last().map(|line| line.text.clone()).unwrap_or_default(),
            is_secret,
            standing: String::new(),
            share: None,
            hindsight: String::new(),
            feats: Vec::new(),
            sketches,
            detections: world.tally.detections.clone(),
            chosen: 0,
        }
    }

    /// The page that would show the map at full size.
    pub fn best_size(&self) -> (i32, i32) {
        let sizes = self.sketches.iter().map(|(_, _, sketch)| sketch.size());
        let (width, height) =
            sizes.fold((0, 0), |most, size| (size.0.max(most.0), size.1.max(most.1)));
        (READABLE.0.max(FIGURES_WIDTH + 4 + 2 * width), READABLE.1.max(height + DETECTION_ROWS + 4))
    }

    /// Up and down go through the detections, each on its floor. Left and right go through the floors.
    pub fn scroll(&mut self, towards: Option<Dir>) {
        let floors = self.sketches.len().max(1);
        match towards {
            Some(Dir::East) => self.shown = (self.shown + 1) % floors,
            Some(Dir::West) => self.shown = (self.shown + floors - 1) % floors,
            Some(Dir::North) => self.choose(self.chosen.saturating_sub(1)),
            _ => self.choose(self.chosen + 1),
        }
    }

    fn choose(&mut self, index: usize) {
        if let Some(detection) = self.detections.get(index) {
            self.chosen = index;
            self.shown = self
                .sketches
                .iter()
                .position(|(_, area, _)| area.contains(detection.at))
                .unwrap_or(self.shown);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Game, solving: bool) {
        let (theme, width) = (canvas.theme, canvas.width());
        let feats: Vec<String> = self.feats.iter().map(|feat| capitalised(&feat.label())).collect();
        let feats = if feats.is_empty() {
            String::new()
        } else {
            format!("New feats: {}", feats.join(", "))
        };
        let mut footnotes = vec![
            (self.hindsight.as_str(), theme.good),
            (&feats, theme.gold),
            (self.share.as_deref().unwrap_or_default(), theme.gold),
        ];
        footnotes.retain(|(text, _)| !text.is_empty());
        let height = canvas.height() - DETECTION_ROWS - footnotes.len() as i32;
        let mut figures = canvas.sub(0, 0, FIGURES_WIDTH, height);
        let y = self.draw_verdict(&mut figures);
        let y = self.draw_score(&mut figures, y + 1, solving);
        if self.haul.escaped
            && let Some(campaign) = game.campaign()
        {
            self.draw_pay(&mut figures, y + 1, &campaign.job);
        } else if self.haul.escaped {
            figures.text(0, y + 1, &self.standing, theme.good);
        } else {
            let y = self.draw_wager(&mut figures, y);
            if self.haul.par.is_some() {
                let advice = "It can be done unseen, and with no tools. Press g to watch how.";
                figures.paragraph(0, y + 1, FIGURES_WIDTH, advice, theme.good);
            }
        }
        let left = FIGURES_WIDTH + 2;
        let pins = self.pins(canvas, game);
        if let Some((name, _, sketch)) = self.sketches.get(self.shown) {
            let top = i32::from(self.sketches.len() > 1);
            let mut map = canvas.sub(left, 0, width - left, height);
            sketch.draw(&mut map.sub(0, top, width - left, height - top), &pins);
            if top > 0 {
                map.centred(0, &format!("← {name} →"), theme.dim);
            }
        }
        self.draw_detections(&mut canvas.sub(0, height, width, DETECTION_ROWS));
        for (y, (text, style)) in (height + DETECTION_ROWS..).zip(footnotes) {
            canvas.text_cut(0, y, width, text, style);
        }
    }

    fn pins(&self, canvas: &Canvas, game: &Game) -> Vec<Pin> {
        let theme = canvas.theme;
        let start = game.heist().setup().level.start.map(|at| (at, '@', theme.bright));
        let glyph = if self.haul.abandoned || self.haul.is_arrest || self.haul.failed {
            'x'
        } else {
            '†'
        };
        let end =
            (!self.haul.escaped).then(|| (game.heist().world().thief.at, glyph, theme.danger));
        let noticed = |(index, detection): (usize, &Detection)| {
            let style = if index == self.chosen { theme.selected } else { theme.danger };
            (detection.at, mark(index), style)
        };
        let mut pins: Vec<Pin> = self.detections.iter().enumerate().map(noticed).collect();
        let chosen = pins.get(self.chosen).copied();
        pins.extend(start.into_iter().chain(end).chain(chosen));
        pins
    }

    fn draw_verdict(&self, canvas: &mut Canvas) -> i32 {
        let theme = canvas.theme;
        let (style, meaning) = match self.haul.rank {
            _ if self.haul.is_arrest => (theme.danger, "They drag you off to gaol."),
            _ if self.haul.failed => (theme.danger, &*self.last_word),
            _ if self.haul.abandoned => (theme.warning, "You left the job undone."),
            _ if !self.haul.escaped => (theme.danger, "The watch had the last word."),
            Rank::Ghost => (theme.good, "Nobody knew you were there."),
            Rank::Shadow => (theme.sound, "They never got on your trail."),
            Rank::Burglar => (theme.warning, "Close, but you got away."),
            Rank::Thug => (theme.danger, "You left a trail of bodies."),
        };
        canvas.text(0, 1, &self.haul.verdict().to_uppercase(), style.bold());
        canvas.paragraph(0, 2, canvas.width(), meaning, theme.dim)
    }

    fn draw_score(&self, canvas: &mut Canvas, mut y: i32, solving: bool) -> i32 {
        let (theme, haul, score) = (canvas.theme, &self.haul, self.haul.score());
        let par = match haul.par {
            Some(par) => format!(", par {par}"),
            None => if solving { ", par …" } else { "" }.into(),
        };
        let noticed = match haul.noticed {
            0 => "never".into(),
            1 => "once".into(),
            2 => "twice".into(),
            times => format!("{times} times"),
        };
        let extras = if haul.extras_total > 0 {
            format!(", extra {}/{}", haul.extras, haul.extras_total)
        } else {
            String::new()
        };
        let lines = [
            ("Job", if haul.escaped { "done" } else { "failed" }.into(), score.prize),
            ("Loot", format!("{} of {}{extras}", haul.loot, haul.loot_total), score.loot),
            ("Noticed", noticed, score.stealth),
            ("Turns", format!("{}{par}", haul.turns), score.pace),
        ];
        let is_scored = haul.escaped && !haul.is_jailbreak;
        for (label, value, points) in &lines {
            if is_scored {
                y = line(canvas, y, (label, value), *points, theme.text);
            } else {
                y = fact(canvas, y, label, value, theme.text);
            }
        }
        if !is_scored {
            return y;
        }
        let most = format!("out of {}", Score::PERFECT);
        y = line(canvas, y, ("Score", &most), score.total(), theme.title);
        if score.stealth < haul.rank_points() {
            let note = format!("With all loot, {} is {}.", haul.rank, haul.rank_points());
            canvas.text(0, y, &note, theme.dim);
        }
        y
    }

    fn draw_pay(&self, canvas: &mut Canvas, y: i32, job: &Job) {
        let (theme, pay) = (canvas.theme, job.pay(&self.haul));
        let y = line(canvas, y, ("Fee", ""), pay.fee, theme.text);
        let mut y = line(canvas, y, ("Goods", "loot and purses"), pay.goods, theme.text);
        if job.bonus > 0 {
            let (bonus, style) = if self.haul.keeps(job.clause) {
                ("earned", theme.good)
            } else {
                ("missed", theme.warning)
            };
            y = line(canvas, y, ("Bonus", bonus), pay.bonus, style);
        }
        y = self.draw_wager(canvas, y);
        let total = i64::from(pay.total()) + self.haul.bet.map_or(0, Bet::crowns);
        line(canvas, y, ("Paid", "in crowns"), total, theme.title);
    }

    fn draw_wager(&self, canvas: &mut Canvas, y: i32) -> i32 {
        let (theme, Some(bet)) = (canvas.theme, self.haul.bet) else { return y };
        if bet.is_won {
            return line(canvas, y, ("Wager", "won"), bet.crowns(), theme.good);
        }
        let result = if !self.haul.escaped {
            "lost".into()
        } else if self.haul.hunted {
            "lost: hunted".into()
        } else {
            format!("lost: {}", bet.kind.row().lapse)
        };
        line(canvas, y, ("Wager", &result), bet.crowns(), theme.warning)
    }

    fn draw_detections(&self, canvas: &mut Canvas) {
        let (theme, width, count) = (canvas.theme, canvas.width(), self.detections.len());
        canvas.text(0, 0, &"─".repeat(width.max(0) as usize), theme.faint);
        if count == 0 {
            canvas.text(0, 1, "No guard saw or heard you.", theme.dim);
        } else if count > 1 {
            let note = format!(" ↑↓ detection {} of {count} ", self.chosen + 1);
            canvas.text_before(width - 1, 0, &note, theme.dim);
        }
        let mut y = 1;
        for (index, Detection { turn, cause, .. }) in
            self.detections.iter().enumerate().skip(self.chosen)
        {
            let chosen = index == self.chosen;
            if chosen {
                canvas.point(0, y);
            }
            canvas.put(0, y, mark(index), if chosen { theme.selected } else { theme.danger });
            let style = if chosen { theme.text } else { theme.dim };
            y = canvas.paragraph(2, y, width - 2, &format!("Turn {turn}. {cause}"), style);
        }
    }
}

/// A label, a value and a number at the right. Returns the next row.
fn line(
    canvas: &mut Canvas,
    y: i32,
    words: (&str, &str),
    number: impl ToString,
    style: Style,
) -> i32 {
    let label = if style.bold { style } else { canvas.theme.dim };
    canvas.text(0, y, words.0, label);
    canvas.text(9, y, words.1, if style.bold { canvas.theme.dim } else { style });
    canvas.text_before(canvas.width(), y, &number.to_string(), style);
    y + 1
}
