//! The inside of the crate, for the benchmarks alone. None of it is promised to anyone.

macro_rules! show {
    ($($layer:ident),*) => { $(pub mod $layer { pub use crate::$layer::*; })* };
}

show!(geometry, model, dock, verify, format, solve, import, picture, store, app);
#[cfg(feature = "gui")]
show!(ui);
