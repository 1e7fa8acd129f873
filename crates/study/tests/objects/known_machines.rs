//! Guns and puffers of plain Life, as the literature has them.

/// Name, period, the gliders of one period, and RLE.
pub const GUNS: [(&str, u32, u32, &str); 10] = [
    (
        "Period-22 gun",
        22,
        1,
        "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2o14bobo$35bo7bo$43b2o\
         2$2o$bo$bobo13b3o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4bo6b2obo$6bo3bo8bo3b2o$7b3o13bobo$25bo$25b2o!",
    ),
    (
        "Gosper glider gun",
        30,
        1,
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
    (
        "Period-45 gun",
        45,
        1,
        "15bo2bo2bo$15b7o2$15b7o$15bo2bo2bo6$16bo2bo$12b2o2bo2bo$12b2o2bo2bo7b2o$27b2o4b2o3bo2bo3b2o$33b5o4b5o$33b\
         2o3bo2bo3b2o$27b3o2$2ob2o$bobo23b3o$bobo6b3o$2ob2o29bobo$bobo31b2o$bobo6b3o22bo$2ob2o2$11b2o$11b2o7bo2bo2\
         b2o$20bo2bo2b2o$20bo2bo3$47bo$45bobo$46b2o$18bo2bo2bo$18b7o2$18b7o$18bo2bo2bo!",
    ),
    (
        "New gun",
        46,
        1,
        "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$1\
         3b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
    ),
    (
        "Bi-gun",
        46,
        2,
        "11bo$10b2o$9b2o$10b2o2b2o$38bo$38b2o8b2o$39b2o7b2o$10b2o2b2o18b2o2b2o$2o7b2o$2o8b2o$11bo$34b2o2b2o$39b2o$\
         38b2o$38bo!",
    ),
    (
        "AK-94",
        94,
        1,
        "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5b3o26bob2o$8bo22b2obo\
         2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo11bo3bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2\
         bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$13b2o7bo!",
    ),
    (
        "B-52 bomber",
        104,
        2,
        "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23b2o7b2o$o2bo17b2o5bo$\
         b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18b\
         o$18bo16bo2bo$36b2o!",
    ),
    (
        "Simkin glider gun",
        120,
        1,
        "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!",
    ),
    (
        "Period-184 gun",
        184,
        2,
        "19bo$17b3o$16bo$16b2o$30bo$28b3o$27bo$27b2o5$20b2o$19bobo$19bo$19b2obo$2b2o17b2o$bobo$bo$2o8$6b2o$5bobo$5\
         bo$4b2o!",
    ),
    (
        "Period-246 gun",
        246,
        1,
        "34bo$34b3o$32b2o3bo$31bobob2obo$30bo2bo2bobo$36bob2o$34bobo$32bobobo$33b2ob2o2$2o$bo$bobo17b2o$2b2o18bo18\
         b2o$20bobo18bo$20b2o17bobo$39b2o7$29b2o$23bo5b2o$17b2ob3o$17bo2b4o$17bob2o3$5bo$4bob4o$3bobob3o$2bobo$3bo\
         $3b2o$3b2o$3b2o!",
    ),
];

/// Name, period, the longer and shorter way that it moves in one period, and the RLE of it or of what becomes it.
pub const PUFFERS: [(&str, u32, [i32; 2], &str); 10] = [
    ("Blinker puffer 1", 8, [4, 0], "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!"),
    (
        "Backrake 1",
        8,
        [4, 0],
        "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$o4bo3bo2bobo2bo3bo4bo\
         $12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$12bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bob\
         o!",
    ),
    (
        "Bi-block puffer",
        8,
        [4, 0],
        "11bobo12b2o$10bo2bo10bo4bo$9b2o7bo4bo$8bo6b2obo4bo5bo$7b6o2bo7b6o$4b2o7bo3b4o$3bo3b3obo4bo$2bo3bo3b2obo2b\
         2obo2bo$2bo5b2o3bo5bo$2b3o3b4obo7bob2o$11bo9bo2bo6bo$2b3o6bobo7bo2bo4bobo$bo5bo5bo8b2o6b2o5bo2b2o2b2o2b2o\
         2b2o2b2o$o3b2obo3b2o23b2o2b2o2b2o2b2o2b2o2b2o$o3bo6b3o$o3b2obo3b2o23b2o2b2o2b2o2b2o2b2o2b2o$bo5bo5bo8b2o6\
         b2o5bo2b2o2b2o2b2o2b2o2b2o$2b3o6bobo7bo2bo4bobo$11bo9bo2bo6bo$2b3o3b4obo7bob2o$2bo5b2o3bo5bo$2bo3bo3b2obo\
         2b2obo2bo$3bo3b3obo4bo$4b2o7bo3b4o$7b6o2bo7b6o$8bo6b2obo4bo5bo$9b2o7bo4bo$10bo2bo10bo4bo$11bobo12b2o!",
    ),
    (
        "Pufferfish",
        12,
        [6, 0],
        "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo\
         !",
    ),
    (
        "Space rake",
        20,
        [10, 0],
        "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4\
         o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
    ),
    (
        "Glider train",
        64,
        [32, 0],
        "30bo$31bo$25bo5bo$4bo21b6o5b6o$5bo30bo5bo$o4bo36bo$b5o30bo4bo$38b2o2$37bo$36bo$35b2o3b2o$35bobo3b2o$36bo3\
         b2o$40bo2$40bo$36bo3b2o$35bobo3b2o$35b2o3b2o$36bo$37bo2$38b2o$b5o30bo4bo$o4bo36bo$5bo30bo5bo$4bo21b6o5b6o\
         $25bo5bo$31bo$30bo!",
    ),
    (
        "Frothing puffer",
        78,
        [39, 0],
        "7bo17bo$6b3o15b3o$5b2o4b3o5b3o4b2o$3b2obo2b3o2bo3bo2b3o2bob2o$4bobo2bobo3bobo3bobo2bobo$b2obobobobo4bobo4\
         bobobobob2o$b2o3bobo4bo5bo4bobo3b2o$b3obo3bo4bobobo4bo3bob3o$2o9b2obobobob2o9b2o$12bo7bo$9b2obo7bob2o$10b\
         o11bo$7b2obo11bob2o$7b2o15b2o$7bobobob3ob3obobobo$6b2o3bo3bobo3bo3b2o$6bo2bo3bobobobo3bo2bo$9b2o4bobo4b2o\
         $5b2o4bo3bobo3bo4b2o$9bob2obo3bob2obo$10bobobobobobobo$12bo2bobo2bo$11bobo5bobo!",
    ),
    (
        "Puffer 1",
        128,
        [64, 0],
        "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b2o2bo$2bo3b2o11b2o3bo\
         !",
    ),
    ("Block-laying switch engine", 288, [24, 24], "6bo$4bob2o$4bobo$4bo$2bo$obo!"),
    ("Glider-producing switch engine", 384, [32, 32], "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo!"),
];
