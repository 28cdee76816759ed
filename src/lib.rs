mod dock;
mod format;
mod geometry;
mod model;
mod solve;
mod verify;
