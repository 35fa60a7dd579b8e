use anyhow::{Context, Result};
use clap::Args;
use ninefold::internal::{Lesson, Picture, Scene, other_technique_names, quote, technique_names};
use ninefold::{Family, Technique, TechniqueSet};

use crate::output::prose::Prose;
use crate::output::{Status, Style, board, print};

#[derive(Args, Debug)]
pub struct Techniques {
    /// The technique to be taught, or a family to describe, by its id or another common name
    #[arg(value_parser = technique_list)]
    id: Option<TechniqueSet>,
}

impl Techniques {
    pub fn run(self) -> Result<Status> {
        let style = Style::detect();
        let text = match self.id.map(|chosen| Vec::from_iter(chosen.iter())).as_deref() {
            None => list(style),
            Some(&[technique]) => teach(style, technique)?,
            Some(several) => describe(style, several),
        };
        print(text).map(|()| Status::Handled)
    }
}

/// Reads techniques and families, parted by commas.
pub(super) fn technique_list(list: &str) -> Result<TechniqueSet, String> {
    let part = |name: &str| {
        name.parse::<TechniqueSet>().map_err(|error| match nearest(name) {
            Some(nearest) => format!("{error}; did you mean {nearest}?"),
            None => format!("{error}; `ninefold techniques` lists them"),
        })
    };
    list.split(',').map(part).collect()
}

/// Reads the name of one technique.
pub fn technique(name: &str) -> Result<Technique, String> {
    match &Vec::from_iter(technique_list(name)?.iter())[..] {
        &[technique] => Ok(technique),
        several => Err(format!(
            "{} stands for several techniques; choose {}",
            quote(name),
            ninefold::internal::list(several, "or")
        )),
    }
}

/// The known name that is most like this one, unless none is much like it.
fn nearest(name: &str) -> Option<String> {
    const LEAST_LIKENESS: f64 = 0.6;
    let spelled = |name: &str| name.trim().to_lowercase().replace(' ', "-");
    let wanted = spelled(name);
    let scored = technique_names().into_iter().map(|(known, _)| {
        let known = spelled(known);
        // The start of a name is as good a lead as a near miss.
        let is_begun = wanted.len() > 3 && known.starts_with(&wanted);
        let likeness = strsim::normalized_damerau_levenshtein(&wanted, &known);
        (if is_begun { likeness.max(LEAST_LIKENESS) } else { likeness }, known)
    });
    let close = scored.filter(|(likeness, _)| *likeness >= LEAST_LIKENESS);
    close.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, known)| known)
}

fn list(style: Style) -> String {
    let mut text = String::new();
    for &family in Family::ALL {
        text += &format!("{} ({family})\n", style.bold(family.name()));
        for technique in TechniqueSet::from(family).iter() {
            text += &format!("  {technique:<21}{}\n", technique.name());
        }
    }
    text + "\nninefold techniques ID teaches one. --only and --without take these ids, and the families'.\n"
}

/// Its names and its lesson's paragraph.
fn introduce(style: Style, technique: Technique) -> String {
    let others = other_technique_names().filter(|&(_, named)| named == technique.into());
    let others = match Vec::from_iter(others.map(|(name, _)| name)).join(", ") {
        none if none.is_empty() => none,
        names => style.paragraph("Also: ", &names),
    };
    format!(
        "{} ({technique}, family {})\n{others}\n{}\n",
        style.bold(technique.name()),
        technique.family(),
        style.paragraph("", Lesson::paragraph(technique).unwrap_or_default()),
    )
}

fn describe(style: Style, techniques: &[Technique]) -> String {
    let each: String = techniques.iter().map(|&technique| introduce(style, technique)).collect();
    each + "ninefold techniques ID adds a worked example.\n"
}

fn teach(style: Style, technique: Technique) -> Result<String> {
    let Lesson { position, step, .. } =
        Lesson::of(technique).context("this technique has no lesson")?;
    let scene = Scene::of(&step, &position);
    Ok(format!(
        "{}{}\n{}",
        introduce(style, technique),
        board::draw(style, &Picture::of_scene(&position, &scene)),
        Prose { style, in_full: true }.scene("", &scene),
    ))
}
