//! The `state` of a snapshot: the compressed cell records in Base64, with a checksum.

use std::fmt;
use std::sync::LazyLock;

use base64::Engine;
use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use crc::{CRC_32_ISO_HDLC, Crc, Table};
use pastlife_core::Field;
use pastlife_experiments::{Configuration, Error, ErrorKind, Result, topology_key};
use pastlife_run::{Chunks, PackedWorld};
use serde::{Deserialize, Serialize};

use super::object::object;
use super::values::{Generation, Value, Whole};

/// The latest version. A snapshot is written in the earliest that can hold it.
pub(crate) const VERSION: u64 = 2;
/// The CRC-32 of zlib and PNG. Its 16 kB of tables are made at first use, so that no page downloads them.
pub(crate) static CRC: LazyLock<Crc<u32, Table<16>>> = LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));

object! {
    /// `D` is its data: text when it is read, and [`Base64`] when it is written.
    pub(crate) struct StateFile<'a, D> {
        version: Version,
        generation: Generation,
        #[serde(borrow)]
        checksum: Value<'a>,
        data: D,
    }
}

impl<'a> StateFile<'a, Base64<'a>> {
    pub fn of(state: &'a PackedWorld, configuration: &Configuration) -> Self {
        Self {
            version: Version(state.version),
            generation: Whole(state.generation),
            checksum: checksum(state, configuration).into(),
            data: Base64(&state.zlib),
        }
    }
}

impl StateFile<'_, Value<'_>> {
    pub fn read(self, configuration: &Configuration) -> Result<PackedWorld> {
        let state = PackedWorld { version: self.version.0, generation: self.generation.0, zlib: decoded(&self.data)? };
        let given = self.checksum.text("a string of 8 hexadecimal digits").map_err(|error| error.at("checksum"))?;
        if given != checksum(&state, configuration) {
            let message = "does not match: the snapshot is damaged, or its field, seed or generation was edited.";
            return Err(Error::new(ErrorKind::InvalidValue, message).at("checksum"));
        }
        Ok(state)
    }
}

/// It covers what the bytes depend on for their meaning, too. The rules are left out, since they can be edited.
fn checksum(state: &PackedWorld, configuration: &Configuration) -> String {
    let Configuration { field: Field { width, height, topology }, seed, .. } = *configuration;
    let (id, topology, generation) = (configuration.description().id, topology_key(topology), state.generation);
    let mut sum = CRC.digest();
    sum.update(format!("{id} {width} {height} {topology} {seed} {generation} ").as_bytes());
    state.zlib.iter().for_each(|chunk| sum.update(chunk));
    format!("{:08x}", sum.finalize())
}

/// A version of `state` that this release reads.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Version(u64);

impl TryFrom<Value<'_>> for Version {
    type Error = Error;

    fn try_from(value: Value) -> Result<Self> {
        let version = value.whole(1..=u32::MAX.into())?;
        if version > VERSION {
            let message = format!(
                "is {version}: this snapshot is from a later Pastlife. This one reads up to version {VERSION}."
            );
            return Err(Error::new(ErrorKind::InvalidValue, message));
        }
        Ok(Self(version))
    }
}

/// Bytes that are written as Base64 a chunk at a time, so that a large snapshot is never in memory twice.
pub(crate) struct Base64<'a>(&'a Chunks);

impl fmt::Display for Base64<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|chunk| Base64Display::new(chunk, &BASE64_STANDARD).fmt(f))
    }
}

impl Serialize for Base64<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn decoded(base64: &Value) -> Result<Chunks> {
    let damaged =
        |_| Error::new(ErrorKind::InvalidValue, "is damaged or cut short: it is not valid Base64.").at("data");
    let text = base64.text("a Base64 string").map_err(|error| error.at("data"))?;
    let (mut chunks, mut bytes) = (Chunks::default(), vec![0; Chunks::CHUNK_BYTES]);
    for piece in text.as_bytes().chunks(Chunks::CHUNK_BYTES / 3 * 4) {
        let length = BASE64_STANDARD.decode_slice(piece, &mut bytes).map_err(damaged)?;
        chunks.append(&bytes[..length])?;
    }
    Ok(chunks)
}
