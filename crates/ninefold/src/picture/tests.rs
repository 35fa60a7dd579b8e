use super::*;

/// Crowded grids: of cages and dots, of lines, and of clues in the margin.
const SAMPLES: [&str; 3] = [
    "rules=anti-knight,rising-diagonal cage=r1c1r1c2r2c1:12,r1c3r2c3r2c2r3c2:20,r1c4r1c5,r1c1r2c1:5,r3c4r1c7:9 \
     thermo=r4c1-r4c3r5c4 slow-thermo=r6c1-r6c3 arrow=r7c1/r7c1-r9c3,r8c5r8c6/r8c6r7c7r7c8r8c9 \
     white-dot=r4c5r4c6,r5c5r5c6:3 black-dot=r4c6r5c6,r5c7r6c7:3 xv=r2c8r2c9:10,r3c8r4c8:5 \
     odd=r9c8 even=r9c9 quadruple=r2c5r2c6r3c5r3c6:1:2:3,r5c8r5c9r6c8r6c9:7",
    "whispers=r1c1-r1c3r2c4,r9c1-r9c3:4 renban=r2c1-r2c3r3c3 palindrome=r3c1r4c2r4c3r5c4 \
     between=r5c1-r8c1 double-arrow=r6c2-r6c4r7c5 region-sum=r1c5-r1c8 zipper=r2c5-r2c9 \
     nabner=r3c5-r3c7 entropic=r4c5-r4c9 modular=r4c7r4c8r5c8r6c8 minimum=r8c4 maximum=r8c7,r8c8",
    "sandwich=r1c1-r1c9:12,r1c3-r9c3:0 x-sum=r1c3-r9c3:20,r5c9-r5c1:15 skyscraper=r9c5-r1c5:3 \
     little-killer=r1c6-r4c9:20,r3c1-r1c3:12,r9c9:4,r1c1-r9c9:40 clone=r2c2r2c3/r5c2r5c3,r7c1r8c1/r7c4r7c3 \
     extra-region=r4c5-r4c7r5c7 column-indexer=r8c7r9c7 row-indexer=r8c7r8c8",
];

fn position(constraints: &str) -> Position {
    format!("{} {constraints}", ".".repeat(81)).parse().unwrap()
}

fn texts(picture: &Picture, role: Role) -> Vec<&str> {
    let shapes = picture.shapes.iter().filter(|shape| shape.role == role);
    shapes
        .filter_map(|it| if let Form::Text(.., text) = &it.form { Some(&**text) } else { None })
        .collect()
}

#[test]
fn notes_keep_clear_of_clues() {
    for sample in SAMPLES {
        let picture = Picture::of_candidates(&position(sample));
        let clues = picture.shapes.iter().filter(|shape| shape.role.is_clue());
        for clue in clues.filter_map(|shape| Area::of(&shape.form)) {
            for shape in &picture.shapes {
                let Form::Digit(note, at, size) = shape.form else { continue };
                let written = Area::of(&Form::Text(at, 0.9 * size, "8".into())).unwrap();
                assert!(!written.meets(clue), "{note} in {sample}");
            }
        }
    }
}

#[test]
fn lines_are_tagged_only_where_kinds_could_be_confused() {
    let alone = Picture::new(position("renban=r1c1-r1c3").layout());
    assert!(texts(&alone, Role::Tag).is_empty());
    let mixed = Picture::new(position("renban=r1c1-r1c3 whispers=r2c1-r2c3:4").layout());
    assert_eq!(texts(&mixed, Role::Tag), ["W4", "R"]);
    assert!(mixed.legend[1].text(true).starts_with("Pink, marked R: A renban line"));
    assert!(mixed.legend[1].text(false).starts_with("Marked R: A renban line"));
}

#[test]
fn the_pieces_of_a_scattered_cage_share_a_letter() {
    let picture = Picture::new(position("cage=r1c1r1c2:3,r3c3r5c5:9").layout());
    assert_eq!(texts(&picture, Role::Clue), ["3", "9a", "a"]);
}

#[test]
fn the_cages_of_a_box_have_different_letters() {
    let generator = crate::Generator::new(3).variant(16, "killer".parse().unwrap());
    let puzzle = generator.level(crate::Level::Easy).puzzle(0).unwrap();
    let (layout, signs) = (puzzle.layout(), Picture::new(puzzle.layout()).signs());
    let letter_in = |block| {
        let within = signs.cages.iter().filter(|cage| cage.0.intersects(layout.cells_of(block)));
        Vec::from_iter(within.map(|cage| signs[cage.0.first().unwrap()].letter.unwrap()))
    };
    for letters in (layout.houses() & crate::HouseSet::BLOCKS).iter().map(letter_in) {
        assert_eq!(std::collections::BTreeSet::from_iter(&letters).len(), letters.len());
    }
}

#[test]
fn only_clues_outside_the_grid_need_a_margin() {
    let margin = |constraints| Picture::of_candidates(&position(constraints)).margin;
    assert_eq!([SAMPLES[0], SAMPLES[1]].map(margin), [Margin::default(); 2]);
    let one = margin("sandwich=r1c3-r9c3:5");
    assert!(one.before > 0.6 && one.after == 0.0, "{one:?}");
    assert!(margin("sandwich=r1c3-r9c3:5 x-sum=r1c3-r9c3:20").before > one.before + 0.6);
    assert!(margin("skyscraper=r9c3-r1c3:2").after > 0.6);
}

