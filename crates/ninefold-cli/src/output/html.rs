//! An explanation as one self-contained page.

use ninefold::internal::{Picture, ProofLine, Role, Scene, counted, drawings, svg};
use ninefold::{Details, Explanation, Family, Position, Step};
use quick_xml::escape::escape;

use super::{numerals, paragraphs};

pub fn opening() -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
        <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
        <title>A Sudoku, step by step</title>\n<style>\n{}{}</style>\n<main>\n",
        include_str!("page.css"),
        svg::STYLE,
    )
}

pub const CLOSING: &str = "</main>\n</html>\n";

const KEY: &str = "<ul class=\"key\"><li class=\"mark base\">the pattern<li class=\"mark fin\">key candidates: fins, extras, a wing’s tips\
    <li class=\"mark on\">taken as true, or placed<li class=\"mark off\">taken as false<li class=\"mark removed\">removed</ul>";

/// A longer statement of the puzzle is folded away.
const LONGEST_LINE: usize = 200;

/// A picture, and the words beside it.
type Section = (Picture, String);

pub fn walk_through(title: &str, details: &Details, explanation: &Explanation) -> String {
    let (start, end, steps) =
        (explanation.start(), explanation.end(), Vec::from_iter(explanation.walk()));
    let is_single = |(_, step): &(Position, &Step)| step.technique().family() == Family::Singles;
    let summary = format!(
        "{}, {} of them other than singles.",
        counted(steps.len(), "step"),
        steps.iter().filter(|step| !is_single(step)).count()
    );
    let section = |(mut picture, words): Section| {
        drawings(details).into_iter().for_each(|drawings| picture.add_drawings(drawings));
        let class = if picture.size > 9 { " class=\"large\"" } else { "" };
        format!("<section{class}>{}<div>{words}</div></section>\n", svg::markup(&picture))
    };
    let opening = Picture::of_digits(start);
    let mut in_force = if start.layout().is_classic() { Vec::new() } else { opening.rules(true) };
    in_force.extend(numerals::key(opening.size));
    let rules = in_force.iter().map(String::as_str).chain(paragraphs(details.rule_text.as_deref()));
    let rules: String = rules.map(|text| format!("<p>{}</p>", escape(text))).collect();
    let stated = match start.puzzle().to_string() {
        line if line.len() <= LONGEST_LINE => format!("<p><code>{line}</code></p>"),
        line => {
            format!("<details><summary>The puzzle as text</summary><code>{line}</code></details>")
        }
    };
    let about = format!(
        "{rules}<p>{summary} Each has passed a proof checker.</p><p>r4c3 means row 4, column 3. In a chain, a solid arrow says \
        “if not this, then that”, and a dashed one “if this, then not that”.</p>{KEY}{stated}"
    );
    let mut page = format!("<h1>{}</h1>\n{}", escape(title), section((opening, about)));
    let mut number = 1;
    // A picture shows a few singles at once.
    let few = if start.layout().size() > 9 { 16 } else { 8 };
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)).flat_map(|run| run.chunks(few)) {
        page += &section(match is_single(&run[0]) {
            true => singles(number, run),
            false => step(number, &run[0].0, run[0].1),
        });
        number += run.len();
    }
    let verdict =
        if explanation.is_solved() { "Solved" } else { "The techniques allowed run out here" };
    page + &section((Picture::of_candidates(end), format!("<h2>{verdict}</h2>")))
}

fn singles(first: usize, run: &[(Position, &Step)]) -> Section {
    let (mut after, mut items) = (run[0].0.clone(), String::new());
    for (position, step) in run {
        let scene = Scene::of(step, position);
        items += &format!("<li><b>{}.</b> {}", escape(&scene.title), escape(&scene.text));
        after.apply(step);
    }
    let mut picture = Picture::of_digits(&after);
    picture.fill(Role::Pattern, run[0].0.empty_cells() - after.empty_cells());
    (
        picture,
        format!("<h2>{}</h2><ol start=\"{first}\">{items}</ol>", counted(run.len(), "single")),
    )
}

fn step(number: usize, position: &Position, step: &Step) -> Section {
    let scene = Scene::of(step, position);
    let mut words =
        format!("<h2>{number}. {}</h2><p>{}</p>", escape(&scene.title), escape(&scene.text));
    words.extend(
        scene.notation.as_ref().map(|notation| format!("<p><code>{}</code></p>", escape(notation))),
    );
    if scene.is_long() {
        let (count, lines) = (counted(scene.lines.len(), "line"), proof(&scene.lines));
        words +=
            &format!("<details><summary>The whole proof, in {count}</summary>{lines}</details>");
    } else if !scene.lines.is_empty() {
        words += &proof(&scene.lines);
    }
    (Picture::of_scene(position, &scene), words)
}

/// Numbered lines, with each nested proof folded under the line that it proves.
fn proof(mut lines: &[ProofLine]) -> String {
    let mut items = String::new();
    while let [line, rest @ ..] = lines {
        let nested;
        (nested, lines) = rest.split_at(rest.iter().take_while(|it| it.depth > line.depth).count());
        let words = format!("<b>{}.</b> {}", line.number, escape(&line.text));
        items += &match nested {
            [] => format!("<li>{words}"),
            _ => format!("<li><details><summary>{words}</summary>{}</details>", proof(nested)),
        };
    }
    format!("<ol class=\"proof\">{items}</ol>")
}
