#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pastlife_fuzz::exercise(&String::from_utf8_lossy(bytes), bytes.len()));
