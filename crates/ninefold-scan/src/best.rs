//! Reads the places where a grid may be, until one holds a puzzle.

use crate::find::Site;
use crate::read::read;
use crate::{Image, Options, Scan, ScanError, Warning};

/// How many are read before the best so far is taken.
const MOST_ATTEMPTS: usize = 6;

/// The first that reads as a Sudoku or, if that is faulty, a sound one in about its place.
pub fn read_best(image: &Image, sites: &[Site], options: &Options) -> Result<Scan, ScanError> {
    let (mut best, mut attempts) = (None::<(&Site, Scan)>, 0);
    for site in sites {
        if attempts == MOST_ATTEMPTS {
            break;
        } else if best.as_ref().is_some_and(|(faulty, _)| !may_replace(site, faulty)) {
            continue;
        }
        attempts += 1;
        let Some(scan) = read(image, &site.mesh, options.rules)? else { continue };
        // The rules can be bent to make a part of a larger grid sound.
        let is_flawless = scan.size == 9 && scan.remarks().next().is_none();
        if site.fit.is_part && !is_flawless {
            continue;
        } else if !scan.warnings.contains(&Warning::Unsound) {
            best = Some((site, scan));
            break;
        }
        best.get_or_insert((site, scan));
    }
    let is_larger = sites.first().is_some_and(|first| first.fit.is_part);
    let failure = if is_larger { ScanError::OtherSize } else { ScanError::NoGrid };
    let (chosen, mut scan) = best.ok_or(options.size.map_or(failure, ScanError::NoGridOfSize))?;
    if sites.iter().any(|other| is_rival(other, chosen)) {
        scan.warnings.push(Warning::OtherGrids);
    }
    Ok(scan)
}

/// A faulty puzzle must not give way to its neighbour, nor to a corner of its own. So the other must
/// be in its place, and nearly as well ruled or, if it has fewer cells, far better.
fn may_replace(other: &Site, faulty: &Site) -> bool {
    let least = if other.mesh.cols < faulty.mesh.cols { 1.5 } else { 0.7 };
    other.overlaps(faulty) && other.fit.score > least * faulty.fit.score
}

/// Whether it is another grid, and about as large and clear.
fn is_rival(other: &Site, chosen: &Site) -> bool {
    let is_like =
        other.mesh.cols == chosen.mesh.cols && other.mesh.pitch() > 0.8 * chosen.mesh.pitch();
    is_like && other.fit.score > 0.9 * chosen.fit.score && !other.overlaps(chosen)
}
