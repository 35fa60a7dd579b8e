//! One grid as a picture for a layout program. Such programs ignore style sheets, so every
//! element carries its own attributes.

use quick_xml::escape::escape;

use super::Printed;
use super::drawing::{
    Anchor, Drawing, Grey, Heading, MILLIMETRE, Mark, Outline, Point, SOFT, Type,
};
use super::font::Weight;
use super::grid::{self, Frame};
use super::legibility::Legibility;

/// The side of a 9×9, and of any smaller grid.
const SIDE: f32 = 90.0 * MILLIMETRE;

/// The puzzle or its solution, under `title` if there is one.
pub fn picture(printed: &Printed, title: Option<&str>, is_solved: bool) -> String {
    let side = SIDE * printed.size().max(9) as f32 / 9.0;
    // The reader's typeface may be wider than the one that is measured.
    let heading = Heading::fit(title.unwrap_or_default(), side * 0.92, 14.0, Legibility::HOME);
    let top = heading.height() + if heading.lines.is_empty() { 0.0 } else { 5.0 };
    let mut drawing = Drawing::default();
    drawing.paragraph(&heading.lines, (side / 2.0, 0.0), heading.style);
    let frame = Frame { corner: (0.0, top), side };
    grid::draw(&mut drawing, frame, &printed.picture(is_solved), Legibility::HOME);
    // Shading and walls speak for themselves, but a line or a dot could mean anything.
    let rules = Some(printed.rules()).filter(|rules| rules.len() > 1 && !is_solved);
    let style = Type::regular(7.5, SOFT);
    let lines = style.wrap_all(&rules.unwrap_or_default(), side * 0.92);
    drawing.paragraph(&lines, (side / 2.0, top + side + 4.0), style);

    let below = if lines.is_empty() { 0.0 } else { 6.0 + lines.len() as f32 * style.leading() };
    let height = top + side + below;
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
        <svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}mm\" height=\"{:.2}mm\" \
        viewBox=\"0 0 {side:.2} {height:.2}\" role=\"img\" \
        font-family=\"'Noto Sans', Helvetica, Arial, sans-serif\">\n\
        <title>{}</title>\n<desc>{}{}</desc>\n\
        <rect width=\"{side:.2}\" height=\"{height:.2}\" fill=\"#fff\"/>\n{}</svg>\n",
        side / MILLIMETRE,
        height / MILLIMETRE,
        escape(title.or(printed.title.as_deref()).unwrap_or("Sudoku")),
        printed.level.map(|level| format!("Level: {level}. ")).unwrap_or_default(),
        printed.puzzle,
        drawing.marks.iter().map(element).collect::<String>(),
    )
}

fn colour(grey: Grey) -> String {
    format!("#{grey:02x}{grey:02x}{grey:02x}")
}

fn lines(ends: &[(Point, Point)], width: f32, grey: Grey, manner: &str) -> String {
    let line = |((x1, y1), (x2, y2)): &_| format!("M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}");
    format!(
        "<path fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.2}\" {manner} d=\"{}\"/>\n",
        colour(grey),
        ends.iter().map(line).collect::<String>(),
    )
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Squares { corners, side, grey } => {
            let square = |(x, y): &_| format!("M{x:.2} {y:.2}h{side:.2}v{side:.2}h-{side:.2}z");
            let path: String = corners.iter().map(square).collect();
            format!("<path fill=\"{}\" d=\"{path}\"/>\n", colour(*grey))
        }
        Mark::Lines { ends, width, grey } => {
            lines(ends, *width, *grey, "stroke-linecap=\"square\"")
        }
        Mark::Dashes { ends, width, grey, dash } => {
            lines(ends, *width, *grey, &format!("stroke-dasharray=\"{dash:.2}\""))
        }
        Mark::Figure { outline, fill, pen } => {
            let listed = |points: &[Point]| {
                Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.2},{y:.2}"))).join(" ")
            };
            let figure = match outline {
                Outline::Circle((x, y), r) => {
                    format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{r:.2}\"")
                }
                Outline::Closed(points) => format!("polygon points=\"{}\"", listed(points)),
                Outline::Open(points) => format!("polyline points=\"{}\"", listed(points)),
            };
            let pen = pen.map(|(width, grey)| {
                format!(
                    " stroke=\"{}\" stroke-width=\"{width:.2}\" stroke-linecap=\"round\" \
                    stroke-linejoin=\"round\"",
                    colour(grey)
                )
            });
            let fill = fill.map_or("none".to_owned(), colour);
            format!("<{figure} fill=\"{fill}\"{}/>\n", pen.unwrap_or_default())
        }
        Mark::Turned { mark, about: (x, y), degrees } => {
            format!("<g transform=\"rotate({degrees:.1} {x:.2} {y:.2})\">{}</g>\n", element(mark))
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
