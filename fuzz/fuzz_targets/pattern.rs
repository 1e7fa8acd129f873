//! The input is tried as pasted text, and as the pattern inside a configuration.

#![no_main]

use pastlife_patterns::Pattern;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    pastlife_fuzz::exercise(&text, bytes.len());
    // It may be refused, but must not panic.
    _ = Pattern::read_saved(&text, true);
});
