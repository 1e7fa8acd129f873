//! How many Steps are due, and how many were really taken. Times are in milliseconds.

use pastlife_run::Speed;

/// The stops of the speed slider, in Steps a second. One more stop, after these, is as fast as possible.
pub(crate) const SPEED_STOPS: [u32; 11] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 5000];
/// A longer wait between frames means that the board was out of sight, and is not made up for.
const LONGEST_WAIT: f64 = 250.0;
const RATE_WINDOW: f64 = 700.0;

#[derive(Default)]
pub(crate) struct Pace {
    speed: Speed,
    playing: Option<Playing>,
}

#[derive(Default)]
struct Playing {
    last_frame: Option<f64>,
    /// The part of a Step that is due and not yet taken.
    owed: f64,
    /// When the present measurement of the rate began, and the Steps taken since.
    window: Option<(f64, u64)>,
    rate: Option<f64>,
}

impl Pace {
    pub fn play(&mut self) {
        self.playing.get_or_insert(Playing { owed: 1.0, ..Playing::default() });
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.playing = self.playing.take().map(|_| Playing::default());
    }

    /// The slider's stop that is at or next above the speed.
    pub fn slider_stop(&self) -> usize {
        let rate = self.speed.steps_per_second();
        rate.map_or(SPEED_STOPS.len(), |rate| {
            SPEED_STOPS.partition_point(|&stop| stop < rate).min(SPEED_STOPS.len() - 1)
        })
    }

    /// The Steps a second that were measured last.
    pub fn rate(&self) -> Option<f64> {
        self.playing.as_ref()?.rate
    }

    /// The Steps to take in a frame at `now`. Those that there is no time for are not carried over.
    pub fn due(&mut self, now: f64) -> u64 {
        let target = self.speed.steps_per_second();
        let Some(playing) = &mut self.playing else { return 0 };
        let waited = now - playing.last_frame.replace(now).unwrap_or(now);
        let Some(target) = target else { return u64::MAX };
        playing.owed += waited.min(LONGEST_WAIT) * f64::from(target) / 1000.0;
        // Frames come a little early or late, and one Step a frame should stay just that.
        let due = (playing.owed + (f64::from(target) / 200.0).min(0.3)).floor();
        playing.owed -= due;
        due as u64
    }

    /// Notes the Steps that a frame took, for the measured rate.
    pub fn took(&mut self, steps: u64, now: f64) {
        let Some(playing) = self.playing.as_mut().filter(|_| steps > 0) else { return };
        let Some((since, taken)) = &mut playing.window else { return playing.window = Some((now, 0)) };
        *taken += steps;
        if now - *since >= RATE_WINDOW {
            playing.rate = Some(*taken as f64 * 1000.0 / (now - *since));
            playing.window = Some((now, 0));
        }
    }
}
