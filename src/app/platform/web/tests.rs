use super::disk::{self, BLOCK, DiskChange};
use super::{OpenFile, Replacement, files};
use crate::engine::rng::Rng;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Does with the changes what the page does.
fn store(stored: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for change in disk::with(|disk| disk.take_changes()) {
        match change {
            DiskChange::Removed(path) => _ = stored.remove(&path),
            DiskChange::Written { path, size, blocks, .. } => {
                let file = stored.entry(path).or_default();
                file.resize(size, 0xff);
                for (index, bytes) in blocks {
                    file[index * BLOCK..][..bytes.len()].copy_from_slice(&bytes);
                }
            }
        }
    }
}

#[test]
fn whatever_is_done_to_the_files_the_changes_tell_the_page_all_of_it() {
    let (mut rng, mut stored) = (Rng::stream(0, "files"), BTreeMap::new());
    for step in 0..600 {
        let [path, other] = [(); 2].map(|()| Path::new(rng.pick(&["/a", "b", "/c/../d"]).unwrap()));
        let (at, bytes) = (rng.below(3 * BLOCK), vec![step as u8; rng.below(2 * BLOCK)]);
        let _ = match rng.below(5) {
            0 => files::write_atomic(path, &bytes),
            1 => files::rename(path, other),
            2 => files::remove_file(path),
            3 => OpenFile::open(path, true).and_then(|file| file.truncate(at)),
            _ => OpenFile::open(path, true).and_then(|file| file.write_at(at, &bytes)),
        };
        if rng.percent(40) {
            store(&mut stored);
            let held = disk::with(|disk| disk.files.clone());
            let held = held.into_iter().map(|(path, file)| (path, file.borrow().bytes.clone()));
            assert!(held.eq(stored.clone()), "step {step}");
        }
    }
}

#[test]
fn adding_to_a_long_file_changes_one_block() {
    let file = files::write_and_hold(Path::new("/long"), &[0; 9 * BLOCK + 1]).unwrap();
    disk::with(|disk| disk.take_changes());
    file.write_at(9 * BLOCK + 1, b"x").unwrap();
    let changes = disk::with(|disk| disk.take_changes());
    assert!(
        matches!(&changes[..], [DiskChange::Written { blocks, .. }] if *blocks == [(9, vec![0, b'x'])])
    );
}

#[test]
fn a_lock_has_one_holder_and_a_replaced_file_knows_it() {
    let path = Path::new("/saves/game");
    let (first, second) = (OpenFile::create(path).unwrap(), OpenFile::open(path, true).unwrap());
    assert!(first.try_lock() && !second.try_lock() && OpenFile::create(path).is_err());
    drop(first);
    assert!(second.try_lock() && second.is_at(path));
    let new = Replacement::beside(path, b"new").unwrap().put_at(path).unwrap();
    assert!(new.is_at(path) && !second.is_at(path));
}

#[test]
fn folders_follow_from_their_files() {
    files::write_atomic(Path::new("/maps/set/a.map"), b"").unwrap();
    assert_eq!(files::list(Path::new("/maps")).unwrap(), [Path::new("/maps/set")]);
    assert!(files::is_folder(Path::new("/maps/set")) && !files::is_folder(Path::new("/maps/se")));
    for taken in ["/maps/set", "/maps/set/a.map/inside"] {
        assert!(files::write_atomic(Path::new(taken), b"").is_err());
    }
}
