//! The menus that open over the map.

use crate::app::store::save::Game;
use crate::app::ui::Action;
use crate::app::ui::widgets::Dialog;
use crate::content::Tool;
use crate::engine::grid::Dir;
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::View;
use crate::engine::world::Weapon;
use strum::VariantArray;

#[derive(Clone, Copy, Debug)]
pub enum MenuChoice {
    Resume,
    Act(Action),
    Command(Command),
    Aim(Tool),
    Minds,
    GiveUp,
    Leave,
}

pub fn pause(game: &Game) -> Dialog<MenuChoice> {
    let (note, leave) = match (game.trouble(), game.path()) {
        (Some(trouble), _) => (trouble, "Leave, and lose what is not saved"),
        (None, Some(_)) => ("Every turn is saved as you play.", "Save and leave"),
        (None, None) => ("This heist is not being saved.", "Leave"),
    };
    Dialog::new("Paused", note)
        .answer('r', "Back to the heist", MenuChoice::Resume)
        .answer('?', "Help", MenuChoice::Act(Action::Help))
        .answer('m', "Messages", MenuChoice::Act(Action::Messages))
        .answer('n', "Notebook", MenuChoice::Act(Action::Notebook))
        .answer('o', "Options and keys", MenuChoice::Act(Action::Options))
        .answer('g', "Give up this heist", MenuChoice::GiveUp)
        .answer('q', leave, MenuChoice::Leave)
}

pub fn give_up(game: &Game) -> Dialog<MenuChoice> {
    let text = match game.campaign() {
        Some(campaign) if campaign.has_second_chance() => {
            "The heist is lost, and you will be taken to gaol."
        }
        Some(campaign) if !campaign.may_retry() => "The heist is lost, and the campaign with it.",
        _ => "The heist is lost, as if you had been killed.",
    };
    Dialog::new("Give up?", text).answer('n', "Play on", MenuChoice::Resume).answer(
        'y',
        "Give up",
        MenuChoice::Command(Command::GiveUp),
    )
}

pub fn minds() -> Dialog<MenuChoice> {
    Dialog::new("Guards' minds", "This shows everything, so the game will no longer be scored.")
        .answer('n', "Keep my score", MenuChoice::Resume)
        .answer('y', "Show their minds", MenuChoice::Minds)
}

pub fn tools(view: &View) -> Dialog<MenuChoice> {
    let mut menu = Dialog::new("Tools", "");
    let mut keys = ('1'..='9').chain('a'..);
    for (&tool, key) in Tool::VARIANTS.iter().zip(&mut keys) {
        let (count, purpose) = (view.thief.kit.count(tool), tool.row().purpose);
        let label = format!("{:<12} ×{count}  {purpose}", tool.label());
        menu = menu.answer(key, label, MenuChoice::Aim(tool));
    }
    if view.thief.weapon.is_none() && view.check(Command::Draw(Weapon::Blackjack)).is_err() {
        return menu;
    }
    let blackjack = if view.thief.weapon.is_some() {
        "sheathe your weapon"
    } else {
        "blackjack        fells a guard from behind"
    };
    menu.answer(keys.next().unwrap_or('0'), blackjack, MenuChoice::Act(Action::Blackjack))
}

/// Everything but plain steps that can be done from where the thief stands.
pub fn deeds(view: &View) -> Option<Dialog<MenuChoice>> {
    let walking_into = Dir::CARDINAL.map(|dir| (Command::Go(dir), format!(" ({dir})")));
    // There is nearly always a wall to knock on, so that comes last.
    let mut verbs = Verb::VARIANTS.to_vec();
    verbs.sort_by_key(|&verb| verb == Verb::Knock);
    let verbs = verbs
        .iter()
        .flat_map(|&verb| Dir::CARDINAL.map(|dir| (Command::Do(verb, dir), format!(" ({dir})"))));
    let knacks = view.knack_deeds().into_iter().map(|(command, _)| match command {
        Command::Knack(_, Some(dir)) => (command, format!(" ({dir})")),
        _ => (command, String::new()),
    });
    let commands = knacks.chain(walking_into).chain(verbs).chain([(Command::Drop, String::new())]);
    let mut possible = commands
        .filter_map(|(command, way)| {
            let act = view.check(command).ok().filter(|act| !matches!(act, Act::Step(_)))?;
            Some((command, format!("{}{way}", act.describe())))
        })
        .peekable();
    possible.peek()?;
    let keyed = ('1'..='9').chain('a'..='z').zip(possible);
    Some(keyed.fold(Dialog::new("Here you can", ""), |menu, (key, (command, label))| {
        menu.answer(key, label, MenuChoice::Command(command))
    }))
}
