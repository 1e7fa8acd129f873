//! Seeing that a run repeats, by Brent's method.
//!
//! Each state is compared with one earlier state, the *anchor*, which is renewed ever more rarely. So any period is
//! found in the end, with only one state kept. Comparing whole states is slow, so a *glance* has to agree first.

/// An earlier state of a run. `S` is the state itself, or a fingerprint of it.
///
/// ```
/// use pastlife_experiments::Anchor;
///
/// let state_at = |step: u64| if step < 50 { step } else { 50 + step % 7 };
/// let mut anchor = Anchor::new(0, 0, state_at(0));
/// let repeat = (1..).find(|&step| {
///     let (glance, state) = (state_at(step) % 2, state_at(step));
///     let is_back = anchor.state_like(glance) == Some(&state);
///     if !is_back {
///         anchor.renew_if_old(step, glance, || state);
///     }
///     is_back
/// });
/// assert_eq!(repeat, Some(anchor.step + 7));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Anchor<S> {
    pub step: u64,
    pub state: S,
    /// A number that is quick to find, and is the same whenever the state is.
    glance: u64,
    /// How old it gets before it is renewed.
    lifetime: u64,
}

impl<S> Anchor<S> {
    const FIRST_LIFETIME: u64 = 32;

    pub fn new(step: u64, glance: u64, state: S) -> Self {
        Self { step, state, glance, lifetime: Self::FIRST_LIFETIME }
    }

    /// Its state, if that is worth comparing with one that has this glance.
    pub fn state_like(&self, glance: u64) -> Option<&S> {
        (self.glance == glance).then_some(&self.state)
    }

    /// To be called after each comparison that failed.
    pub fn renew_if_old(&mut self, step: u64, glance: u64, state: impl FnOnce() -> S) {
        if step - self.step >= self.lifetime {
            *self = Self { step, state: state(), glance, lifetime: 2 * self.lifetime };
        }
    }
}
