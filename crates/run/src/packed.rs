//! A world's whole state, compressed: one zlib stream of the columns of its cell records.
//!
//! A world gives and takes whole records, while the stream has one column after another. So each column gets a
//! compressor or decompressor of its own, and they advance side by side.

use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};
use pastlife_core::Automaton;
use pastlife_experiments::columns::{ColumnReader, ColumnWriter};
use pastlife_experiments::{Configuration, Description, Result, World, refuse};
use simd_adler32::Adler32;

use crate::Chunks;

/// Deflate with a 32 kB window.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// More than the memory that one column's compressor, or decompressor, and buffers take.
const COMPRESSOR_BYTES: usize = 512 << 10;
const DECOMPRESSOR_BYTES: usize = 128 << 10;
/// So much of each column is kept from the check of the stream. Only the rest has to be inflated a second time.
const KEPT_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct PackedWorld {
    /// Which layout its records have.
    pub version: u64,
    pub generation: u64,
    pub zlib: Chunks,
}

impl PackedWorld {
    pub fn of(world: &World) -> Result<Self> {
        let version = world.record_version();
        let (cells, columns) = (world.field().cells(), record_bytes(world.description(), version));
        check_room(columns * COMPRESSOR_BYTES)?;
        // The better levels are several times slower, which only a small field can afford.
        let level = if cells <= 1 << 16 { 4 } else { 1 };
        let mut compressors: Vec<_> = (0..columns).map(|_| ColumnCompressor::new(level)).collect();
        let append = &mut |column: usize, bytes: &[u8]| compressors[column].write(bytes, TDEFLFlush::None);
        let mut writer = ColumnWriter::new(cells, columns, append);
        world.save(&mut writer);
        writer.finish();

        // A piece of deflate that ends with a flush can be followed by any other.
        let (mut zlib, mut checksum) = (Chunks::default(), 1);
        zlib.append(&ZLIB_HEADER)?;
        for (column, mut compressor) in compressors.into_iter().enumerate() {
            compressor.write(&[], if column + 1 == columns { TDEFLFlush::Finish } else { TDEFLFlush::Sync });
            checksum = joined_adler32(checksum, compressor.checksum.finish(), cells);
            zlib.take_in(compressor.output?)?;
        }
        zlib.append(&checksum.to_be_bytes())?;
        Ok(Self { version, generation: world.generation(), zlib })
    }

    /// An error about the data itself is worded to follow the data's name.
    pub fn unpack(&self, configuration: &Configuration) -> Result<World> {
        let Configuration { field, seed, rules, .. } = *configuration;
        let columns = record_bytes(configuration.description(), self.version);
        let mut sources = self.checked_columns(field.cells(), columns)?;
        let fill = &mut |column: usize, room: &mut [u8]| sources[column].fill(room);
        let mut reader = ColumnReader::new(field.cells(), columns, fill);
        World::restore(field, seed, rules, self.generation, &mut reader)
    }

    /// Checks the whole stream, and returns each column, ready to be read.
    fn checked_columns(&self, cells: usize, columns: usize) -> Result<Vec<Column<'_>>> {
        let kept_bytes = cells.min(KEPT_BYTES);
        check_room(columns * kept_bytes + (columns + 2) * DECOMPRESSOR_BYTES)?;
        let state = InflateState::new_boxed(DataFormat::Zlib);
        let mut cursor = Cursor { zlib: &self.zlib, offset: 0, state, has_ended: false };
        let (mut sources, mut discarded, mut length) = (Vec::new(), vec![0; 1 << 15], 0);
        for _ in 0..columns {
            let mut kept = vec![0; kept_bytes];
            length += cursor.read(&mut kept);
            sources.push(Column { kept, taken: 0, rest: cursor.clone() });
            for first in (kept_bytes..cells).step_by(discarded.len()) {
                let wanted = discarded.len().min(cells - first);
                length += cursor.read(&mut discarded[..wanted]);
            }
        }
        if cursor.read(&mut [0]) > 0 {
            refuse!(InvalidValue, "expands past the end of the field.");
        } else if !cursor.has_ended {
            refuse!(InvalidValue, "is damaged: it is not a whole zlib stream.");
        } else if length < cells * columns {
            refuse!(InvalidValue, "holds fewer cells than the field has.");
        }
        Ok(sources)
    }
}

