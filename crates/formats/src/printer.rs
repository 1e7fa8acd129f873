//! How JSON is laid out when it is written.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, PrettyFormatter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    OneLine,
    /// One key to a line, with a line break at the end.
    Readable,
}

pub(crate) fn print(value: &impl Serialize, layout: Layout, out: &mut dyn Write) -> io::Result<()> {
    let objects = (layout == Layout::Readable).then(PrettyFormatter::new);
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Printer { objects }))?;
    out.write_all(if layout == Layout::Readable { b"\n" } else { b"" })
}

/// It keeps lists on one line, and writes a whole number without a decimal point.
struct Printer {
    /// What indents objects, if they are indented.
    objects: Option<PrettyFormatter<'static>>,
}

impl Printer {
    fn gap(&self) -> &'static [u8] {
        if self.objects.is_some() { b" " } else { b"" }
    }
}

impl Formatter for Printer {
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value}")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b",").and_then(|()| out.write_all(self.gap())) }
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        match &mut self.objects {
            Some(indented) => indented.begin_object(out),
            None => out.write_all(b"{"),
        }
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        match &mut self.objects {
            Some(indented) => indented.end_object(out),
            None => out.write_all(b"}"),
        }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        match &mut self.objects {
            Some(indented) => indented.begin_object_key(out, first),
            None => self.begin_array_value(out, first),
        }
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b":").and_then(|()| out.write_all(self.gap()))
    }

    fn end_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.objects.as_mut().map_or(Ok(()), |indented| indented.end_object_value(out))
    }
}
