//! The rules of 015 under which a run would be just the same: any that agree in the counts that its cells met.

use pastlife_core::rewind::{Legend, Rules};
use pastlife_core::{Automaton, Life, Mask, Position};
use pastlife_experiments::World;
use pastlife_patterns::rule_string::write_rewind;
use serde::{Deserialize, Serialize};

use super::ground::OpenGround;

/// Two rule strings. The rules in between have every count of `least`, no count that `most` lacks, and a duration from
/// the one's to the other's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RuleRange {
    pub least: String,
    pub most: String,
}

/// In the tally of a cell's living neighbors, this says that it is alive itself.
const ALIVE: u8 = 16;
const REWINDING: u8 = 32;

/// The parts of the rules that have been read so far.
pub(super) struct RulesRead {
    rules: Rules,
    /// The counts that were looked up: in the birth and survival masks, the reverse trigger, and the forward release.
    life: [u16; 2],
    reverse: u16,
    release: u16,
    /// The shortest and longest duration that would have done the same.
    durations: [u8; 2],
    /// One for each cell of the field. They are 0 between Steps.
    tallies: Vec<u8>,
}

impl RulesRead {
    pub fn new(rules: Rules) -> Self {
        // Empty ground reads two of them.
        let durations = [*Rules::DURATIONS.start(), *Rules::DURATIONS.end()];
        Self { rules, life: [1, 0], reverse: 1, release: 0, durations, tallies: Vec::new() }
    }

    /// Notes what the next Step will read.
    pub fn note(&mut self, ground: &OpenGround) {
        let (world @ World::Rewind(engine), field) = (&ground.world, ground.world.field()) else { return };
        self.tallies.resize(field.cells(), 0);
        let (mut touched, tallies) = (Vec::new(), &mut self.tallies);
        let mut add = |(x, y): Position, amount: u8| {
            let tally = &mut tallies[(y * field.width + x) as usize];
            if *tally == 0 {
                touched.push((x, y));
            }
            *tally += amount;
        };
        let beside =
            |at: u32, side: u32| [if at == 0 { side - 1 } else { at - 1 }, at, if at + 1 == side { 0 } else { at + 1 }];
        for (x, y) in world.positions(|word| engine.alive(word)) {
            for row in beside(y, field.height) {
                beside(x, field.width).into_iter().for_each(|column| add((column, row), 1));
            }
            add((x, y), ALIVE - 1);
        }
        let rewinding_in = |word| {
            let classes = engine.classes(word);
            Legend::REWINDING.iter().fold(0, |cells, &class| cells | classes[class as usize])
        };
        world.positions(rewinding_in).for_each(|position| add(position, REWINDING));

        for (x, y) in touched {
            let tally = std::mem::take(&mut self.tallies[(y * field.width + x) as usize]);
            let (count, state) = (tally % ALIVE, usize::from(tally & ALIVE != 0));
            let bit = 1 << count;
            if tally & REWINDING != 0 {
                self.release |= bit;
                if !self.rules.release.contains(count) {
                    let steps = engine.cell((x, y)).rewind_steps;
                    if steps < self.rules.duration {
                        self.durations[0] = self.durations[0].max(steps + 1);
                        continue;
                    }
                    self.durations[1] = self.durations[1].min(steps);
                }
            } else if self.reverse & self.life[state] & bit == 0 && engine.cell((x, y)).depth > 1 {
                self.reverse |= bit;
                if self.rules.reverse.contains(count) {
                    continue;
                }
            }
            self.life[state] |= bit;
        }
    }

    pub fn range(&self) -> RuleRange {
        let rules = |unread: u16, duration: u8| {
            let mask = |mask: Mask, read: u16| Mask::from_bits(mask.bits() & read | unread & !read);
            let Rules { life: Life { birth, survival }, reverse, release, .. } = self.rules;
            let life = Life { birth: mask(birth, self.life[0]), survival: mask(survival, self.life[1]) };
            let rules =
                Rules { life, reverse: mask(reverse, self.reverse), release: mask(release, self.release), duration };
            write_rewind(rules)
        };
        RuleRange { least: rules(0, self.durations[0]), most: rules(u16::MAX, self.durations[1]) }
    }
}
