//! The list of the jobs that a browser's worker can run. A [`WorkerJob`](super::jobs::WorkerJob) that is missing here
//! does not compile.

use super::jobs::ListedJob;
use super::{backup, catalogue, editor, exporter, finds, handout, offers, online, opener, page_picture, solver_jobs};

macro_rules! list_jobs {
    ($($job:ty,)*) => {
        $(impl ListedJob for $job {
            #[cfg(any(test, target_family = "wasm"))]
            const NAME: &str = stringify!($job);
        })*

        /// Runs the job called `name` on its serialised `input`, and returns its serialised output. Returns `None` if
        /// no job has that name.
        #[cfg(any(test, target_family = "wasm"))]
        pub fn run_job(
            name: &str,
            input: &[u8],
            effort: crate::effort::Effort<'_>,
        ) -> Option<postcard::Result<Vec<u8>>> {
            match name {
                $(<$job>::NAME => Some(super::jobs::run_serialised::<$job>(input, effort)),)*
                _ => None,
            }
        }
    };
}

list_jobs! {
    backup::BackUp,
    catalogue::adding::AddFiles,
    catalogue::adding::AddFinds,
    editor::CheckFigure,
    exporter::ExportPuzzles,
    exporter::PreviewExport,
    finds::FitGroups,
    handout::LayOutWorksheet,
    handout::export::PrintWorksheet,
    handout::export::SavePack,
    offers::CutShape,
    offers::FindLikeFigure,
    offers::ShapeOfLetters,
    online::printing::PrintCards,
    online::printing::PrintKey,
    online::transfers::AddZippedPack,
    online::transfers::DeletePublishedPack,
    online::transfers::ZipPack,
    opener::FetchPuzzle,
    opener::FindSurprise,
    opener::OpenFile,
    opener::OpenFiles,
    opener::OpenShape,
    page_picture::DecodeJpeg,
    solver_jobs::CountSolutions,
    solver_jobs::FillFigure,
    solver_jobs::MakeDaily,
    solver_jobs::PlanHints,
}
