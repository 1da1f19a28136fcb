//! The command line: one file a subcommand.

mod check;
mod contest;
mod convert;
mod diagnostics;
mod failure;
mod generate;
mod input;
mod interrupt;
mod link;
mod output;
mod render;
mod review;
mod run;
mod skin;
mod solve;
mod solve_out;
mod window;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use failure::Failure;

use crate::level::files;

const EXAMPLES: &str = "\
Examples:
  rpg-extreme                                  open the title screen
  rpg-extreme my-level.ron                     play a file, and reload it when it is saved
  rpg-extreme replay sample.in --speed 4       watch a contest input play itself
  rpg-extreme run --trace < sample.in          the contest's output, with every blow
  rpg-extreme judge -- ./a.out                 find an input that your solution gets wrong
  rpg-extreme check levels --solve             explain every mistake in a folder
  rpg-extreme solve pack.xsb --level 7 --optimal
  rpg-extreme review tower.ron --moves @mine.txt
  rpg-extreme convert sample.in sample.ron
  rpg-extreme generate new.ron --seed 7 --difficulty hard
  rpg-extreme render new.ron new.gif";

/// A deterministic dungeon puzzle game, and Sokoban: play, replay, design and solve
#[derive(Parser)]
#[command(name = "rpg-extreme", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level in a window
    Play(window::Play),
    /// Watch a move string in a window
    Replay(window::Replay),
    /// Open the level editor
    Edit(window::Edit),
    /// Play a level's moves and print the contest's output
    Run(run::Run),
    /// Find an input on which your contest solution is wrong
    Judge(contest::judge::Judge),
    /// Report every problem in files and folders
    Check(check::Check),
    /// Write levels in another format
    Convert(convert::Convert),
    /// Find a win, or prove that there is none
    Solve(solve::Solve),
    /// Say which small changes to a classic game would leave more HP
    Review(review::Review),
    /// Make a new level from a seed
    Generate(generate::Generate),
    /// Paint a level as a PNG, or a replay as an animated GIF
    Render(render::Render),
    /// Print a level as a link
    Link(link::MakeLink),
    /// Write the sprite sheet, to start a skin from
    Skin(skin::Skin),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  rpg-extreme completions bash > ~/.local/share/bash-completion/completions/rpg-extreme"
    )]
    Completions { shell: Shell },
}

/// A file or a link in place of a command is played.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(first) = arguments.get(1)
        && !is_command_or_flag(first)
        && (files::has_level_extension(Path::new(first))
            || Path::new(first).is_file()
            || input::link_in(Path::new(first)).is_some())
    {
        arguments.insert(1, "play".into());
    }
    arguments
}

fn is_command_or_flag(word: &OsString) -> bool {
    let Some(word) = word.to_str() else {
        return false;
    };
    word == "help" || word.starts_with('-') || Command::has_subcommand(word)
}

fn completions(shell: Shell) -> String {
    // For bash, the generator escapes a hyphen in the name in two ways that then do not match.
    let name = if shell == Shell::Bash {
        "rpg_extreme"
    } else {
        "rpg-extreme"
    };
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command().name(name), name, &mut script);
    String::from_utf8_lossy(&script).replace("default rpg_extreme", "default rpg-extreme")
}

/// Runs the `rpg-extreme` command with the process's arguments.
pub fn main() -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout());
    let done = match Cli::parse_from(arguments()).command {
        None => window::title(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Replay(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Run(command)) => command.run(out),
        Some(Command::Judge(command)) => command.run(out),
        Some(Command::Check(command)) => command.run(out),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(out),
        Some(Command::Review(command)) => command.run(out),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Link(command)) => command.run(out),
        Some(Command::Skin(command)) => command.run(),
        Some(Command::Completions { shell }) => out
            .write_all(completions(shell).as_bytes())
            .map_err(Failure::from),
    };
    match done.and(out.flush().map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Status(status)) => ExitCode::from(status),
        Err(failure) => {
            diagnostics::note(format_args!("error: {failure}"));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) {
                2
            } else {
                1
            })
        }
    }
}
