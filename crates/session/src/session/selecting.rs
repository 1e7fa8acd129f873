//! The Select tool at work: what its commands, presses and keys do to the selector and to the run.

use pastlife_experiments::words::listed;
use pastlife_experiments::{Clip, Orientation, Region, Result, refuse};
use pastlife_formats::{Document, clip};
use pastlife_render::{self as render, Camera, Canvas};
use pastlife_run::{Edit, Point, Timeline};

use super::Session;
use crate::editor::Gesture;
use crate::selector::{
    Paste, Release, Selector, State, clearing_inside, clearing_outside, is_crowd, random_fill, visible_cell_near,
};
use crate::{Command, Reading, SelectCommand, ToolChoice, ToolId};

impl Session {
    /// The floating clip or the selection, as text. With neither, it is everything on the board.
    pub fn copy_selection(&self) -> Result<String> {
        let world = self.run.world();
        let clip = match self.selector.selection() {
            Some(_) => self.selector.clip(world)?,
            None => world.copy(Region::whole(world.field()))?,
        };
        Ok(clip::write(&clip))
    }

    /// Takes text from the clipboard. While Select is chosen, a clip or a pattern floats over the board. Anything else
    /// opens in the board's place. Returns what there is to say about it, which may be nothing.
    pub fn paste(&mut self, text: &str) -> Result<String> {
        if !self.editor.is_selecting() {
            return self.load(text);
        }
        let mut remarks = match Document::read(text, &self.timeline().configuration()) {
            Ok(document) if document.is_bare_pattern => document.remarks,
            Err(_) if clip::is_in(text) => Vec::new(),
            _ => return self.load(text),
        };
        self.float(text)?;
        let own_rules = self.selector.floating().map(|clip| clip.rules().differences_from(self.run.world().rules()));
        let own_rules = own_rules.filter(|rules| !rules.is_empty());
        remarks.extend(own_rules.map(|rules| format!("It was made for other rules: {}.", listed(&rules, "and"))));
        Ok(remarks.join(" "))
    }

    /// Whether text is a whole board, such as a link, which [`Self::paste`] would open in this one's place.
    pub fn is_whole_board(&self, text: &str) -> bool {
        Document::read(text, &self.timeline().configuration()).is_ok_and(|document| !document.is_bare_pattern)
    }

    /// Places what floats, if a command would otherwise drop it or leave it out.
    pub(super) fn place_before(&mut self, command: &Command) -> Result<()> {
        match command {
            Command::SetTool { tool: ToolChoice::Tool(ToolId::Select) } => Ok(()),
            Command::Play
            | Command::TogglePlay
            | Command::SetTool { .. }
            | Command::FindNotableCell
            | Command::UseAsStart
            | Command::Select(SelectCommand::All)
                if self.selector.held().is_some() =>
            {
                if self.selector.floating().is_none() {
                    self.selector.dismiss();
                    return Ok(());
                }
                self.place()
            }
            // A paste goes on floating through these, so that it can be timed.
            Command::Step { .. }
            | Command::StepBack
            | Command::Seek { .. }
            | Command::BackToStart
            | Command::SetControl { .. }
            | Command::ToggleControl { .. }
            | Command::PressButton { .. }
            | Command::Compare { .. }
            | Command::StopComparing
            | Command::Reset
            | Command::Browse { .. }
            | Command::OpenComposition { .. } => self.place_lifted_cells(),
            _ => Ok(()),
        }
    }

    /// Cells that are being moved are a copy of one moment, and cannot go on floating once the board has changed.
    pub(super) fn place_lifted_cells(&mut self) -> Result<()> {
        if self.selector.source().is_some() { self.place() } else { Ok(()) }
    }