#[test]
fn a_setters_drawings_are_painted_and_their_words_stay_text() {
    let mut picture = Picture::new(&Layout::classic());
    picture.add_drawings(&serde_json::json!({
        "cell colours": [{ "cells": ["R1C1", "R0C0", "R99C1"], "c": "#FFA0A0" }],
        "line": [{ "lines": [["R2C1", "R2C2"], ["R3C3"], 7], "outlineC": "\"><script>" }],
        "circle": [{ "cells": ["R4C4", "R4C5"], "baseC": "#000", "width": 1e300 }, { "cells": [] }],
        "text": [{ "cells": ["R0C5"], "value": "<b>\u{1b}", "angle": 90, "size": 0.5 }],
    }));
    let markup = svg::markup(&picture);
    assert_eq!(markup.matches(" drawn").count(), 4, "{markup}");
    assert!(markup.contains(r##"color="#ffa0a0""##) && markup.contains("rotate(90 450 -50)"));
    assert!(
        markup.contains("&lt;b&gt;") && !markup.contains("script") && !markup.contains('\u{1b}')
    );
    assert!(picture.margin.before > 0.5);
}

#[test]
fn signs_show_what_they_can_and_list_the_rest() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let signs = Picture::new(position(SAMPLES[0]).layout()).signs();
    assert_eq!((signs.cages.len(), signs[cell("r1c1")].sum), (3, Some(12)));
    let right = |name| signs[cell(name)].right.map(|sign| sign.symbol);
    assert_eq!(["r4c1", "r4c5", "r2c8"].map(right), ['→', '○', 'X'].map(Some));
    let listed: Vec<&str> =
        signs.listing.iter().filter(|it| !it.is_drawn).map(|it| it.text.as_str()).collect();
    for text in ["Cage 9 (b): r1c7, r3c4.", "White dot 3: r5c5, r5c6.", "Quadruple 1 2 3: r2c5"] {
        assert!(listed.iter().any(|it| it.starts_with(text)), "{text} in {listed:?}");
    }
    assert_eq!(signs[cell("r3c4")].labels, "b");

    let signs = Picture::new(position(SAMPLES[2]).layout()).signs();
    let clues = [(0, 3), (0, 0), (10, 5)].map(|(row, col)| signs.outside(row, col));
    assert_eq!(clues, ["0 X20", "40↘", "H3"]);
}

#[test]
fn odd_placings_are_drawn_within_bounds() {
    for constraints in [
        "renban=r1c1 thermo=r2c2 between=r3c3 palindrome=r4c4r4c4,r5c5r9c1",
        "between=r1c1r1c2r2c2r1c1 zipper=r1c1r1c2r2c2 arrow=r5c5,r7c1r9c9/r7c1-r7c4",
        "little-killer=r1c1:1,r1c9:2,r9c1:3,r9c9:4 x-sum=r1c1-r9c1:1,r1c1-r9c1:20,r1c1-r9c1:21",
        "cage=r1c1:1,r1c1r1c2:3,r1c1-r1c3:6,r1c1-r1c4:10,r1c1r2c2",
    ] {
        let picture = Picture::of_candidates(&position(constraints));
        for area in picture.shapes.iter().filter_map(|shape| Area::of(&shape.form)) {
            let Margin { before, after } = picture.margin;
            let is_inside = |at: f32| (-before - 0.05..9.05 + after).contains(&at);
            assert!(
                [area.left, area.top, area.right, area.bottom].into_iter().all(is_inside),
                "{area:?}"
            );
        }
        assert_eq!(picture.signs().listing.len(), picture.layout.constraints().len());
    }
}

#[test]
fn notes_stay_apart_and_in_their_cell_at_every_size() {
    for size in [4, 6, 8, 9, 10, 12, 14, 15, 16] {
        let layout = Layout::new(size, crate::Rules::CLASSIC).unwrap();
        let last = Cell::new(size, size).unwrap();
        for numerals in [Numerals::Letters, Numerals::Numbers] {
            let mut picture = Picture::new(&layout);
            for digit in layout.digits() {
                picture.note(Role::NOTE, Candidate::new(last, digit));
            }
            let picture = picture.spelled(numerals);
            let areas = Vec::from_iter(picture.shapes.iter().filter_map(|shape| {
                let Form::Digit(note, at, size) = shape.form else { return None };
                Area::of(&Form::Text(at, size, numerals.spell(note.digit)))
            }));
            assert_eq!(areas.len(), size);
            for (place, &area) in areas.iter().enumerate() {
                assert!(!areas[..place].iter().any(|other| other.meets(area)), "{size}: {area:?}");
                assert!(area.left.min(area.top) > size as f32 - 0.96, "{size}: {area:?}");
                assert!(area.right.max(area.bottom) < size as f32 - 0.04, "{size}: {area:?}");
            }
            let highest = numerals.spell(Digit::new(size).unwrap());
            let last = svg::elements(&picture).pop().unwrap().to_string();
            assert!(last.ends_with(&format!(">{highest}</text>")), "{last}");
        }
    }
}

#[test]
fn walls_follow_wide_and_tall_boxes() {
    let walls = |rules| {
        let picture = Picture::new(&Layout::new(12, rules).unwrap());
        let boxes = picture.shapes.iter().filter(|shape| shape.role == Role::Box);
        let across = boxes.flat_map(|it| it.form.lines()).filter(|[from, to]| from.1 == to.1);
        Vec::from_iter(across.map(|[from, to]| (from.1, to.0 - from.0)))
    };
    assert_eq!(walls(crate::Rules::CLASSIC), [0.0, 3.0, 6.0, 9.0, 12.0].map(|at| (at, 12.0)));
    assert_eq!(walls(crate::Rules::TALL_BOXES), [0.0, 4.0, 8.0, 12.0].map(|at| (at, 12.0)));
}
