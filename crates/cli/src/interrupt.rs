//! Turns Ctrl-C, and other requests to stop, into a flag that a run looks at between Steps.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal;

/// The number of the signal that came, or 0. The default one listens to nothing.
#[derive(Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on, these signals no longer end the process by themselves.
    pub fn listen() -> io::Result<Self> {
        let interrupt = Self::default();
        for number in [signal::SIGINT, signal::SIGTERM].into_iter().chain(hang_up()) {
            signal_hook::flag::register_usize(number, Arc::clone(&interrupt.0), number as usize)?;
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Dies by the signal that came, since only then does a shell leave the loop or script that it is running. Where a
    /// process cannot do that, it returns the status that shells use for it: 130 after Ctrl-C.
    pub fn end_process(&self) -> ExitCode {
        let number = self.0.load(Ordering::Relaxed);
        // The first process of a container is immune to its own signals.
        if cfg!(unix) && std::process::id() != 1 {
            _ = signal_hook::low_level::emulate_default_handler(number as i32);
        }
        ExitCode::from(128 + number as u8)
    }
}

/// The signal for a terminal that closes, if we write to one. `nohup` turns our output away from the terminal and has
/// that signal ignored, which listening to it would undo.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    io::IsTerminal::is_terminal(&io::stderr()).then_some(signal::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
