//! What a session's canvas shows: no flashes, and no lost cells.

use pastlife_session::{Command, Next};

use super::desk::*;
use super::*;

#[test]
fn a_strobing_rule_shows_under_three_pictures_a_second_and_ends_on_the_right_one() {
    let mut desk =
        Desk::new(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "life": "B0/S", "reverse": [] } }));
    desk.send(Command::SetSpeed { stop: 6.0 });
    desk.send(Command::Play);
    assert!((5..=15).contains(&(0..300).filter(|_| desk.frame().drawn).count()));
    for _ in 0..2 {
        desk.send(step(1.0));
        while desk.frame().next != Next::Rest {}
        assert_eq!(desk.session.canvas().bytes()[1] > 200, desk.stat("alive") > 0);
    }
}

#[test]
fn a_field_that_pulses_without_birth_on_zero_does_not_flash_either() {
    let mut desk = Desk::new(json!({ "experiment": 15, "start": { "id": "empty" }, "rules": { "reverse": [0] } }));
    desk.send(Command::Play);
    let is_bright = |_| {
        desk.frame();
        desk.session.canvas().bytes()[1] > 200
    };
    let seen: Vec<bool> = (0..300).map(is_bright).collect();
    assert!(
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count() <= 15 && desk.session.timeline().generation() > 90
    );
}

#[test]
fn a_lone_cell_shows_wherever_it_is_on_a_field_larger_than_the_screen() {
    for (x, y) in [(0, 0), (1, 2), (1000, 1001), (1003, 702), (2047, 2047)] {
        let mut field = empty(2048);
        field["replay"] =
            json!({ "step": 0, "edits": [{ "step": 0, "paint": "alive", "cells": format!("{x},{y},1") }] });
        let desk = Desk::new(field);
        let pixels = desk.session.canvas().bytes().chunks(4).enumerate();
        let lit: Vec<usize> = pixels.filter(|(_, pixel)| pixel[1] > 200).map(|(place, _)| place).collect();
        let along = |cell: usize| (2 * cell + 1) * 400 / 4096;
        assert_eq!(lit, [along(y) * 400 + along(x)]);
    }
}

#[test]
fn specks_do_not_flood_a_thin_field() {
    let field = json!({ "width": 4096, "height": 64 });
    let desk = Desk::new(json!({ "experiment": 15, "field": field, "start": { "densityPercent": 1 } }));
    let count = |test: fn(&&[u8]) -> bool| desk.session.canvas().bytes().chunks(4).filter(test).count();
    assert!(count(|pixel| pixel[3] == 255 && pixel[1] > 50) * 20 < count(|pixel| pixel[3] == 255));
}
