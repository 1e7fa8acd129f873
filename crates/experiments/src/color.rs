//! A color of the legend.

use serde::Serialize;

/// `0xRRGGBB`, which crosses into JavaScript as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const BACKGROUND: Self = Self(0x0b0f17);
    pub const LIME: Self = Self(0xb6f25c);

    /// From 0 for black to 1 for white, roughly as the eye has it.
    pub fn luminance(self) -> f64 {
        let [red, green, blue, _] = self.rgba().map(|channel| f64::from(channel) / 255.0);
        0.21 * red * red + 0.72 * green * green + 0.07 * blue * blue
    }

    /// The color that is a `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let (own, others) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let mixed = |place: usize| f64::from(own[place]) * (1.0 - share) + f64::from(others[place]) * share;
        Self(u32::from_be_bytes(std::array::from_fn(|place| mixed(place).round() as u8)))
    }

    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }
}

impl Serialize for Color {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("#{:06x}", self.0))
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const COLOR: &str = "export type Color = string;";
