//! One grid as a picture for a layout program. Such programs ignore style sheets, so every
//! element carries its own attributes.

use quick_xml::escape::escape;

use super::Printed;
use super::drawing::{Anchor, Drawing, Grey, Heading, MILLIMETRE, Mark};
use super::font::Weight;
use super::grid::{self, Frame};

const SIDE: f32 = 90.0 * MILLIMETRE;

/// The puzzle or its solution, under `title` if there is one.
pub fn picture(printed: &Printed, title: Option<&str>, is_solved: bool) -> String {
    // The reader's typeface may be wider than the one that is measured.
    let heading = Heading::fit(title.unwrap_or_default(), SIDE * 0.92, 14.0);
    let top = heading.height() + if heading.lines.is_empty() { 0.0 } else { 5.0 };
    let mut drawing = Drawing::default();
    drawing.paragraph(&heading.lines, (SIDE / 2.0, 0.0), heading.style);
    let frame = Frame { corner: (0.0, top), side: SIDE };
    grid::draw(&mut drawing, frame, &printed.picture(is_solved));

    let height = top + SIDE;
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
        <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}mm\" height=\"{:.2}mm\" \
        viewBox=\"0 0 {SIDE:.2} {height:.2}\" role=\"img\" \
        font-family=\"'Noto Sans', Helvetica, Arial, sans-serif\">\n\
        <title>{}</title>\n<desc>Level: {}. {}</desc>\n\
        <rect width=\"{SIDE:.2}\" height=\"{height:.2}\" fill=\"#fff\"/>\n{}</svg>\n",
        SIDE / MILLIMETRE,
        height / MILLIMETRE,
        escape(title.or(printed.title.as_deref()).unwrap_or("Sudoku")),
        printed.level,
        printed.puzzle,
        drawing.marks.iter().map(element).collect::<String>(),
    )
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Squares { corners, side, grey } => {
            let square = |(x, y): &_| format!("M{x:.2} {y:.2}h{side:.2}v{side:.2}h-{side:.2}z");
            let path: String = corners.iter().map(square).collect();
            format!("<path fill=\"{}\" d=\"{path}\"/>\n", colour(*grey))
        }
        Mark::Lines { ends, width, grey } => {
            let line = |((x1, y1), (x2, y2)): &_| format!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
            format!(
                "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" \
                stroke-linecap=\"square\" d=\"{}\"/>\n",
                colour(*grey),
                ends.iter().map(line).collect::<String>(),
            )
        }
        Mark::Text { text, at: (x, y), anchor, style } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let weight = if style.weight == Weight::Bold { " font-weight=\"bold\"" } else { "" };
            format!(
                "<text x=\"{x:.2}\" y=\"{y:.2}\" text-anchor=\"{anchor}\" font-size=\"{:.2}\"\
                {weight} fill=\"{}\">{}</text>\n",
                style.size,
                colour(style.grey),
                escape(text),
            )
        }
    }
}
