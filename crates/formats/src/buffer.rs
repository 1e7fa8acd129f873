//! Writing into memory, with an error where a `Vec` would abort for lack of it.

use std::io::{self, Write};

use pastlife_experiments::Result;

#[derive(Default)]
pub struct Buffer(Vec<u8>);

impl Buffer {
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// What `write` writes, which must be UTF-8.
    pub fn text_of(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<String> {
        let mut buffer = Self::default();
        write(&mut buffer)?;
        Ok(String::from_utf8(buffer.0).expect("every format is written as UTF-8"))
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
