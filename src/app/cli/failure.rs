//! Why a command stops short, and the exit status for each reason.

use crate::app::store::map_file::LoadError;
use crate::app::store::save::SaveError;
use crate::app::ui::TerminalError;
use crate::engine::campaign::PrepareError;
use crate::engine::level::MapErrors;
use crate::engine::mapgen::GenerateError;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// A bad file or a failed check, with the whole text to print.
    Report(String),
    /// The same, when the cause has been printed already.
    Reported,
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
}

/// Prints on standard error. If that is closed there is nobody left to tell.
pub fn complain(text: impl Display) {
    writeln!(io::stderr(), "{}", text.to_string().trim_end()).ok();
}

impl Failure {
    pub fn because(cause: impl Display) -> Failure {
        Failure::Report(format!("error: {cause}"))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Usage(cause) => {
                complain(format_args!("error: {cause}"));
                return ExitCode::from(2);
            }
            Failure::Output(error) => complain(format_args!("error: cannot write output: {error}")),
            Failure::Report(text) => complain(text),
            Failure::Reported => {}
        }
        ExitCode::FAILURE
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<MapErrors> for Failure {
    fn from(errors: MapErrors) -> Failure {
        Failure::Report(errors.to_string())
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Failure {
        match error {
            LoadError::Faulty(errors) | LoadError::InSeries { errors, .. } => errors.into(),
            other => Failure::because(other),
        }
    }
}

macro_rules! plain_failures {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Failure {
                Failure::because(error)
            }
        }
    )*};
}

plain_failures!(GenerateError, PrepareError, SaveError, TerminalError);
