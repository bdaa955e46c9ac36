//! A heist as the end of a link: `seed=7&level=3`, or `map=` and a map file, deflated and in base64url.

use crate::app::platform::clock;
use crate::app::store::save::Replay;
use crate::content::{Difficulty, JobKind, LEVELS, PlaceKind};
use crate::engine::campaign::{Commission, Occasion, Subject};
use crate::engine::level::{self, Level, MAX_FILE_BYTES};
use crate::engine::mapgen::{Picks, Preview};
use crate::engine::sim::Setup;
use crate::engine::text::printable;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;
use strum::VariantArray;

/// Mail and chat programs break a longer one.
const LONGEST: usize = 8000;

/// Other keys are passed over, since sites add their own to links.
struct LinkKeys(BTreeMap<String, String>);

impl LinkKeys {
    fn get<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(text) = self.0.get(key) else { return Ok(None) };
        let brief: String = printable(text).chars().take(40).collect();
        let fault = || format!("The link's {key} is `{brief}`, and must be {wanted}.");
        read(text.trim()).map(Some).ok_or_else(fault)
    }

    fn word<T: FromStr + Display + VariantArray>(&self, key: &str) -> Result<Option<T>, String> {
        let words: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
        self.get(key, &format!("one of {}", words.join(", ")), |text| {
            text.to_lowercase().parse().ok()
        })
    }
}

/// `None` if it names no heist.
pub fn read(query: &str) -> Result<Option<Commission>, String> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    let keys = LinkKeys(pairs.map(|(key, value)| (key.to_lowercase(), value.into())).collect());
    let seed = keys.get("seed", "a whole number", |text| text.parse().ok())?;
    let is_level = |level: &u8| (1..=LEVELS).contains(level);
    let level = keys
        .get("level", &format!("from 1 to {LEVELS}"), |text| text.parse().ok().filter(is_level))?;
    let (subject, seed) = match keys.0.get("map") {
        Some(map) => (Subject::Map(Arc::new(unpack(map)?)), seed.unwrap_or(0)),
        None if seed.is_none() && level.is_none() => return Ok(None),
        None => (Subject::Generated(level.unwrap_or(1)), seed.unwrap_or_else(clock::fresh_seed)),
    };
    let picks =
        Picks { place: keys.word::<PlaceKind>("place")?, job: keys.word::<JobKind>("job")? };
    let difficulty = keys.word::<Difficulty>("difficulty")?.unwrap_or_default();
    Ok(Some(Commission { picks, ..Commission::new(subject, seed, difficulty) }))
}

fn unpack(text: &str) -> Result<Level, String> {
    let inflated =
        |packed: Vec<u8>| inflate::decompress_to_vec_with_limit(&packed, MAX_FILE_BYTES).ok();
    let bytes = URL_SAFE_NO_PAD.decode(text.trim()).ok().and_then(inflated);
    let bytes =
        bytes.ok_or("The map in this link is cut short or damaged. Ask for the whole link.")?;
    let mut level = level::read(&bytes, "the link's map").map_err(|errors| errors.to_string())?;
    if level.name.is_empty() {
        level.name = "A map from a link".into();
    }
    Ok(level)
}

pub fn to_map(level: &Level) -> Result<String, String> {
    let packed =
        URL_SAFE_NO_PAD.encode(deflate::compress_to_vec(level::write(level).as_bytes(), 9));
    if packed.len() > LONGEST {
        return Err("This map is too large for a link. Download it, and send the file.".into());
    }
    Ok(format!("map={packed}"))
}

/// To the place that a save's last heist is set in.
pub fn to_heist(replay: &mut Replay) -> Result<String, String> {
    let start = replay.seek(0).map_err(|error| error.to_string())?.heist;
    let Setup { level, seed, difficulty, .. } = start.setup();
    // A place or a job that was picked, or a campaign's that was taken over, does not follow from the seed.
    let follows_from_seed = |number| {
        let preview = Preview::new(*seed, number, Picks::default());
        let is_its_job = level.jobs().first().is_some_and(|job| job.kind == preview.kind);
        replay.summary().scored && preview.name == level.name && is_its_job
    };
    let place = match replay.occasion() {
        Occasion::Campaign { .. } | Occasion::Daily { .. } => {
            return Err(
                "A campaign or a daily heist has no link, which would give its secrets away."
                    .into(),
            );
        }
        Occasion::Generated { level } if follows_from_seed(level) => format!("level={level}"),
        _ => to_map(level)?,
    };
    Ok(format!("seed={seed}&difficulty={difficulty}&{place}"))
}
