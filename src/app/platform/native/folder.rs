//! Changes to the names in a folder. Each waits for the disk, since a power cut could otherwise
//! undo it though the file's contents were safe.

use std::fs;
use std::io;
use std::path::Path;

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).inspect(|()| sync_around(to))
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path).inspect(|()| sync_around(path))
}

pub fn create_dir_all(folder: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(sync_around);
    Ok(())
}

/// Syncs the folder that holds `path`. The change stands even where that cannot be done, as on
/// Windows and some network drives, so a failure is no error.
pub(super) fn sync_around(path: &Path) {
    let named = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = named.unwrap_or(Path::new("."));
    if fs::File::open(folder).and_then(|open| open.sync_all()).is_ok() {
        #[cfg(all(test, unix))]
        tests::SYNCED.with_borrow_mut(|synced| synced.push(folder.into()));
    }
}

#[cfg(all(test, unix))]
mod tests {
    use crate::app::platform::{OpenFile, files};
    use std::cell::RefCell;
    use std::path::PathBuf;

    thread_local! {
        pub static SYNCED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    }

    #[test]
    fn every_change_of_name_syncs_the_folder_that_holds_it() {
        let scratch = tempfile::tempdir().unwrap();
        let top = scratch.path().canonicalize().unwrap();
        let (middle, deep) = (top.join("a"), top.join("a/b"));
        let (one, two) = (deep.join("one"), deep.join("two"));
        files::write_atomic(&one, b"new").unwrap();
        assert_eq!(SYNCED.take(), [middle, top, deep.clone()]);
        let changes: [(&str, &dyn Fn()); 6] = [
            ("replace", &|| files::write_atomic(&one, b"newer").unwrap()),
            ("rename", &|| files::rename(&one, &two).unwrap()),
            ("remove", &|| files::remove_file(&two).unwrap()),
            ("create", &|| drop(OpenFile::create(&one).unwrap())),
            ("rescue", &|| drop(files::rescue(Some(&deep), ".map", b"").unwrap())),
            ("output", &|| files::write_output(&two, |out| out.write_all(b"x")).unwrap()),
        ];
        for (name, change) in changes {
            change();
            assert_eq!(SYNCED.take(), [deep.as_path()], "{name}");
        }
    }
}
