//! Filming the next Steps of a run, on a copy of it.

use std::io::Write;

use pastlife_experiments::{Region, Result};
use pastlife_run::Timeline;

use crate::{Film, FilmOptions, Tracker};

pub struct Recording<W: Write> {
    copy: Timeline,
    film: Film<W>,
    /// The Steps before each frame that is still to come, with its region. The next is last.
    frames: Vec<(u64, Region)>,
    frame_count: usize,
}

impl<W: Write> Recording<W> {
    /// If it `follows`, the region moves along with the object that is nearest to its middle.
    pub fn new(timeline: &Timeline, options: FilmOptions, follows: bool, out: W) -> Result<Self> {
        timeline.check_steps(options.steps)?;
        let film = Film::new(timeline.boards(), options, out)?;
        let every = options.steps_between_frames();
        let gaps = (0..options.steps.div_ceil(every)).map(|frame| every.min(options.steps - frame * every));
        let gaps: Vec<u64> = [0].into_iter().chain(gaps).collect();
        let region = options.picture.region;
        let regions = if follows { following_regions(timeline, region, &gaps)? } else { vec![region; gaps.len()] };
        let frames: Vec<_> = gaps.into_iter().zip(regions).rev().collect();
        Ok(Self { copy: timeline.fork()?, film, frame_count: frames.len(), frames })
    }

    /// Adds a frame, if any remain. Returns the share of them that is done.
    pub fn advance(&mut self) -> Result<f64> {
        if let Some((steps, region)) = self.frames.pop() {
            self.copy.advance(steps)?;
            self.film.add_region(self.copy.boards(), region)?;
        }
        Ok(1.0 - self.frames.len() as f64 / self.frame_count as f64)
    }

    /// Adds any frames that remain, and ends the file.
    pub fn finish(mut self) -> Result<W> {
        while self.advance()? < 1.0 {}
        self.film.finish()
    }
}

/// The region of each frame. It goes in a straight line if the object does, so that the object does not shake.
fn following_regions(timeline: &Timeline, region: Region, gaps: &[u64]) -> Result<Vec<Region>> {
    let mut copy = timeline.fork()?;
    let mut tracker = Tracker::in_view(copy.world(), region);
    let (start, mut path) = (tracker.center(), Vec::new());
    for &gap in gaps {
        for _ in 0..gap {
            copy.advance(1)?;
            tracker.keep_up(copy.world());
        }
        path.push([0, 1].map(|axis| (tracker.center()[axis] - start[axis]).round()));
    }
    let (end, last) = (path[path.len() - 1], (path.len() - 1).max(1) as f64);
    let line: Vec<[f64; 2]> =
        (0..path.len()).map(|frame| end.map(|shift| (shift * frame as f64 / last).round())).collect();
    let slack = f64::from(region.width.min(region.height)) / 4.0;
    let is_straight =
        path.iter().zip(&line).all(|(real, ideal)| (real[0] - ideal[0]).abs().max((real[1] - ideal[1]).abs()) <= slack);
    let shifted = |[dx, dy]: [f64; 2]| {
        region.moved_to((i64::from(region.x) + dx as i64, i64::from(region.y) + dy as i64), timeline.world().field())
    };
    Ok(if is_straight { line } else { path }.into_iter().map(shifted).collect())
}
