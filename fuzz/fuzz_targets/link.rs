//! The input is tried as a link's payload, and also packed into a sound link, so that the JSON behind it is reached.

#![no_main]

use base64::prelude::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    pastlife_fuzz::exercise(&format!("#life={}", BASE64_URL_SAFE_NO_PAD.encode(bytes)), 0);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0);
    pastlife_fuzz::exercise(&format!("#life={}", BASE64_URL_SAFE_NO_PAD.encode(packed)), 0);
});
