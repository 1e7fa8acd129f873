//! Writing a document: as JSON, or as a link.

use std::io::{self, Write};

use pastlife_experiments::Result;

use crate::buffer::Buffer;
use crate::document::Document;
use crate::file::{FileToWrite, Found};
use crate::limits::check_size;
use crate::link;
use crate::printer::{Layout, print};

impl Document {
    /// Writes it piece by piece, so that a large snapshot needs no copy of its text. It refuses to write more than
    /// can be read again.
    pub fn write(&self, layout: Layout, out: &mut dyn Write) -> Result<()> {
        self.write_with(None, layout, out)
    }

    pub fn to_text(&self, layout: Layout) -> Result<String> {
        Buffer::text_of(|out| self.write(layout, out))
    }

    /// One line of JSON, with what a search says of it.
    pub fn to_line_with(&self, found: Found) -> Result<String> {
        Buffer::text_of(|out| self.write_with(Some(found), Layout::OneLine, out))
    }

    /// The URL fragment that opens it, or `None` if that would be too long to share.
    pub fn link(&self) -> Option<String> {
        self.link_up_to(link::MAX_SHARED_LENGTH)
    }

    /// The same for a link that goes straight to the browser, which takes far longer ones than chat and mail do.
    pub fn long_link(&self) -> Option<String> {
        self.link_up_to(link::MAX_OPENED_LENGTH)
    }

    fn link_up_to(&self, max_length: usize) -> Option<String> {
        if self.log.opening.memory_bytes() > link::MAX_JSON_BYTES {
            return None;
        }
        link::write(&self.to_text(Layout::OneLine).ok()?, max_length)
    }

    fn write_with(&self, found: Option<Found>, layout: Layout, out: &mut dyn Write) -> Result<()> {
        let mut counted = Counted { out, bytes: 0 };
        let printed = print(&FileToWrite::of(self, found), layout, &mut counted);
        check_size(counted.bytes)?;
        Ok(printed?)
    }
}

/// It stops once the text is past the limit.
struct Counted<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
}

impl Write for Counted<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check_size(self.bytes).map_err(io::Error::other)?;
        self.out.write(bytes).inspect(|&written| self.bytes += written as u64)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
