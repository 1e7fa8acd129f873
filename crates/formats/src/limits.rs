//! The longest text that is read, and so the longest that is written.

use pastlife_experiments::{Result, refuse};

/// The largest snapshot, were nothing in it to compress, would be 430 MB.
pub const MAX_TEXT_BYTES: u64 = 480 << 20;

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_TEXT_BYTES {
        refuse!(OverLimit, "This is larger than any snapshot. The limit is {} MB.", MAX_TEXT_BYTES >> 20);
    }
    Ok(())
}
