//! The command line.

mod args;
mod bot;
mod careers;
mod check;
mod failure;
mod heist;
mod interactive;
mod manual;
mod picture;
mod replay;
mod sim;
mod waiting;

use args::{Cli, CliCommand};
use clap::Parser;
use failure::Failure;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    let Cli { command, display } = Cli::parse();
    // Not locked, since the interactive commands draw on standard output too.
    let out = &mut BufWriter::new(io::stdout());
    let done = match command {
        None => interactive::menu(&display),
        Some(CliCommand::Play(heist)) => interactive::play(&heist, &display),
        Some(CliCommand::Resume { save }) => interactive::resume(save, &display),
        Some(CliCommand::Edit { map }) => interactive::edit(map, &display),
        Some(CliCommand::Replay(args)) => replay::run(&args, &display, out),
        Some(CliCommand::Gen { seed, level, picks }) => {
            heist::print_generated(seed, level.to_generate(), picks.picks(), out)
        }
        Some(CliCommand::Check(args)) => check::run(&args, out),
        Some(CliCommand::Sim { heist, knacks, commands }) => {
            sim::run(&heist, &knacks, &commands, out)
        }
        Some(CliCommand::Bot(args)) => match args.campaign {
            Some(thief) => careers::run(&args, thief, out),
            None => bot::run(&args, out),
        },
        Some(CliCommand::Completions { shell }) => manual::completions(shell, out),
        Some(CliCommand::Man) => manual::page(out),
    };
    let flushed = out.flush().map_err(Failure::Output);
    done.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
