//! The lists of the jobs that a browser's workers can run, by the program that has their code. A
//! [`WorkerJob`](super::jobs::WorkerJob) that is missing here does not compile.

use super::jobs::ListedJob;
#[cfg(any(test, target_family = "wasm"))]
use super::jobs::{Program, run_serialised};
use super::{backup, catalogue, editor, exporter, finds, handout, offers, online, opener, page_picture, solver_jobs};

macro_rules! list_jobs {
    (page: [$($page_job:ty,)*] tools: [$($tools_job:ty,)*]) => {
        $(list_jobs!($page_job, Program::Page);)*
        $(list_jobs!($tools_job, Program::Tools);)*

        /// Runs the job called `name` on its serialised `input`, and returns its serialised output. Returns `None` if
        /// this program has no job of that name.
        #[cfg(any(test, target_family = "wasm"))]
        pub fn run_job(
            name: &str,
            input: &[u8],
            effort: crate::effort::Effort<'_>,
        ) -> Option<postcard::Result<Vec<u8>>> {
            match name {
                $(#[cfg(any(test, feature = "gui"))]
                <$page_job>::NAME => Some(run_serialised::<$page_job>(input, effort)),)*
                $(#[cfg(any(test, feature = "tools"))]
                <$tools_job>::NAME => Some(run_serialised::<$tools_job>(input, effort)),)*
                _ => None,
            }
        }
    };
    ($job:ty, $program:expr) => {
        impl ListedJob for $job {
            #[cfg(any(test, target_family = "wasm"))]
            const NAME: &str = stringify!($job);
            #[cfg(any(test, target_family = "wasm"))]
            const PROGRAM: Program = $program;
        }
    };
}

list_jobs! {
    page: [
        editor::CheckFigure,
        online::transfers::AddZippedPack,
        online::transfers::DeletePublishedPack,
        opener::FindSurprise,
        opener::MakePuzzle,
        solver_jobs::CountSolutions,
        solver_jobs::MakeDaily,
        solver_jobs::PlanHints,
    ]
    tools: [
        backup::BackUp,
        catalogue::adding::AddFiles,
        catalogue::adding::AddFinds,
        exporter::ExportPuzzles,
        exporter::PreviewExport,
        finds::FitGroups,
        handout::LayOutWorksheet,
        handout::easier::MakeEasier,
        handout::export::PrintWorksheet,
        handout::export::SaveBundle,
        handout::export::SavePack,
        offers::CutShape,
        offers::FindLikeFigure,
        offers::ShapeOfLetters,
        online::printing::PrintCards,
        online::printing::PrintKey,
        online::transfers::ZipPack,
        opener::FetchPuzzle,
        opener::OpenFile,
        opener::OpenFiles,
        opener::OpenShapes,
        page_picture::DecodeJpeg,
        solver_jobs::FillFigure,
        solver_jobs::ListWays,
    ]
}
