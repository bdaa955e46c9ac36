//! Shell completions and the manual page, both made from the same definitions as `--help`.

use super::{Cli, Failure};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::Write;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result<(), Failure> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "lampblack", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page for all commands, since there is nowhere to install a page for each.
pub fn page(out: &mut impl Write) -> Result<(), Failure> {
    let command = Cli::command().disable_help_subcommand(true);
    let man = Man::new(command.clone());
    man.render_title(out)?;
    man.render_name_section(out)?;
    man.render_synopsis_section(out)?;
    man.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS\nWith no command, lampblack opens its title menu.")?;
    for action in command.get_subcommands() {
        let name = format!("lampblack {}", action.get_name());
        let mut action = action.clone().bin_name(&name).disable_help_flag(true);
        writeln!(out, ".SS {name}")?;
        verbatim(&action.render_long_help().to_string(), out)?;
    }
    writeln!(out, ".SH NOTES")?;
    verbatim(&command.get_after_help().map(ToString::to_string).unwrap_or_default(), out)
}

fn verbatim(text: &str, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(out, ".nf")?;
    for line in text.lines() {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    Ok(writeln!(out, ".fi")?)
}
