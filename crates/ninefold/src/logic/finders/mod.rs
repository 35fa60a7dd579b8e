//! One file for each family of techniques. A finder asks the layout for all geometry.

pub(crate) mod intersections;
pub(crate) mod singles;
