//! The input is tried as a clip's text, and also as its cells under a right checksum, so that those are reached.

#![no_main]

use base64::prelude::*;
use pastlife_experiments::Orientation;
use pastlife_formats::clip;

/// A large clip is work that was asked for, and would only slow the fuzzer.
const LONGEST_SIDE: u32 = 40;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(&format!("PastlifeClip1:{}", String::from_utf8_lossy(bytes)));
    exercise(&with_checksum(bytes));

    let [flags, rows @ ..] = bytes else { return };
    let (heading, row_bytes) = match flags % 4 {
        0 | 1 => ("015 {}\n", 10),
        2 => ("027 {}\n", 18),
        _ => ("027 {\"repetition\":{\"enabled\":true,\"segmentLength\":1,\"threshold\":1}}\n", 18),
    };
    // The input has whole rows, which mutate better than columns.
    let column = |column: usize| rows.chunks_exact(row_bytes).map(move |row| row[column]);
    let columns: Vec<u8> = (0..row_bytes).flat_map(column).collect();
    let cells = miniz_oxide::deflate::compress_to_vec_zlib(&columns, 0);
    exercise(&with_checksum(&[heading.as_bytes(), &cells].concat()));
});

fn with_checksum(body: &[u8]) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body);
    let bytes = [&(body.len() as u32).to_le_bytes()[..], &checksum.to_le_bytes(), body].concat();
    format!("PastlifeClip1:{}", BASE64_STANDARD_NO_PAD.encode(bytes))
}

/// A clip that is read can be written again, turned, advanced and opened.
fn exercise(text: &str) {
    let Ok(read) = clip::read(text) else { return };
    assert_eq!(clip::read(&clip::write(&read)).unwrap(), read);
    let mirrored = Orientation { flip: true, turn: 1 };
    let turned = clip::read(&clip::write(&read.oriented(mirrored).unwrap())).unwrap();
    assert_eq!(turned.oriented(mirrored).unwrap(), read);
    if read.size().0.max(read.size().1) <= LONGEST_SIDE {
        read.advanced(read.rules()).unwrap();
        pastlife_fuzz::exercise(text, 0);
    }
}
