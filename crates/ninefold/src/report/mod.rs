//! What the commands answer, as serde types. JSON output and WebAssembly both hand these on, so a
//! field here is a promise to scripts.

mod claims;
mod diagnosis;
mod failure;
mod judging;
mod rating;
mod reasoning;
mod row;
mod setting;
mod start;
mod verifying;
mod why;

pub use diagnosis::{Diagnosis, Suspect};
pub use failure::{Failure, FailureKind};
pub use judging::JudgeReport;
pub use rating::RateReport;
pub use reasoning::{BriefStep, ExplainReport, HintReport, Slide, StepReport};
pub use row::{Column, RowReport};
pub use setting::{CheckReport, MinimizeReport, SurveyReport};
pub use start::Start;
pub use verifying::VerifyReport;
pub use why::{RuledOut, WhyReport};
