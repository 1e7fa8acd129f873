//! The counts of a census, kept in a temporary file. Under some rules most soups leave a new kind of object, so the
//! counts of a long run would not fit in memory.

use anyhow::{Context, Result, ensure};
use pastlife_study::census::{Entry, lines};
use redb::backends::FileBackend;
use redb::{Database, ReadableTable, ReadableTableMetadata, TableDefinition, WriteTransaction};

const CACHE_BYTES: usize = 16 << 20;

/// Under each kind's code: the number of the last part that had it, and its entry as JSON.
const KINDS: TableDefinition<&str, (u64, &str)> = TableDefinition::new("kinds");
/// The codes, in the order of the output. The first part of a key falls as the count rises.
const RANKING: TableDefinition<(u64, &str), ()> = TableDefinition::new("ranking");

pub struct Counts {
    /// It is never committed, since nothing needs to outlast the run.
    tables: WriteTransaction,
    /// The number of the batch or file that is being added.
    part: u64,
    _database: Database,
}

impl Counts {
    pub fn new() -> Result<Self> {
        let file = tempfile::tempfile().context("A census keeps its counts in a temporary file")?;
        let database = Database::builder().set_cache_size(CACHE_BYTES).create_with_backend(FileBackend::new(file))?;
        Ok(Self { tables: database.begin_write()?, part: 0, _database: database })
    }

    /// To be called before the entries of each batch or file. A part has each kind only once.
    pub fn start_part(&mut self) {
        self.part += 1;
    }

    pub fn add(&mut self, mut entry: Entry) -> Result<()> {
        let mut kinds = self.tables.open_table(KINDS)?;
        if let Some(known) = kinds.get(entry.code())? {
            let (part, json) = known.value();
            ensure!(part != self.part, lines::SEVERAL_RUNS);
            entry = entry.plus(serde_json::from_str(json)?)?;
        }
        kinds.insert(entry.code(), (self.part, serde_json::to_string(&entry)?.as_str()))?;
        Ok(())
    }

    pub fn kinds(&self) -> Result<u64> {
        Ok(self.tables.open_table(KINDS)?.len()?)
    }

    /// Gives `take` each entry, in the order of `Tally::commonest_first`.
    pub fn commonest_first(self, mut take: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let (kinds, mut ranking) = (self.tables.open_table(KINDS)?, self.tables.open_table(RANKING)?);
        for kind in kinds.iter()? {
            let entry: Entry = serde_json::from_str(kind?.1.value().1)?;
            ranking.insert((u64::MAX - entry.count, entry.code()), ())?;
        }
        for rank in ranking.iter()? {
            let kind = kinds.get(rank?.0.value().1)?.expect("only known kinds are ranked");
            take(serde_json::from_str(kind.value().1)?)?;
        }
        Ok(())
    }
}
