//! One writer to a file, and any number of readers.
//!
//! A lock on Windows bars readers too, so there the writer opens the file without sharing the right
//! to write. It does share the right to delete, which lets a rename replace the file.

pub use system::{open, try_lock};

#[cfg(not(windows))]
mod system {
    use std::fs::{File, OpenOptions, TryLockError};
    use std::io;
    use std::path::Path;

    /// Also tells whether the handle is a lock already.
    pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<(File, bool)> {
        Ok((options.open(path)?, false))
    }

    /// False only if someone else holds the lock.
    pub fn try_lock(file: &File, _: &Path) -> bool {
        !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
    }
}

#[cfg(windows)]
mod system {
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::os::windows::fs::OpenOptionsExt;
    use std::path::Path;

    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    pub fn open(options: &mut OpenOptions, path: &Path) -> io::Result<(File, bool)> {
        Ok((options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path)?, true))
    }

    /// For a handle that only reads, this tells whether a writer has the file just now.
    pub fn try_lock(_: &File, path: &Path) -> bool {
        let writer = File::options().write(true).open(path);
        !writer.is_err_and(|error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION))
    }
}
