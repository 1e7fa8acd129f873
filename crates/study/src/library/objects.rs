//! The objects that come with Pastlife.

use pastlife_core::wander::{Action, Entity, Origin, Wander};
use pastlife_core::{Direction, Field, Topology};
use pastlife_experiments::{Clip, Configuration, ExperimentId, Key, Region, Result, World, typed};
use pastlife_formats::clip;
use pastlife_patterns::Pattern;

const PLAIN_LIFE: &str = "plain-life";

pub(super) struct Object {
    pub name: &'static str,
    source: Source,
}

enum Source {
    /// A clip, as a census gave it.
    Clip(&'static str),
    /// RLE, and the ID of the composition under whose rules it works.
    Pattern(&'static str, &'static str),
    /// The ID of one of the classic starts, which work under plain Life.
    Start(&'static str),
    /// In 027: so many living entities side by side, that travel the same way under the default rules.
    Abreast(u32, Direction),
}

const fn found(name: &'static str, clip: &'static str) -> Object {
    Object { name, source: Source::Clip(clip) }
}

const fn of_life(name: &'static str, rle: &'static str) -> Object {
    Object { name, source: Source::Pattern(rle, PLAIN_LIFE) }
}

static OF_REWIND_LIFE: &[Object] = &[
    found(
        "Slant spaceship",
        "PastlifeClip1:wwAAABAwgL4wMTUge30KeJy1kLENwjAQRb99AQKxCEUEJoLELRULIJGh6Ek6xmAERmAERmAEynTg2DkgQpR5kv2/v+\
         2Tz/EGGMMzAhMA0kdkJ9UYKTCxekHPCBKNZCBy66cYDEW7tyUYoEJ9KrqX6kPozQ2L34rYx0BxvlrfDCjpC852yykfunt5tDeAnFCW+E\
         NZVN4cOZHaPrUOYJh17mRuVpkzeZJoG6WpNtp8eJckbjLwPw+lQheF3WaYSLaGiJVcFIlvXppvF3Y",
    ),
    found(
        "Period-6 spaceship",
        "PastlifeClip1:xgAAAEPdYQswMTUge30KeJzNkEsKwjAQhv80pA8MFEQaqX1k6VJP4FE8SAU9gjeyO4+jByjU2OYhId37Z5FvMjPMP1\
         nvCaxi4oKVDz9J5lpwx7/ojZFTgy01TLj2TZP5HtDldpXbJdLbDP1Jd6iKJ2h4SI8HGhfJM8j8PB5y83jFEYsmX0hckApD1rrili+2Y+\
         gC1gHpqZZCnVpBKTaiVFDVhdjumm+ykoUsvYbQrEx/As9ibS5lkUnGXjEJiKoz3UoTMAOE6ZTTB7yJIYc",
    ),
    found(
        "Period-3 spaceship",
        "PastlifeClip1:twAAAG53YdMwMTUge30KeJylkUEKwjAQRX86pbFYrDttaU2P0K0gnqV3cCW46DFynBygh3DVteDGpTPZVBCxoQ/yCB\
         n4zCfpDiswMf44+j6UbrEEhUUoyk1CKrm+Mr1pB6dw6Tt+t37qEAJpCTyc+ZY9H0DV2R4YOaXlQR8S5VvpXEJPN70f70fXYuCMDuEoAn\
         IjHaUh97OumTBGXFXiohCXpbium198ZvtNY//DWs9bZyKKxLT2JjWHN5J+IKQ",
    ),
    found(
        "Period-22 spaceship",
        "PastlifeClip1:gAEAAD1ne9IwMTUge30KeJzNlDFuwjAUhp/jhLQiLUEiSgV24jv0AMnGWTogeWTI4Ik7sHEADuGRBc6QmZEs2aifE6hbd\
         WglWvHl6c//HPvJcRynb/4YOkZw4Qk+GFr1rD6Ck1yynujb0djq2yq+ueyIgR3rmdSLiKlFRsQjz/AAY1BwRxC4JwihxVypeUErgL1Se4A\
         qrvMVPlvldazEpadQpYbDCe3pALpUAGyJ2ZKBXWEF14XWNly0hh8y6vdLnOexza8PPntSNGu066YgkLsVcrolx7Y9ki2NzHIv6nphbpEXg\
         u9DaHZZEMDtCa/yhTM0YOIMOEsZhtIayJVyZ60M8B+MbVhebZg/qUVtfbED2IlY6qaqGi3jOsyysNblZlPqUspSaa2kFA4zjspnRhhPuAm\
         GDZOXSZIY6XtN0rS3WTplKecpm6YZDhSMia5EIjgXCRe/xH2zgKJS/Lh+Z/GIgOgh6sUSuWfKbSEOdIg6pGjpgJABpbaZ0iCgncfUxp/wD\
         uGMUgk",
    ),
    found(
        "Block puffer",
        "PastlifeClip1:8QAAAIg5gjIwMTUge30KeJzFT7FuwjAUvGdTuzRpy9AKVQ2EkTEbLEh8DiMSH0D+BCY+A/EprCzAyESwL8EEsbBxku/d8\
         zv77K8+EAH4gMBohTc4oRw7iKAUwDv7qpD9oRg44tUoCvekwitxy8rcK4v1xm/NVqVp03ILWAKtLcY59mm21yY1gtMgyqcYANMTkNNMtov\
         MF43wx4IJlkFSf4FLg4q/gc+hnxqcebJTXYfROb9e9RzSqh6q5GTHkjVYJnVrj/jtBXTJaeLJq/bPP3eSDqdtNn/B+ZCtyi81rn0zvhs3y\
         TY4hTASoMkqCr2WOvSNSRf0RCU7",
    ),
    found(
        "Turning oscillator",
        "PastlifeClip1:eQAAAOX4DCswMTUge30KeJydjrsRgDAMQ2UIx6eip/EoWSgFG2QUpggbZAkYBiXhcmlokM/2swqdl20GRlADUBeN+c\
         AvbZjCECZzG2FnpgdId3bewXkbeUWbmZ5g1V1xseCQOzG99U1DSiOnNJQ0LerzkL6y6vdj0sq0xwNN9xqp",
    ),
    found(
        "Rare oscillator",
        "PastlifeClip1:kAAAAG6Aw+YwMTUge30KeJy9TVsKgzAQnKmbD6GW/OdnCfR+OWKO0qN0s0bBiH46IziPDfP5LsDbvxkdATjJebtafn\
         gAUYtWVFP2y8yoGgtAIVDinllvV3Ybj8+zccQpO25g23CsG7jbeBlHjJk6kpJUZTK6JycyNdmz1rtXXEGuCjoCRYSUYHQvMomEJnvWev\
         f8A9RBGbU",
    ),
    found(
        "Flickering shell",
        "PastlifeClip1:WAAAANN4GvgwMTUge30KeJyVjrsNwEAMQp+ly0/KACmzVPbKHF7SAZ2U7ooDgQA3Pi42YMFothV2XqZQVTYy8imClK\
         n+M57xzOx8CxGS6BS9Dh7RPVqTRKez1w+GMy/+",
    ),
    found(
        "Quick spaceship",
        "PastlifeClip1:wQAAAPCoLkswMTUgeyJsaWZlIjoiQjMvUzM1IiwicmV2ZXJzZSI6WzQsNV0sInJlbGVhc2UiOlswLDNdLCJkdXJhdG\
         lvbiI6Mn0KeJydz70RgzAMBeD3JBuThnOZBvAcVB6KATQKIzEGY8S+JE2aGH93eqdKP48nAgCPyn1S/paXiE5EL1JUheXewHEDtjGfZ4\
         YZ7iMh0yRx36Mdh6GLKtw8u3RdCTmjC0N95v2KWfpa15rLkhr9TBVp3l94X2IYaqvKRi8FMxWj",
    ),
    found(
        "Slow spaceship",
        "PastlifeClip1:HgEAAA5qQaEwMTUgeyJsaWZlIjoiQjMvUzM1IiwicmV2ZXJzZSI6WzQsNV0sInJlbGVhc2UiOlswLDNdLCJkdXJhdG\
         lvbiI6Mn0KeJy9UDsKwkAUnF1NjB8kiDaCJpWE3MBGgoKFjRGxzxHUwnpFrL1CKrWwtc8lPICFvVim8m2CIZCkdZY3+4adZfZtvQtCRR\
         LUiKEgq2KhUVUR4G/wqRxa8N8iENSHhxYH7sPpiwH6ajCRryqnr/CkY7UOsXiArL4+ZkdSnmHl5QhPXZCp/pRC350EJTtYN0i58QdYm/\
         3P3LaXNVhN6AwupfAGfNbTbBOjGyoug7Yl0+XqYj4Lrc/Zc4RZgH5EhiG3mBOgANF4TI6UAcuHUpLMVR4JVUmffQFo7CXR",
    ),
    found(
        "Long oscillator",
        "PastlifeClip1:+gAAAPYOmEswMTUgeyJsaWZlIjoiQjMvUzM1IiwicmV2ZXJzZSI6WzQsNV0sInJlbGVhc2UiOlswLDNdLCJkdXJhdG\
         lvbiI6Mn0KeJytjyEOwjAYhV83OprNDBIMGaOS4BEEM8EBMJNcAInBLijkjgAoMhLCATgE4RTcAEv/f2Wkfk+8r3n9+9I/SmAUgNWBwz\
         pVQInWlIdU6V+lgdwt841h+Dlv6ar6j2Vk+/WRIJ5TzkKc7hBB7xVDqWbyNrPF77lN+itji8cFE3OIURTwhgNVUqVf4ZBxfc7PuvQbrV\
         NNGrPrUUKe2vAnwHP28GpzQyEiYSSlYAQ+IZKMRl+K7xnH",
    ),
    found(
        "Ember",
        "PastlifeClip1:kgAAACIWCvcwMTUgeyJsaWZlIjoiQjM3L1MyIiwicmV2ZXJzZSI6WzQsNV0sInJlbGVhc2UiOlsyLDNdLCJkdXJhdG\
         lvbiI6NH0KeJx9jMENgDAMA51AVKr++ZKRslGZs8uYtvBDqi35dB8fZwIMmJNuLBJKNe60xhYIEEbQOv9WP6sI93xl9+0loKLzblCkaB\
         HrHXwACDAVmg",
    ),
    found(
        "Meadow spaceship",
        "PastlifeClip1:ugAAAD2UmbQwMTUgeyJsaWZlIjoiQjM3L1MyNDY3OCIsInJldmVyc2UiOls1XSwicmVsZWFzZSI6WzIsMyw4XSwiZH\
         VyYXRpb24iOjE3fQp4nN3SsRGFMAwDUOk79i+5o+bAQ1BDxqFgiIzGKGwCoQgDQCreSbUK+98CCBWrSKiOqI8itKYxm2ez47BVZF2mad\
         nGcUv7nhAjKrEcE/noRIxeDDlXvevc+96fu1dZrh8C3mHxy1FSrw+gKp87AU/XLBc",
    ),
    found(
        "Stuttering oscillator",
        "PastlifeClip1:mwAAADox7AswMTUgeyJsaWZlIjoiQjMvUzIzNSIsInJldmVyc2UiOlsyLDMsNCw3XSwicmVsZWFzZSI6WzAsMSwyLD\
         MsNCw2LDddfQp4nLWOOw6AMAxDnV8LqOxs5egcFTdTxYr6FD9ZmbxfQAEQGPhkfjY8+I1IhdBOQwqvsqBiLbckxsTwmd3Mopv1Pg/EZ+\
         /Am5Ng1KO5ZA+ih6q+X3YCWw",
    ),
    found(
        "Four-way gun",
        "PastlifeClip1:ZAEAAETf+LkwMTUgeyJyZXZlcnNlIjpbNiw4XSwicmVsZWFzZSI6WzMsNiw3XX0KeJy9kjFuwjAUhn/HIQFVxRmQikpJP\
         aY9AiKIA7R38MjAgkQllMlDh4w5QiRuUHVgzICYcwCEIhaWLkhMDKhOSFpVbQUL+Szbv+33nvyebT0y4BqKGr6oAH8uzEJUC5E7XeVa047\
         2adcze11tW7g8BGVCi0qYlLDuPpP7LiP2aI6EJpiPbCfG4nmB2AGGy2A5VBaGS1xDOd/TEzem6lDZuAfjzTi42dZg1bvrrQap5BtQn2LDI\
         aZb8k62U2ElYfgQhonVFEIK0bQc7qRV/6fyml7X0fJaqW536p12kY0HL8/sFslHokYQhgZtgBFolfHLuKJeGNWn7APovwJzCUju9/s+zoJ\
         8V+H1OEWz2ixSswxIINUyjBBzKSSP3XUad+3ak91uYpuMmfwcbvKusFX7SeukO0qAlMAnA4hNgQ",
    ),
    of_life("Block", "2o$2o!"),
    of_life("Beehive", "b2o$o2bo$b2o!"),
    of_life("Loaf", "b2o$o2bo$bobo$2bo!"),
    of_life("Boat", "2o$obo$bo!"),
    of_life("Ship", "2o$obo$b2o!"),
    of_life("Tub", "bo$obo$bo!"),
    of_life("Pond", "b2o$o2bo$o2bo$b2o!"),
    of_life("Blinker", "3o!"),
    of_life("Toad", "b3o$3o!"),
    of_life("Beacon", "2o$2o$2b2o$2b2o!"),
    Object { name: "Glider", source: Source::Start("glider") },
    Object { name: "Lightweight spaceship", source: Source::Start("lightweight-spaceship") },
    of_life("Middleweight spaceship", "3bo$bo3bo$o$o4bo$5o!"),
    of_life("Heavyweight spaceship", "3b2o$bo4bo$o$o5bo$6o!"),
    Object { name: "Pentadecathlon", source: Source::Start("pentadecathlon") },
    Object { name: "Pulsar", source: Source::Start("pulsar") },
    Object { name: "Gosper glider gun", source: Source::Start("gosper-glider-gun") },
];

static OF_WANDERING_MEMORY: &[Object] = &[
    Object { name: "Traveler", source: Source::Abreast(1, Direction::E) },
    Object { name: "Diagonal traveler", source: Source::Abreast(1, Direction::SE) },
    Object { name: "Two abreast", source: Source::Abreast(2, Direction::E) },
    Object { name: "Road-builder", source: Source::Abreast(3, Direction::E) },
    Object { name: "Wide road-builder", source: Source::Abreast(4, Direction::E) },
    Object { name: "Block", source: Source::Pattern("2o$2o!", "travelers-and-communities") },
];

pub(super) fn objects_of(experiment: ExperimentId) -> &'static [Object] {
    match experiment {
        ExperimentId::Rewind => OF_REWIND_LIFE,
        ExperimentId::Wander => OF_WANDERING_MEMORY,
    }
}

impl Object {
    pub fn clip(&self, experiment: ExperimentId) -> Result<Clip> {
        let compositions: Vec<_> = experiment.description().compositions.iter().collect();
        let composition = |id| Configuration::of_composition(experiment, typed::choice(id, &compositions, |it| it.id)?);
        match self.source {
            Source::Clip(text) => clip::read(text),
            Source::Pattern(rle, id) => Clip::of_pattern(Pattern::read_saved(rle, false)?, composition(id)?.rules, 0),
            Source::Start(id) => {
                let world = composition(PLAIN_LIFE)?.with_typed(Key::Start, id)?.build()?;
                let whole = Region::whole(world.field());
                world.copy(world.copy(whole)?.occupied_region().unwrap_or(whole))
            }
            Source::Abreast(count, heading) => abreast(count, heading),
        }
    }
}

/// A column of new travelers.
fn abreast(count: u32, heading: Direction) -> Result<Clip> {
    let traveler = Entity {
        origin: Origin { generation: 0, position: (0, 0) },
        alive: true,
        age: 0,
        history: 0,
        compass: heading,
        clockwise: true,
        heading: Some(heading),
        latched: false,
        action: Action::None,
        cause: None,
    };
    let mut engine = Wander::new(Field { width: 8, height: 8, topology: Topology::Bounded }, 0, Default::default())?;
    engine.paste_entities(&(0..count).map(|y| ((0, y), traveler)).collect::<Vec<_>>())?;
    World::Wander(engine.into()).copy(Region { x: 0, y: 0, width: 1, height: count })
}
