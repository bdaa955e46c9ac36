//! Values as MessagePack with named fields, so that a later release can add fields to them.

use super::encoded;
pub use super::encoded::Encoded;
use crate::app::store::save::{SaveFault, SaveResult};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const MAX_DOCUMENT_BYTES: usize = 6 << 20;
const USUAL_STATE_BYTES: usize = 16 << 10;

/// What is written passes the reader's checks first, so the game never makes a file it would refuse.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> SaveResult<Encoded> {
    let mut bytes = Vec::with_capacity(USUAL_STATE_BYTES);
    rmp_serde::encode::write_named(&mut bytes, value).map_err(SaveFault::invalid)?;
    SaveFault::limit(bytes.len(), MAX_DOCUMENT_BYTES, "a state")?;
    Encoded::new(bytes)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> SaveResult<T> {
    SaveFault::limit(bytes.len(), MAX_DOCUMENT_BYTES, "a state")?;
    encoded::check(bytes)?;
    from_slice(bytes)
}

/// A list without those of its items that only a later release knows.
pub fn decode_known<T: DeserializeOwned>(bytes: &[u8]) -> SaveResult<Vec<T>> {
    match decode(bytes) {
        Err(SaveFault::Unknown(_)) => {
            let list = Encoded::new(bytes.to_vec())?;
            let items = list.root().inside().map(|item| from_slice(item.bytes()));
            items.filter(|item| !matches!(item, Err(SaveFault::Unknown(_)))).collect()
        }
        all => all,
    }
}

fn from_slice<T: DeserializeOwned>(bytes: &[u8]) -> SaveResult<T> {
    rmp_serde::from_slice(bytes).map_err(|error| {
        // Serde gives the cause only in words.
        let error = error.to_string();
        match error.strip_prefix("unknown variant `").and_then(|rest| rest.split_once('`')) {
            Some((name, _)) => SaveFault::unknown(format_args!("a name, `{name}`,")),
            None => SaveFault::invalid(error),
        }
    })
}

pub fn encode_deflated<T: Serialize>(value: &T) -> SaveResult<Vec<u8>> {
    Ok(deflate(encode(value)?.bytes()))
}

pub fn decode_deflated<T: DeserializeOwned>(bytes: &[u8]) -> SaveResult<T> {
    decode(&inflate(bytes, MAX_DOCUMENT_BYTES)?)
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, 9)
}

pub fn inflate(bytes: &[u8], limit: usize) -> SaveResult<Vec<u8>> {
    decompress_to_vec_with_limit(bytes, limit).map_err(|error| match error.status {
        miniz_oxide::inflate::TINFLStatus::HasMoreOutput => SaveFault::TooLarge("a packed record"),
        _ => SaveFault::invalid("a packed record cannot be unpacked"),
    })
}

/// As much as comes out of a damaged stream, the end of which may be nonsense.
pub fn inflate_damaged(bytes: &[u8], limit: usize) -> Vec<u8> {
    decompress_to_vec_with_limit(bytes, limit).unwrap_or_else(|error| error.output)
}
