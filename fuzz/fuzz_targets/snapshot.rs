//! The input becomes a snapshot with a right checksum, so that the cells behind it are reached.

#![no_main]

use base64::prelude::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [flags, small, records @ ..] = bytes else { return };
    let flag = |bit: u8| flags >> bit & 1 == 1;
    let generation = u64::from(*small) + if flag(1) { pastlife_core::MAX_GENERATION - 255 } else { 0 };
    let topology = if flag(2) { "bounded" } else { "toroidal" };
    let repeating = format!(r#"{{"repetition":{{"enabled":{},"segmentLength":1,"threshold":1}}}}"#, flag(3));
    let (id, rules, filler): (_, _, &[u8]) =
        if flag(0) { ("027", &*repeating, &[0; 19]) } else { ("015", "{}", &[0, 0, 0, 0, 1, 0, 0]) };

    // The input has whole records, which mutate better than columns. Cells that it lacks are empty.
    let byte = |cell: usize, column: usize| *records.get(cell * filler.len() + column).unwrap_or(&filler[column]);
    let columns: Vec<u8> = (0..filler.len() * 9).map(|place| byte(place % 9, place / 9)).collect();
    let data = if flag(4) { records.to_vec() } else { miniz_oxide::deflate::compress_to_vec_zlib(&columns, 0) };
    let covered = [format!("{id} 3 3 {topology} {} {generation} ", &id[1..]).as_bytes(), &data].concat();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&covered);
    let state = format!(
        r#"{{"version":1,"generation":{generation},"checksum":"{checksum:08x}","data":"{}"}}"#,
        BASE64_STANDARD.encode(data)
    );
    let field = format!(r#"{{"width":3,"height":3,"topology":"{topology}"}}"#);
    pastlife_fuzz::exercise(&format!(r#"{{"experiment":"{id}","field":{field},"rules":{rules},"state":{state}}}"#), 0);
});
