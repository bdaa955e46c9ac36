//! The fence's counter.

use super::page::{READABLE, fact, page};
use super::{jobs, story};
use crate::app::ui::widgets::{Answer, List, Spans};
use crate::app::ui::{Canvas, Input, Key, Keymap};
use crate::app::wording::capitalised;
use crate::engine::campaign::{Campaign, NoSale, Stage, Ware};
use crate::engine::grid::Dir;

/// The first row leaves, so that nobody buys by pressing Enter once too often.
#[derive(Default)]
pub struct Fence {
    list: List,
    refusal: Option<NoSale>,
}

impl Fence {
    fn ware(&self, campaign: &Campaign) -> Option<Ware> {
        campaign.stock().get(self.list.selected.checked_sub(1)?).copied()
    }

    pub fn handle(&mut self, input: Input, campaign: &mut Campaign, keymap: &Keymap) -> Answer<()> {
        let giving_back = input == Input::Key(Key::Backspace);
        let side = if giving_back { Some(Dir::West) } else { input.direction(keymap) };
        let reply = match input {
            Input::Key(Key::Char(' ')) => Answer::Chosen(0),
            _ => self.list.handle(input, campaign.stock().len() + 1, keymap),
        };
        self.refusal = match (reply, side, self.ware(campaign)) {
            (Answer::Cancelled, ..) => {
                campaign.reconsider();
                return Answer::Chosen(());
            }
            (Answer::Chosen(0), ..) => {
                campaign.stage = Stage::Working;
                return Answer::Chosen(());
            }
            (Answer::Chosen(_), _, Some(ware)) | (_, Some(Dir::East), Some(ware)) => {
                campaign.buy(ware).err()
            }
            (_, Some(Dir::West), Some(ware)) => campaign.give_back(ware).err(),
            (Answer::Ignored, None, _) => return Answer::Ignored,
            _ => None,
        };
        Answer::Busy
    }

    pub fn draw(&mut self, canvas: &mut Canvas, campaign: &Campaign) {
        let (theme, stock, ware) = (canvas.theme, campaign.stock(), self.ware(campaign));
        let action = match ware {
            Some(_) => "`→` buy `←` give back `Space` set out",
            None => "`Enter` set out",
        };
        let keys = format!("`↑↓` browse {action} `Esc` other job");
        let heading = format!("{}'s back room", story::FENCE);
        let mut body = page(canvas, READABLE, (&heading, &jobs::standing(campaign)), &keys);
        let (width, job) = (body.width(), campaign.prospect(&campaign.job));
        fact(&mut body, 0, "Tonight", &format!("{}: {}", job.name, job.brief), theme.bright);
        body.text(2, 2, &format!("{:<22}{:>6}    you have", "", "price"), theme.dim);
        let rows = stock.len() + 1;
        self.list.draw(&mut body.sub(0, 3, 58, rows as i32), rows, |row, index| {
            if index == 0 {
                row.text(0, 0, "Set out", theme.text.bold());
            } else {
                draw_ware(row, stock[index - 1], campaign);
            }
        });
        let y = 4 + rows as i32;
        let purpose = "Unused tools and money stay yours. Each knack makes the next one dearer.";
        match self.refusal {
            Some(refusal) => body.text(2, y, &refusal.to_string(), theme.warning),
            None => {
                body.paragraph(2, y, width - 2, ware.map_or(purpose, Ware::purpose), theme.text)
            }
        };
        let knacks: Vec<String> = campaign.knacks.iter().map(|&k| Ware::Knack(k).name()).collect();
        if !knacks.is_empty() {
            fact(&mut body, y + 2, "Knacks", &knacks.join(", "), theme.good);
        }
    }
}

fn draw_ware(row: &mut Canvas, ware: Ware, campaign: &Campaign) {
    let theme = row.theme;
    let (owned, price) = (campaign.owned(ware), campaign.price(ware));
    let for_sale = owned < ware.limit() && price <= campaign.purse;
    let kind = if matches!(ware, Ware::Knack(_)) { " (knack)" } else { "" };
    let line = format!("{:<24}{price:>4}", capitalised(&ware.name()) + kind);
    row.text(0, 0, &line, if for_sale { theme.text } else { theme.dim });
    row.text(32, 0, &owned.to_string(), theme.text);
    let limit = ware.limit().into();
    Spans::default().meter(theme, limit, owned.into(), limit, theme.gold).draw(row, 34, 0);
    let note = match campaign.bought(ware) {
        0 if campaign.job.gift == Some(ware) => "1 free".into(),
        0 => String::new(),
        bought => format!("{bought} bought"),
    };
    row.text(42, 0, &note, theme.good);
}
