use anyhow::{Context, Result};
use ninefold::{
    Candidate, Cell, Digit, Explainer, Family, LogicError, Position, Step, Technique, TechniqueSet,
};

use super::Report;
use crate::data::Data;

/// The first digits of HoDoKu's codes for each technique.
const CODES: &[(&str, &[&str])] = &[
    ("full-house", &["0000"]),
    ("hidden-single", &["0002"]),
    ("naked-single", &["0003"]),
    ("pointing", &["0100"]),
    ("claiming", &["0101"]),
    ("naked-pair", &["0200", "0110"]),
    ("naked-triple", &["0201", "0111"]),
    ("naked-quad", &["0202"]),
    ("hidden-pair", &["0210"]),
    ("hidden-triple", &["0211"]),
    ("hidden-quad", &["0212"]),
    ("x-wing", &["0300"]),
    ("swordfish", &["0301"]),
    ("jellyfish", &["0302"]),
    ("finned-fish", &["031", "032"]),
    ("complex-fish", &["033", "034", "0362"]),
    ("skyscraper", &["0400"]),
    ("two-string-kite", &["0401", "0404"]),
    ("empty-rectangle", &["0402", "0405"]),
    ("turbot-fish", &["0403"]),
    ("coloring", &["050"]),
    ("xy-wing", &["0800"]),
    ("xyz-wing", &["0801"]),
    ("w-wing", &["0803"]),
    ("unique-rectangle", &["0600", "0601", "0602", "0603", "0604", "0605"]),
    ("hidden-rectangle", &["0606"]),
    ("avoidable-rectangle", &["0607", "0608"]),
    ("bug", &["0610"]),
    ("remote-pair", &["0703"]),
    ("x-chain", &["0701"]),
    ("xy-chain", &["0702"]),
    ("aic", &["0706", "0707", "0708"]),
    ("grouped-aic", &["0709", "0710", "0711"]),
    ("sue-de-coq", &["1101"]),
    ("als-xz", &["0901"]),
    ("als-xy-wing", &["0902"]),
    ("als-chain", &["0903"]),
    ("death-blossom", &["0904"]),
];

fn candidates(triples: &str) -> Option<Vec<Candidate>> {
    let triple = |word: &str| {
        let number = |at: usize| word.get(at..=at)?.parse().ok();
        Some(Candidate::new(Cell::new(number(1)?, number(2)?)?, Digit::new(number(0)?)?))
    };
    triples.split_whitespace().map(triple).collect()
}

/// Whether no technique gives a step that the solution contradicts, or that the checker refuses.
fn is_sound(position: &Position) -> bool {
    let Ok(solution) = position.puzzle().solve() else { return true };
    let is_true = |candidate: &Candidate| solution.digit(candidate.cell) == Some(candidate.digit);
    let is_right =
        |step: &Step| step.placements().iter().all(is_true) && !step.removals().iter().any(is_true);
    match Explainer::new().all_steps(position) {
        Ok(steps) => steps.iter().all(is_right),
        Err(error) => matches!(error, LogicError::Mistake(_)),
    }
}

pub fn techniques(data: &Data, report: &mut Report) -> Result<()> {
    let (mut met, mut sound) = (Vec::new(), Vec::new());
    for line in data.lines("techniques/reglib-1.3.txt")?.iter().filter(|line| line.starts_with(':'))
    {
        let (fields, position): (Vec<&str>, Position) = (line.split(':').collect(), line.parse()?);
        let field = |index: usize| {
            fields
                .get(index)
                .and_then(|field| candidates(field))
                .with_context(|| format!("damaged case: {line}"))
        };
        let code = fields[1];
        sound.push(is_sound(&position));
        if sound.last() == Some(&false) {
            eprintln!("wrong step in {line}");
        }
        let id =
            CODES.iter().find(|(_, starts)| starts.iter().any(|start| code.starts_with(start)));
        let Some((id, _)) = id.filter(|_| !code.ends_with("-x")) else { continue };
        let steps = Explainer::new()
            .techniques(id.parse::<Technique>()?)
            .all_steps(&position)
            .unwrap_or_default();
        let is_met = field(5)?
            .iter()
            .all(|removed| steps.iter().any(|step| step.removals().contains(removed)))
            && field(6)?
                .iter()
                .all(|placed| steps.iter().any(|step| step.placements().contains(placed)));
        if !is_met {
            eprintln!("not met by {id}: {line}");
        }
        met.push(is_met);
    }
    report.share("`reglib-1.3.txt`: cases met", met, 98.0);
    report.share("`reglib-1.3.txt`: positions with no wrong step by any technique", sound, 100.0);
    Ok(())
}

pub fn paths(data: &Data, report: &mut Report) -> Result<()> {
    let (cases, forcing) =
        (data.cases("techniques/path-lengths.txt")?, TechniqueSet::from(Family::Forcing));
    let (mut ours, mut theirs, mut unforced) = (0, 0, Vec::new());
    for case in &cases {
        let explanation = Explainer::new().explain(&case.position)?;
        let techniques = || explanation.steps().iter().map(Step::technique);
        ours += techniques().filter(|technique| technique.family() != Family::Singles).count();
        theirs += case.words.get(2).context("no path length")?.parse::<usize>()?;
        if case.words[1].parse::<f64>()? <= 7.3 {
            unforced.push(!techniques().any(|technique| forcing.contains(technique)));
        }
    }
    let [ours, theirs] = [ours, theirs].map(|steps| steps as f64 / cases.len() as f64);
    report.row(
        "`path-lengths.txt`: steps other than singles",
        format!("{ours:.2} (HoDoKu: {theirs:.1})"),
        "7.5".to_owned(),
        ours <= 7.5,
    );
    report.share("`path-lengths.txt`: paths without forcing, up to ER 7.3", unforced, 100.0);
    Ok(())
}

pub fn explaining(data: &Data, report: &mut Report) -> Result<()> {
    for name in [
        "rated/random",
        "rated/every-rating",
        "rated/patterns-game",
        "rated/hardest",
        "puzzles/hardest-375",
        "puzzles/tridagon",
    ] {
        let cases = data.cases(&format!("{name}.txt"))?;
        let outcomes = cases.iter().map(|case| {
            let explained = Explainer::new().explain(&case.position);
            explained
                .inspect_err(|error| eprintln!("{}: {error}", case.words[0]))
                .is_ok_and(|path| path.is_solved())
        });
        report.share(&format!("`{name}.txt`: solved by checked steps"), outcomes, 100.0);
    }
    Ok(())
}
