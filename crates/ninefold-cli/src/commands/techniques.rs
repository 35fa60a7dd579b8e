use anyhow::{Context, Result};
use clap::Args;
use ninefold::internal::{Lesson, Picture, Scene};
use ninefold::{Family, Technique, TechniqueSet};

use crate::output::prose::Prose;
use crate::output::{Status, Style, board, print};

#[derive(Args, Debug)]
pub struct Techniques {
    /// The technique to be taught, or a family to list
    #[arg(value_parser = super::technique_list)]
    id: Option<TechniqueSet>,
}

impl Techniques {
    pub fn run(self) -> Result<Status> {
        let (style, chosen) = (Style::detect(), self.id.unwrap_or(TechniqueSet::ALL));
        let text = match Vec::from_iter(chosen.iter())[..] {
            [technique] => teach(style, technique)?,
            _ => list(style, chosen),
        };
        print(text).map(|()| Status::Handled)
    }
}

fn list(style: Style, chosen: TechniqueSet) -> String {
    let mut text = String::new();
    for &family in Family::ALL {
        let members = chosen.iter().filter(|technique| technique.family() == family);
        let rows: String =
            members.map(|technique| format!("  {technique:<21}{}\n", technique.name())).collect();
        if !rows.is_empty() {
            text += &format!("{} ({family})\n{rows}", style.bold(family.name()));
        }
    }
    text + "\nninefold techniques ID teaches one. --only and --without take these ids, and the families'.\n"
}

fn teach(style: Style, technique: Technique) -> Result<String> {
    let Lesson { text, position, step } =
        Lesson::of(technique).context("this technique has no lesson")?;
    let scene = Scene::of(&step, &position);
    Ok(format!(
        "{} ({technique}, family {})\n\n{}\n{}\n{}",
        style.bold(technique.name()),
        technique.family(),
        style.paragraph("", text),
        board::draw(style, &Picture::of_scene(&position, &scene)),
        Prose { style, in_full: false }.scene("", &scene),
    ))
}
