//! The picture that a person sees: which part of the field, how large, and in which colors.

use pastlife_core::{Automaton, Field, Position, Topology};
use pastlife_experiments::numbers::whole;
use pastlife_experiments::{Region, Result, ViewId, World};
use pastlife_render::flash::{Brightness, SAFE_INTERVAL};
use pastlife_render::{self as render, Camera, Canvas, Split, Tracker, nearest_lap};
use pastlife_run::Boards;

const LONGEST_SIDE: u64 = 8192;
/// The CSS pixels across a cell at which its neighbors can be made out.
const CLOSE_UP: f64 = 26.0;
/// The CSS pixels by which a tap may miss.
const REACH: f64 = 12.0;
/// The side of the view in which an object is watched, unless it needs more.
const WATCHING_SIDE: u32 = 48;
/// The share of the way to a followed object that the camera goes at each look, so that it does not shake.
const EASING: f64 = 0.3;

/// Draws over a pane. It is given the canvas, the camera, and the device pixels in a CSS pixel.
pub(crate) type Overlay<'a> = &'a dyn Fn(&mut Canvas, &Camera, f64);

pub(crate) struct Viewport {
    /// Its screen is one pane.
    camera: Camera,
    canvas: Canvas,
    split: Split,
    /// Where each pane of a split canvas is drawn first.
    pane: Canvas,
    /// The corner of the pane in which a drag began. The drag stays in that pane wherever the pointer goes.
    held_corner: Option<[f64; 2]>,
    /// It stays in one copy of the field too, where the view runs over the edge of a torus.
    held_lap: Option<[i32; 2]>,
    field: Field,
    view: ViewId,
    /// The device pixels in a CSS pixel.
    ratio: f64,
    /// What the camera is to show whatever size the canvas gets, until the person moves it.
    framing: Option<Framing>,
    following: Following,
    shown: Option<OnScreen>,
    /// Whether a picture was held back, so as not to flash.
    owes_picture: bool,
}

#[derive(Clone, Copy)]
enum Framing {
    Region(Region),
    CloseUp(Position),
}

enum Following {
    No,
    /// It has yet to see what is in view.
    Starting,
    /// `center` trails the object, at the `offset` that the middle of the view had from it.
    Object {
        tracker: Tracker,
        center: [f64; 2],
        offset: [f64; 2],
    },
}

/// The picture that is on the screen.
struct OnScreen {
    generation: u64,
    /// When that generation was first shown.
    since: f64,
    brightness: Brightness,
}