    pub(super) fn select_command(&mut self, command: SelectCommand) -> Result<()> {
        let (world, was_floating) = (self.run.world(), self.selector.held().is_some());
        let (before, orientation) = (self.selector.region_on_board(), |flip, turn| Orientation { flip, turn });
        match command {
            SelectCommand::Float { text } => return self.float(&text),
            SelectCommand::All => {
                self.selector.select(Some(Region::whole(world.field())));
                self.set_tool(ToolId::Select);
            }
            SelectCommand::Dismiss => self.selector.dismiss(),
            SelectCommand::Place => self.place()?,
            SelectCommand::Stamp => self.stamp()?,
            SelectCommand::TryAlone { clip: Some(text), plays } => self.try_alone(&clip::read(&text)?, plays)?,
            SelectCommand::TryAlone { clip: None, plays } => {
                let clip = self.selector.clip(world)?.under(world.rules())?;
                self.selector.accept_offer();
                self.editor.set_gesture(None);
                self.try_alone(&clip, plays)?;
            }
            SelectCommand::Follow => self.follow_selection()?,
            SelectCommand::ClearInside if was_floating && before.is_none() => self.selector.dismiss(),
            SelectCommand::ClearInside => {
                let region = before.map_or_else(|| self.selector.region(), Ok)?;
                let is_everything = region == Region::whole(world.field());
                let edit = if is_everything { Edit::Clear } else { clearing_inside(region, world) };
                self.edit_selection(vec![edit], region)?;
            }
            SelectCommand::ClearOutside => {
                let (mut edits, region) = (self.selector.placement(world), self.selector.region()?);
                edits.push(clearing_outside(region, world));
                self.edit_selection(edits, region)?;
            }
            SelectCommand::Fill => {
                let region = self.selector.region()?;
                let edits = random_fill(region, world, &mut self.editor.dice)?;
                self.edit_selection(edits, region)?;
            }
            SelectCommand::Turn => self.transform(Some(orientation(false, 1)))?,
            SelectCommand::TurnBack => self.transform(Some(orientation(false, 3)))?,
            SelectCommand::FlipLeftRight => self.transform(Some(orientation(true, 0)))?,
            SelectCommand::FlipTopBottom => self.transform(Some(orientation(true, 2)))?,
            SelectCommand::Advance => self.transform(None)?,
        }
        Ok(())
    }

    pub(super) fn press_to_select(&mut self, point: Point) {
        self.player.pace.pause();
        self.selector.press(point, self.field());
    }

    pub(super) fn release_selection(&mut self) -> Result<()> {
        match self.selector.release(self.field()) {
            Release::Nothing => {}
            Release::Stamp => self.stamp()?,
            Release::TakeObjectAt(point) => {
                let world = self.run.world();
                self.selector.select(None);
                let cell = visible_cell_near(world, point, self.viewport.cells_in_reach());
                let object = cell.map_or(Ok(None), |cell| world.object_at(cell))?;
                if object.is_some_and(|object| is_crowd(object, world.field())) {
                    refuse!(
                        Unavailable,
                        "Nothing stands apart from the crowd there. Drag over the cells that you want."
                    );
                }
                self.selector.select(object);
            }
        }
        Ok(())
    }

    /// An arrow key moves the selection. With none, or while one is being marked out, it moves the cursor.
    pub(super) fn arrow_in_select(&mut self, dx: i8, dy: i8) -> Result<()> {
        if self.selector.selection().is_none() || self.selector.is_stretching() {
            self.move_cursor(dx, dy);
            return self.selector.drag(self.cursor_point(), self.run.world());
        }
        self.player.pace.pause();
        self.selector.nudge((dx.into(), dy.into()), self.run.world())?;
        let (region, field) = (self.selector.region()?, self.field());
        self.viewport.steer(|camera| camera.reveal(region.cell((region.width / 2, region.height / 2), field)));
        Ok(())
    }

    /// Enter places a floating clip. Otherwise it presses at the cursor, and the next time it lets go.
    pub(super) fn enter_in_select(&mut self) -> Result<()> {
        if self.selector.held().is_some() {
            self.place()
        } else if self.selector.is_stretching() {
            self.release_selection()
        } else {
            self.selector.select(None);
            self.press_to_select(self.cursor_point());
            Ok(())
        }
    }

