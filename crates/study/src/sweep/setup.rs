//! What a sweep runs, in words.

use pastlife_experiments::words::listed;
use pastlife_experiments::{Key, SettingId, Start, topology_key};

use super::Sweep;

impl Sweep {
    /// The start, field, rules and seeds of its runs.
    pub fn setup(&self) -> String {
        let (first, last) = (self.seed_of(0), self.seed_of(self.options.seeds - 1));
        let seeds = if first == last { format!("Seed: {first}") } else { format!("Seeds: {first} to {last}") };
        let (start, field, rules) = (self.start_in_words(), self.field_in_words(), self.rules_in_words());
        format!("Start: {start}. Field: {field}. Rules: {rules}. {seeds}.")
    }

    fn values_of(&self, key: Key) -> &[String] {
        self.axes.iter().find(|axis| axis.key() == key).map_or(&[], |axis| &axis.values)
    }

    fn unless_varied(&self, key: Key, value: String, varied: &str) -> String {
        if self.values_of(key).is_empty() { value } else { varied.into() }
    }

    fn start_in_words(&self) -> String {
        let own = &self.base.start;
        if [Key::Density, Key::Dead].iter().all(|&key| self.values_of(key).is_empty()) {
            let starts = self.values_of(Key::Start).iter().flat_map(|id| self.base.with_typed(Key::Start, id));
            let starts: Vec<String> = starts.map(|configuration| configuration.start.in_words()).collect();
            return self.unless_varied(Key::Start, own.in_words(), &starts.join("; "));
        }
        let (alive, dead, replaced) = match *own {
            Start::Random { density_percent, dead_percent } => (density_percent, dead_percent, String::new()),
            _ => (self.base.description().density_percent, 0.0, format!(", in place of {}", own.in_words())),
        };
        let alive = self.unless_varied(Key::Density, format!("{alive}% alive"), "Density % varied");
        let dead = self.unless_varied(
            Key::Dead,
            if dead > 0.0 { format!("{dead}% dead") } else { String::new() },
            "Dead % varied",
        );
        let shares: Vec<String> = [alive, dead].into_iter().filter(|share| !share.is_empty()).collect();
        format!("random, with {}{replaced}", listed(&shares, "and"))
    }

    fn field_in_words(&self) -> String {
        let field = self.base.field;
        let width = self.unless_varied(Key::Width, field.width.to_string(), "each width");
        let height = self.unless_varied(Key::Height, field.height.to_string(), "each height");
        let topology = self.unless_varied(Key::Topology, topology_key(field.topology).into(), "each topology");
        format!("{width} × {height}, {topology}")
    }

    fn rules_in_words(&self) -> String {
        let rules = self.base.rules;
        let mut varied = Vec::new();
        for axis in &self.axes {
            if let Key::Rule(setting) = axis.key() {
                varied.push(setting);
            }
        }
        // A rule string changes more than the Life rule.
        for changed in self.values_of(Key::Rule(SettingId::Life)).iter().flat_map(|text| rules.with_rule_string(text)) {
            varied.extend(changed.settings_unlike(rules));
        }
        rules.in_words_varying(&varied)
    }
}