impl Viewport {
    pub fn new(field: Field) -> Self {
        Self {
            camera: Camera::new(field, 1, 1),
            canvas: Canvas::default(),
            split: Split::Whole,
            pane: Canvas::default(),
            held_corner: None,
            held_lap: None,
            field,
            view: ViewId::default(),
            ratio: 1.0,
            framing: None,
            following: Following::No,
            shown: None,
            owes_picture: false,
        }
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The cells by which a tap may miss.
    pub fn cells_in_reach(&self) -> i32 {
        (REACH * self.ratio / self.camera.scale()).clamp(2.0, 200.0) as i32
    }

    pub fn view(&self) -> ViewId {
        self.view
    }

    pub fn set_view(&mut self, view: ViewId, world: &World) {
        self.view = world.description().view(view).id;
    }

    pub fn is_following(&self) -> bool {
        !matches!(self.following, Following::No)
    }

    pub fn set_following(&mut self, on: bool) {
        self.following = if on { Following::Starting } else { Following::No };
        self.camera.set_wrapping(on && self.field.topology == Topology::Toroidal);
    }

    /// Closes in on what is in a region, and follows it.
    pub fn follow(&mut self, object: Region, world: &World) {
        let side = WATCHING_SIDE.max(object.width).max(object.height);
        let (width, height) = (side.min(self.field.width), side.min(self.field.height));
        let corner = |start: u32, own: u32, side: u32| i64::from(start) - i64::from(side - own) / 2;
        let corner = (corner(object.x, object.width, width), corner(object.y, object.height, height));
        let view = Region { width, height, ..object }.moved_to(corner, self.field);
        self.set_following(true);
        self.show_region(view);
        let tracker = Tracker::of_region(world, object, view);
        self.following = Following::Object { center: tracker.center(), tracker, offset: [0.0; 2] };
    }

    pub fn owes_picture(&self) -> bool {
        self.owes_picture
    }

    /// The cells that are in view, or that it was asked to show.
    pub fn region(&self) -> Region {
        match (self.framing, &self.following) {
            (Some(Framing::Region(region)), Following::No | Following::Starting) => region,
            _ => self.camera.region(),
        }
    }

    /// Keeps the view if the new run has a field of the same size.
    pub fn start_run(&mut self, world: &World) {
        self.field = world.field();
        if self.camera.set_field(self.field) {
            self.framing = None;
        }
        self.set_view(self.view, world);
        self.set_following(self.is_following());
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> Result<()> {
        let side = |pixels, name| whole(pixels, 0..=LONGEST_SIDE).map_err(|error| error.at(name));
        let (width, height) = (side(width, "The width")? as u32, side(height, "The height")? as u32);
        self.lay_out([width, height], self.split)?;
        self.ratio = ratio;
        Ok(())
    }

    pub fn split(&self) -> Split {
        self.split
    }

    /// Splits the canvas if there is a twin to show beside the board, and otherwise makes it whole.
    pub fn arrange(&mut self, boards: Boards) -> Result<()> {
        let split = match boards.twin_beside(self.view) {
            Some(twin) => Split::best_for(twin.field(), self.canvas.size()),
            None => Split::Whole,
        };
        if split == self.split { Ok(()) } else { self.lay_out(self.canvas.size(), split) }
    }

    fn lay_out(&mut self, size: [u32; 2], split: Split) -> Result<()> {
        let [width, height] = split.pane_size(size);
        let pane = if split == Split::Whole { Canvas::default() } else { Canvas::new(width, height)? };
        (self.canvas, self.pane, self.split) = (Canvas::new(size[0], size[1])?, pane, split);
        self.camera.resize(width, height);
        self.apply_framing();
        Ok(())
    }

    pub fn hold_pane_at(&mut self, pixel: [f64; 2]) {
        self.held_corner = Some(self.split.corner_at(self.canvas.size(), pixel));
        self.held_lap = Some(self.camera.lap_at(self.in_pane(pixel)));
    }

    pub fn release_pane(&mut self) {
        (self.held_corner, self.held_lap) = (None, None);
    }

    /// A pixel of the canvas as the camera has it: measured from the pane that is held, or else from its own.
    pub fn in_pane(&self, pixel: [f64; 2]) -> [f64; 2] {
        let corner = self.held_corner.unwrap_or(self.split.corner_at(self.canvas.size(), pixel));
        [pixel[0] - corner[0], pixel[1] - corner[1]]
    }

    /// The cell at a pixel of the canvas, which may be outside the field.
    pub fn cell_at(&self, pixel: [f64; 2]) -> (i32, i32) {
        let pixel = self.in_pane(pixel);
        let ((x, y), lap) = (self.camera.cell_at(pixel), self.held_lap.unwrap_or(self.camera.lap_at(pixel)));
        (x - lap[0], y - lap[1])
    }

    /// Moves the camera as the person asks. If that leaves a followed object out of view, it takes up another.
    pub fn steer(&mut self, steer: impl FnOnce(&mut Camera)) {
        let before = self.camera.focus();
        steer(&mut self.camera);
        self.framing = None;
        if let Following::Object { center, offset, .. } = &mut self.following {
            let view = self.camera.region();
            let after = nearest_lap(self.camera.focus(), before, self.field);
            for axis in 0..2 {
                center[axis] += after[axis] - before[axis];
                offset[axis] += after[axis] - before[axis];
            }
            if 2.0 * offset[0].abs() > view.width.into() || 2.0 * offset[1].abs() > view.height.into() {
                self.following = Following::Starting;
            }
        }
    }

    /// Goes back to a camera that it had before, on the same board.
    pub fn restore(&mut self, camera: Camera, follows: bool) {
        (self.camera, self.framing) = (camera, None);
        self.camera.set_field(self.field);
        self.set_following(follows);
        if !self.canvas.is_empty() {
            let [width, height] = self.split.pane_size(self.canvas.size());
            self.camera.resize(width, height);
        }
    }

    pub fn show_region(&mut self, region: Region) {
        self.framing = Some(Framing::Region(region));
        self.show_region_again();
    }

    /// Goes back to the region that it was asked to show, after following something away from there.
    pub fn show_region_again(&mut self) {
        self.set_following(self.is_following());
        self.apply_framing();
    }

    /// Centers a cell, close enough to make out its neighbors.
    pub fn close_in_on(&mut self, position: Position) {
        self.framing = Some(Framing::CloseUp(position));
        self.apply_framing();
    }

    fn apply_framing(&mut self) {
        match self.framing {
            Some(Framing::Region(region)) => self.camera.frame(region),
            Some(Framing::CloseUp(position)) if !self.canvas.is_empty() => {
                self.camera.zoom_on((CLOSE_UP * self.ratio / self.camera.scale()).max(1.0), position);
                self.framing = None;
            }
            _ => {}
        }
    }

    /// Keeps an entity in view that has moved to `position`.
    pub fn keep_in_view(&mut self, position: Position) {
        match self.following {
            Following::No => self.camera.reveal(position),
            _ => self.camera.zoom_on(1.0, position),
        }
    }

    /// If it is to follow and has no object, takes up the one that is nearest to the middle of the view.
    pub fn take_up_object(&mut self, world: &World) {
        match &mut self.following {
            Following::Starting => {
                let region = self.region();
                let (tracker, center) = (Tracker::in_view(world, region), region.center());
                let offset = [0, 1].map(|axis| center[axis] - tracker.center()[axis]);
                self.following = Following::Object { tracker, center, offset };
            }
            Following::Object { tracker, .. } => tracker.recover(world),
            Following::No => {}
        }
    }

    /// Moves along with the object that it has taken up, if any.
    pub fn follow_object(&mut self, world: &World) {
        if let Following::Object { tracker, center, offset } = &mut self.following {
            tracker.keep_up(world);
            *center = [0, 1].map(|axis| center[axis] + EASING * (tracker.center()[axis] + offset[axis] - center[axis]));
            self.camera.center_on(*center);
        }
    }

    /// Draws the boards, with a `cursor`, unless that could flash. Returns whether it did.
    pub fn draw(
        &mut self,
        boards: Boards,
        class_counts: [u32; 8],
        cursor: Option<Position>,
        overlay: Overlay,
        now: f64,
    ) -> bool {
        self.owes_picture = !self.canvas.is_empty() && !self.admit(boards, class_counts, now);
        if self.canvas.is_empty() || self.owes_picture {
            return false;
        }
        self.draw_pane(boards, cursor, overlay);
        if boards.twin.is_some() && self.split != Split::Whole {
            self.canvas.put(&self.pane, [0, 0]);
            self.draw_pane(boards.swapped(), cursor, overlay);
            self.canvas.put(&self.pane, self.split.last_corner(self.canvas.size()));
        }
        true
    }

    fn draw_pane(&mut self, boards: Boards, cursor: Option<Position>, overlay: Overlay) {
        let canvas = if self.split == Split::Whole { &mut self.canvas } else { &mut self.pane };
        let (camera, world) = (&self.camera, boards.world);
        render::draw_board_in_detail(canvas, camera, boards, self.view, self.ratio);
        let others = camera.past_the_edges();
        // Without the memory for it, what lies past the edges is left out.
        if let Some(Ok(mut copy)) = (!others.is_empty()).then(|| Canvas::new(canvas.width, canvas.height)) {
            for camera in &others {
                render::draw_board_in_detail(&mut copy, camera, boards, self.view, self.ratio);
                canvas.fill_from(&copy);
            }
        }
        for camera in [camera].into_iter().chain(&others) {
            render::draw_field_edge(canvas, camera, world.field(), self.ratio);
            render::draw_specks(canvas, camera, boards, self.view);
            if let Some(position) = cursor {
                render::draw_selection(canvas, camera, world.field(), position, self.ratio);
            }
            overlay(canvas, camera, self.ratio);
        }
    }

    /// Whether these boards can be shown now without a risk of flashing. If so, they are taken to be on the screen.
    fn admit(&mut self, boards: Boards, class_counts: [u32; 8], now: f64) -> bool {
        let generation = boards.world.generation();
        let brightness = Brightness::of(boards, self.view, class_counts);
        let since = match &self.shown {
            Some(shown) if shown.generation == generation => shown.since,
            Some(shown) if now - shown.since < SAFE_INTERVAL && brightness.could_flash_after(shown.brightness) => {
                return false;
            }
            _ => now,
        };
        self.shown = Some(OnScreen { generation, since, brightness });
        true
    }
}
