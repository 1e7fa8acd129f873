//! How many Steps are due, and how many were really taken. Times are in milliseconds.

/// Steps a second. The place after the last is as fast as possible.
pub const SPEEDS: [u32; 11] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 1000, 5000];
const DEFAULT_SPEED: usize = 4;
/// A longer wait between frames means that the board was out of sight, and is not made up for.
const LONGEST_WAIT: f64 = 250.0;
const RATE_WINDOW: f64 = 700.0;

pub struct Pace {
    speed: usize,
    playing: Option<Playing>,
}

#[derive(Default)]
struct Playing {
    last_frame: Option<f64>,
    owed: f64,
    /// When the present measurement of the rate began, and the Steps taken since.
    window: Option<(f64, u64)>,
    rate: Option<f64>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: DEFAULT_SPEED, playing: None }
    }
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

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed;
        self.playing = self.playing.take().map(|_| Playing::default());
    }

    /// Steps a second, or `None` for as fast as possible.
    pub fn target(&self) -> Option<u32> {
        SPEEDS.get(self.speed).copied()
    }

    /// The Steps a second that were measured last.
    pub fn rate(&self) -> Option<f64> {
        self.playing.as_ref()?.rate
    }

    /// The Steps to take in a frame at `now`. Those that there is no time for are not carried over.
    pub fn due(&mut self, now: f64) -> u64 {
        let target = self.target();
        let Some(playing) = &mut self.playing else { return 0 };
        let waited = now - playing.last_frame.replace(now).unwrap_or(now);
        let Some(target) = target else { return u64::MAX };
        playing.owed += waited.min(LONGEST_WAIT) * f64::from(target) / 1000.0;
        // Frames come a little early or late, and one Step a frame should stay just that.
        let due = (playing.owed + (f64::from(target) / 200.0).min(0.3)).floor();
        playing.owed -= due;
        due as u64
    }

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
