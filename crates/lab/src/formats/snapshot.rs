//! The `state` of a snapshot: a fixed number of bytes for each cell, compressed.
//!
//! What the bytes mean is each experiment's business, and has nothing to do with how its engine keeps them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use pastlife_core::{Field, MAX_GENERATION, filled};

use super::json::Json;
use super::node::Node;
use crate::configuration::TOPOLOGIES;
use crate::error::refuse;
use crate::experiments::World;
use crate::{Configuration, Result};

const VERSION: u32 = 1;
/// The CRC-32 of zlib and PNG.
static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Every cell's first byte, then every cell's second, and so on: like bytes compress better side by side.
pub struct Columns {
    bytes: Vec<u8>,
    cells: usize,
}

impl Columns {
    pub fn put(&mut self, cell: usize, record: &[u8]) {
        for (column, &byte) in record.iter().enumerate() {
            self.bytes[column * self.cells + cell] = byte;
        }
    }

    pub fn get(&self, cell: usize, record: &mut [u8]) {
        for (column, byte) in record.iter_mut().enumerate() {
            *byte = self.bytes[column * self.cells + cell];
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub generation: u64,
    /// A zlib stream of the columns.
    data: Vec<u8>,
}

impl State {
    pub fn capture(world: &dyn World) -> Result<Self> {
        let cells = world.grid().field().cells();
        let mut columns = Columns { bytes: filled(0, cells * world.rules().experiment().record_bytes)?, cells };
        world.save(&mut columns);
        // The better levels are several times slower, which only a small field can afford.
        let level = if cells <= 1 << 16 { 4 } else { 1 };
        Ok(Self { generation: world.generation(), data: compress_to_vec_zlib(&columns.bytes, level) })
    }

    pub fn restore(&self, configuration: &Configuration) -> Result<Box<dyn World>> {
        let cells = configuration.field.cells();
        let length = cells * configuration.experiment().record_bytes;
        let bytes = match decompress_to_vec_zlib_with_limit(&self.data, length) {
            Ok(bytes) if bytes.len() == length => bytes,
            Ok(_) => refuse!("state.data holds fewer cells than the field has."),
            Err(error) if error.output.len() == length => refuse!("state.data expands past the end of the field."),
            Err(_) => refuse!("state.data is damaged: it is not a whole zlib stream."),
        };
        configuration.rules.restore(configuration.field, configuration.seed, self.generation, &Columns { bytes, cells })
    }

    pub fn weight(&self) -> usize {
        self.data.len()
    }

    /// It covers what the bytes depend on for their meaning, too. The rules are left out, since they can be edited.
    fn checksum(&self, configuration: &Configuration) -> String {
        let Configuration { field: Field { width, height, topology }, seed, .. } = *configuration;
        let (id, topology, generation) =
            (configuration.experiment().id, TOPOLOGIES[topology as usize], self.generation);
        let mut sum = CRC.digest();
        sum.update(format!("{id} {width} {height} {topology} {seed} {generation} ").as_bytes());
        sum.update(&self.data);
        format!("{:08x}", sum.finalize())
    }

    pub fn write(&self, configuration: &Configuration) -> Json<'static> {
        Json::object([
            ("version", VERSION.into()),
            ("generation", Json::Number(self.generation as f64)),
            ("checksum", self.checksum(configuration).into()),
            ("data", BASE64_STANDARD.encode(&self.data).into()),
        ])
    }

    pub fn read(node: &Node, configuration: &Configuration) -> Result<Self> {
        let version = node.need("version")?.whole(1, u32::MAX.into())?;
        if version > VERSION.into() {
            refuse!(
                "state.version is {version}: this snapshot is from a later Pastlife. This one reads version {VERSION}."
            );
        }
        node.allow(&["version", "generation", "checksum", "data"])?;
        let generation = node.need("generation")?.whole(0, MAX_GENERATION)?;
        let Ok(data) = BASE64_STANDARD.decode(node.need("data")?.text("a Base64 string")?) else {
            refuse!("state.data is damaged or cut short: it is not valid Base64.");
        };
        let state = Self { generation, data };
        if node.need("checksum")?.text("a string of 8 hexadecimal digits")? != state.checksum(configuration) {
            refuse!(
                "state.checksum does not match: the snapshot is damaged, or its field, seed or generation was edited."
            );
        }
        Ok(state)
    }
}
