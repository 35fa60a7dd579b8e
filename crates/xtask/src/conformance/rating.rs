use anyhow::{Context, Result};
use ninefold::Difficulty;
use ninefold::internal::RateReport;

use super::Report;
use crate::data::Data;

/// A check on ER, EP and ED, given their differences from the reference in tenths.
type Check = (&'static str, fn([u16; 3]) -> bool, f64);

const ALL_EXACT: fn([u16; 3]) -> bool = |off| off == [0; 3];
const EXACT: fn([u16; 3]) -> bool = |[er, ..]| er == 0;
const NEAR: fn([u16; 3]) -> bool = |[er, ..]| er <= 2;

const FILES: &[(&str, usize, &[Check])] = &[
    ("random", usize::MAX, &[("ER, EP and ED exact", ALL_EXACT, 99.5)]),
    ("every-rating", usize::MAX, &[("ER exact", EXACT, 97.0)]),
    ("patterns-game", usize::MAX, &[("ER exact", EXACT, 85.0), ("ER within 0.2", NEAR, 97.0)]),
    ("hardest", 40, &[("ER within 0.2", NEAR, 90.0)]),
];

/// The lists name a forcing chain by its finder, whatever its cases are.
fn finder(name: &str) -> String {
    match name.split_once(" Forcing Chains") {
        Some(("Cell" | "Region", "")) => "Multiple Forcing Chains".to_owned(),
        Some(("Nishio", _)) | None => name.to_owned(),
        Some((_, nesting @ ("" | " (+)"))) => format!("Dynamic Forcing Chains{nesting}"),
        Some((_, nesting)) => format!("Nested Forcing Chains{nesting}"),
    }
}

pub fn ratings(data: &Data, report: &mut Report) -> Result<()> {
    for &(name, most, checks) in FILES {
        let (mut differences, mut names) = (Vec::new(), Vec::new());
        for case in data.cases(&format!("rated/{name}.txt"))?.iter().take(most) {
            let listed =
                case.words.get(1).and_then(|word| word.strip_prefix("ED=")).context("no rating")?;
            let theirs =
                listed.split('/').map(str::parse).collect::<Result<Vec<Difficulty>, _>>()?;
            let rating = case.position.puzzle().rate()?;
            let mut ours = [rating.er(), rating.ep(), rating.ed()].map(Difficulty::tenths);
            ours.iter_mut()
                .zip(theirs)
                .for_each(|(ours, theirs)| *ours = ours.abs_diff(theirs.tenths()));
            if ours != [0; 3] {
                eprintln!("{} is listed as ED={listed}, rated {rating}", case.words[0]);
            }
            differences.push(ours);
            if let [_, _, listed @ ..] = &case.words[..]
                && !listed.is_empty()
            {
                let named = RateReport::named(case.position.puzzle(), rating, &[]).se_name;
                let (listed, named) = (listed.join(" "), finder(&named.unwrap_or_default()));
                if listed != named {
                    eprintln!("{} is listed with {listed}, named {named}", case.words[0]);
                }
                names.push(listed == named);
            }
        }
        if !names.is_empty() {
            report.share(&format!("`rated/{name}.txt`: the hardest step's name"), names, 85.0);
        }
        for &(what, check, target) in checks {
            report.share(
                &format!("`rated/{name}.txt`: {what}"),
                differences.iter().copied().map(check),
                target,
            );
        }
    }
    Ok(())
}
