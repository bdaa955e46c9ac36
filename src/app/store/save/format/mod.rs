//! The bytes of a save, as `docs/saves.md` describes them. Nothing here knows the game.

pub mod delta;
pub mod document;
pub mod encoded;
pub mod record;
pub mod step;
mod wire;

use super::{SaveFault, SaveResult};

pub const EXTENSION: &str = "lampblack";

/// Rewrites a whole file in the next format.
type Migration = fn(Vec<u8>) -> SaveResult<Vec<u8>>;

/// The first turns format 1 into format 2, and so on. Adding one raises [`FORMAT`].
const MIGRATIONS: &[Migration] = &[];

/// The version of the layout. The version of the rules is in each heist's rules table.
pub const FORMAT: u16 = MIGRATIONS.len() as u16 + 1;

pub const MAX_FILE_BYTES: usize = 48 << 20;

/// Brings a file of any earlier format up to the present one.
pub fn upgrade(bytes: Vec<u8>) -> SaveResult<Vec<u8>> {
    migrate(bytes, MIGRATIONS)
}

fn migrate(bytes: Vec<u8>, migrations: &[Migration]) -> SaveResult<Vec<u8>> {
    let format = record::format_of(&bytes)?;
    let first = usize::from(format).checked_sub(1).ok_or(SaveFault::NotASave)?;
    let needed = migrations.get(first..).ok_or(SaveFault::NewerFormat(format))?;
    needed.iter().try_fold(bytes, |bytes, migration| migration(bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_passes_through_the_migrations_from_its_own_format_on() {
        let migrations: [Migration; 2] =
            [|old| Ok([old, vec![b'2']].concat()), |old| Ok([old, vec![b'3']].concat())];
        let file = |format: u16| [record::MAGIC, &format.to_le_bytes()].concat();
        let added = |format| migrate(file(format), &migrations).map(|new| new[12..].to_vec());
        assert_eq!(added(1).unwrap(), b"23");
        assert_eq!(added(2).unwrap(), b"3");
        assert_eq!(added(3).unwrap(), b"");
        assert!(matches!(added(4), Err(SaveFault::NewerFormat(4))));
        assert!(matches!(added(0), Err(SaveFault::NotASave)));
    }
}
