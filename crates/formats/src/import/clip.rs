//! A clip that is opened by itself.

use std::sync::Arc;

use pastlife_core::Field;
use pastlife_experiments::{Configuration, Result, Start};

use crate::document::Document;
use crate::file::clip;

impl Document {
    /// A clip by itself, under its own rules, at the center of an empty field like that of `base`.
    pub(super) fn from_clip(text: &str, base: &Configuration) -> Result<Self> {
        let clip = clip::read(text)?;
        let (width, height) = clip.size();
        let field = Field { width: base.field.width.max(width), height: base.field.height.max(height), ..base.field };
        let configuration =
            Configuration { field, seed: base.seed, rules: clip.rules(), start: Start::Clip(Arc::new(clip)) };
        let note = format!("Opened a {width} × {height} clip, under its own rules.");
        Ok(Self { note, is_bare_pattern: true, ..configuration.into() })
    }
}
