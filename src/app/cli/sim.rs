//! `sim`: plays a heist from words, and prints a line of JSON for each.

use super::args::HeistArgs;
use super::failure::{Failure, complain};
use super::heist;
use crate::app::store::save::{Game, SavePlace};
use crate::content::Knack;
use crate::engine::campaign::Commission;
use crate::engine::campaign::Subject;
use crate::engine::sim::Command;
use crate::engine::world::Outcome;
use std::io::{self, BufReader, Read, Write};
use strum::VariantArray;

/// Longer than any command, so that endless input with no spaces is refused and not stored.
const LONGEST_WORD: usize = 64;

fn ensure_saved(game: &Game) -> Result<(), Failure> {
    match game.trouble() {
        Some(trouble) => Err(Failure::because(trouble)),
        None => Ok(()),
    }
}

pub fn run(
    args: &HeistArgs,
    knacks: &[Knack],
    commands: &str,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let listed: Option<Vec<Command>> = match commands {
        "-" => None,
        words => Some(words.split_whitespace().map(parse).collect::<Result<_, _>>()?),
    };
    let mut game = start(args, knacks)?;
    writeln!(out, "{}", game.heist().report(&game.heist().opening_events()))?;
    let (mut listed, mut input) = (listed.map(Vec::into_iter), BufReader::new(io::stdin()));
    while game.heist().world().outcome == Outcome::Playing {
        let next = match &mut listed {
            Some(commands) => commands.next(),
            None => next_word(&mut input, out)?.as_deref().map(parse).transpose()?,
        };
        let Some(command) = next else { break };
        let stepped = game.step(command);
        ensure_saved(&game)?;
        let mut line = game.heist().report(stepped.as_deref().unwrap_or_default());
        if let Err(refusal) = stepped {
            line["refused"] = refusal.to_string().into();
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn start(args: &HeistArgs, knacks: &[Knack]) -> Result<Game, Failure> {
    let knacks = Knack::VARIANTS.iter().copied().filter(|knack| knacks.contains(knack)).collect();
    let commission = Commission { knacks, ..heist::commission(args)? };
    if matches!(commission.subject, Subject::Series(..)) {
        return Err(Failure::because(
            "`sim` plays one heist, and this is a series; name one of its maps",
        ));
    }
    if args.map.is_none() && args.seed.is_none() {
        complain(format_args!("note: the seed is {}", commission.seed));
    }
    let (heist, contract) = heist::prepare(&commission)?;
    let Some(file) = &args.save else { return Ok(Game::unrecorded(heist)) };
    let mut game = Game::create(heist, contract, None, &SavePlace::File(file.clone()))?;
    // The lines show what a player could not see.
    game.unscore();
    ensure_saved(&game).map(|()| game)
}

fn parse(word: &str) -> Result<Command, Failure> {
    word.parse::<Command>().map_err(|unknown| Failure::Usage(unknown.to_string()))
}

/// Flushes before it waits, so that another program can choose each command from the last line.
fn next_word(
    input: &mut BufReader<impl Read>,
    out: &mut impl Write,
) -> Result<Option<String>, Failure> {
    let mut word = Vec::new();
    while word.len() < LONGEST_WORD {
        if input.buffer().is_empty() {
            out.flush()?;
        }
        let unreadable = |error| Failure::because(format!("cannot read standard input: {error}"));
        match input.bytes().next().transpose().map_err(unreadable)? {
            Some(byte) if !byte.is_ascii_whitespace() => word.push(byte),
            Some(_) if word.is_empty() => {}
            _ => break,
        }
    }
    let text = String::from_utf8_lossy(&word);
    Ok((!word.is_empty()).then(|| text.trim_start_matches('\u{feff}').to_owned()))
}
