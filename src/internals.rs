//! The inside of the crate, for the benchmarks alone. None of it is promised to anyone.

macro_rules! show {
    ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
}

show!(effort, geometry, model, figure, dock, verify, format, solve, fit, generate);
show!(game, import, picture, storage, library, app);
#[cfg(feature = "gui")]
show!(ui);
