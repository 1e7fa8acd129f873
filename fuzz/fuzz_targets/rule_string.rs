#![no_main]

use pastlife_patterns::rule_string::{read, write};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = read(text) {
        assert_eq!(read(&write(rule.life)).unwrap().life, rule.life);
        pastlife_fuzz::exercise(&format!("x = 3, y = 1, rule = {}\n3o!", text.replace(['\r', '\n'], " ")), text.len());
    }
});