/// A version that came after an experiment's last has the same records as that one.
fn record_bytes(description: &Description, version: u64) -> usize {
    description.record_bytes[(version as usize).clamp(1, description.record_bytes.len()) - 1]
}

/// Fails if `bytes` cannot be had. The compression library would abort instead.
fn check_room(bytes: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    room.try_reserve_exact(bytes)?;
    std::hint::black_box(&room);
    Ok(())
}

struct ColumnCompressor {
    deflate: Box<CompressorOxide>,
    checksum: Adler32,
    /// It is an error once memory has run out.
    output: Result<Chunks>,
}

impl ColumnCompressor {
    fn new(level: i32) -> Self {
        let without_header = create_comp_flags_from_zip_params(level, 0, 0);
        let deflate = Box::new(CompressorOxide::new(without_header));
        Self { deflate, checksum: Adler32::new(), output: Ok(Chunks::default()) }
    }

    fn write(&mut self, bytes: &[u8], flush: TDEFLFlush) {
        let Ok(chunks) = &mut self.output else { return };
        let mut appended = Ok(());
        self.checksum.write(bytes);
        compress_to_output(&mut self.deflate, bytes, flush, |compressed| {
            appended = chunks.append(compressed);
            appended.is_ok()
        });
        if let Err(error) = appended {
            self.output = Err(error);
        }
    }
}

/// The Adler-32 of two pieces together, from that of each and the length of the second (RFC 1950, section 8.2).
fn joined_adler32(first: u32, second: u32, second_length: usize) -> u32 {
    const MODULUS: u64 = 65_521;
    let [(sum_1, sum_of_sums_1), (sum_2, sum_of_sums_2)] =
        [first, second].map(|checksum| (u64::from(checksum & 0xffff), u64::from(checksum >> 16)));
    // Each sum starts at 1, which the joined one must count only once.
    let bytes_1 = sum_1 + MODULUS - 1;
    let sum_of_sums = sum_of_sums_1 + sum_of_sums_2 + bytes_1 * second_length as u64;
    (((sum_of_sums % MODULUS) << 16) | ((bytes_1 + sum_2) % MODULUS)) as u32
}

/// One column: its first bytes, and the place in the stream where the rest begin.
struct Column<'a> {
    kept: Vec<u8>,
    /// How many of those have been read.
    taken: usize,
    rest: Cursor<'a>,
}

impl Column<'_> {
    fn fill(&mut self, room: &mut [u8]) {
        let (near, far) = room.split_at_mut(room.len().min(self.kept.len() - self.taken));
        near.copy_from_slice(&self.kept[self.taken..][..near.len()]);
        self.taken += near.len();
        self.rest.read(far);
    }
}

/// A place in a zlib stream, from which it can be read on.
#[derive(Clone)]
struct Cursor<'a> {
    zlib: &'a Chunks,
    offset: usize,
    state: Box<InflateState>,
    /// Whether it has come to a sound end of the stream.
    has_ended: bool,
}

impl Cursor<'_> {
    /// Returns how much of `room` it filled, which is less than all if the stream ends or is damaged.
    fn read(&mut self, room: &mut [u8]) -> usize {
        let mut filled = 0;
        while filled < room.len() && !self.has_ended {
            let input = self.zlib.piece_from(self.offset);
            let result = inflate(&mut self.state, input, &mut room[filled..], MZFlush::None);
            self.offset += result.bytes_consumed;
            filled += result.bytes_written;
            self.has_ended = result.status == Ok(MZStatus::StreamEnd);
            if result.bytes_consumed == 0 && result.bytes_written == 0 {
                break;
            }
        }
        filled
    }
}
