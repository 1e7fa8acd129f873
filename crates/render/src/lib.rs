//! Turning a world into pixels: for a screen, through a [`Camera`], and for PNG and GIF files.
//!
//! ```
//! use pastlife_experiments::{Configuration, ExperimentId, ViewId};
//! use pastlife_render::{Camera, Canvas, draw_board};
//!
//! let world = Configuration::default_for(ExperimentId::Rewind).build()?;
//! let mut canvas = Canvas::new(320, 320)?;
//! draw_board(&mut canvas, &Camera::new(world.field(), 320, 320), (&world).into(), ViewId::Color);
//! assert!(canvas.bytes().chunks(4).all(|pixel| pixel[3] == 255));
//! # Ok::<(), pastlife_experiments::Error>(())
//! ```

mod camera;
mod canvas;
mod close_up;
#[cfg(feature = "pictures")]
mod film;
pub mod flash;
mod overlay;
#[cfg(feature = "pictures")]
mod picture;
mod raster;
#[cfg(feature = "pictures")]
mod recording;
mod selected;
mod shader;
mod slice;
mod split;
mod text;
mod thumbnail;
mod tracker;

pub use camera::Camera;
pub use canvas::Canvas;
pub use close_up::draw_board_in_detail;
#[cfg(feature = "pictures")]
pub use film::{Film, FilmOptions, MAX_FRAMES};
pub use overlay::{draw_field_edge, draw_selection, draw_specks};
#[cfg(feature = "pictures")]
pub use picture::{PictureOptions, write_png};
pub use raster::draw_board;
#[cfg(feature = "pictures")]
pub use recording::Recording;
pub use selected::{draw_lane, draw_lifted, draw_preview, draw_region, draw_veil};
pub use shader::field_pixels;
pub use slice::{Slice, SliceSize};
pub use split::Split;
pub use thumbnail::thumbnail;
pub use tracker::{Tracker, nearest_lap};