    fn float(&mut self, text: &str) -> Result<()> {
        let clip = clip::read_or_pattern(text, &self.timeline().configuration())?;
        self.place_lifted_cells()?;
        self.selector.float(clip, self.viewport.region(), self.run.world())?;
        self.set_tool(ToolId::Select);
        self.is_stale = true;
        Ok(())
    }

    /// Turns or flips, or with no orientation advances by a Step. A floating clip goes on floating, and cells of the
    /// board change at once.
    fn transform(&mut self, orientation: Option<Orientation>) -> Result<()> {
        let was_floating = self.selector.held().is_some();
        match orientation {
            Some(orientation) => self.selector.orient(orientation, self.run.world())?,
            None => self.selector.advance(self.run.world())?,
        }
        if was_floating { Ok(()) } else { self.place().inspect_err(|_| self.selector.dismiss()) }
    }

    fn place(&mut self) -> Result<()> {
        self.selector.accept_offer();
        self.edit_selection(self.selector.placement(self.run.world()), self.selector.region()?)
    }

    fn stamp(&mut self) -> Result<()> {
        self.selector.accept_offer();
        let paste = self.selector.paste();
        if paste.is_some() || self.selector.source().is_some() {
            self.place()?;
            self.hold_again(paste, State::Stamped);
        }
        Ok(())
    }

    /// Holds a paste where it was before the board changed, if Select is still chosen.
    pub(super) fn hold_again(&mut self, paste: Option<Paste>, state: State) {
        self.keep_selection_up();
        if let Some(Paste { mut floating, region }) = paste.filter(|_| self.editor.is_selecting()) {
            floating.state = state;
            // It fails only on a board of another experiment, or one that is too small for the clip.
            _ = self.selector.hold(floating, region, self.run.world());
        }
    }

    /// Empty ground around the object is left out, so that even a loose selection is seen from close by.
    fn follow_selection(&mut self) -> Result<()> {
        self.place()?;
        let (region, world) = (self.selector.region()?, self.run.world());
        let object = world.copy(region)?.occupied_region().map_or(region, |part| {
            let (x, y) = region.cell((part.x, part.y), world.field());
            Region { x, y, ..part }
        });
        self.selector.select(None);
        self.viewport.follow(object, world);
        Ok(())
    }

    fn try_alone(&mut self, clip: &Clip, plays: bool) -> Result<()> {
        let document = Document::parse(&clip::write(clip), None)?;
        self.place_lifted_cells()?;
        self.open(document, Some(Gesture::Browsing))?;
        self.viewport.follow(clip.region_at(clip.centered_on(self.field()), self.field())?, self.run.world());
        if plays {
            self.player.pace.play();
        } else {
            self.player.pace.pause();
        }
        Ok(())
    }

    /// Makes edits that share one Undo, and then selects `region`.
    fn edit_selection(&mut self, edits: Vec<Edit>, region: Region) -> Result<()> {
        self.editor.set_gesture(None);
        for edit in edits {
            self.edit(edit, Some(Gesture::Selection))?;
        }
        self.selector.select(Some(region));
        Ok(())
    }

    pub(super) fn keep_selection_up(&mut self) {
        self.selector.keep_up(self.run.revision(), self.timeline().destination());
    }
}

pub(super) fn draw_selection(
    selector: &Selector,
    timeline: &Timeline,
    canvas: &mut Canvas,
    camera: &Camera,
    ratio: f64,
) {
    let (Ok(region), world) = (selector.region(), timeline.world()) else { return };
    let field = world.field();
    if let Some(floating) = selector.held() {
        if !floating.is_spare() {
            render::draw_veil(canvas, camera, field);
        }
        if let Some(source) = floating.source() {
            render::draw_lifted(canvas, camera, field, source);
        }
        if let Some(lane) = timeline.goal().is_none().then(|| floating.lane(world)).flatten() {
            render::draw_lane(canvas, camera, field, region, lane, ratio);
        }
        if floating.state != State::Stamped {
            let opacity = if floating.is_spare() { 150 } else { 255 };
            render::draw_preview(canvas, camera, field, region, floating.clip(), opacity);
        }
    }
    render::draw_region(canvas, camera, field, region, ratio);
}
