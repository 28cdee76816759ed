//! The values that are put into a message.

use std::fmt::Display;

use fluent_bundle::FluentArgs;

/// The named values for one message.
#[derive(Default)]
pub struct Arguments(pub(super) FluentArgs<'static>);

impl Arguments {
    pub fn set_text(&mut self, name: &'static str, text: &dyn Display) {
        self.0.set(name, text.to_string());
    }

    pub fn set_number(&mut self, name: &'static str, number: f64) {
        self.0.set(name, number);
    }
}

/// A value that a message gets as more than text: a number, or something with several variables for grammar to go by.
pub trait Argument {
    fn add_to(&self, arguments: &mut Arguments, name: &'static str);
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            #[allow(clippy::cast_lossless, reason = "only some of these types have a lossless conversion")]
            fn add_to(&self, arguments: &mut Arguments, name: &'static str) {
                arguments.set_number(name, *self as f64);
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f64);

impl<T: Argument> Argument for &T {
    fn add_to(&self, arguments: &mut Arguments, name: &'static str) {
        T::add_to(self, arguments, name);
    }
}

/// Wraps each value in `tr!`. Rust prefers a type's own method to a trait's, so an [`Argument`] is added as itself, and
/// any other value through [`PassedAsText`].
pub struct Passed<'a, T: ?Sized>(pub &'a T);

impl<T: Argument> Passed<'_, T> {
    pub fn add_to(&self, arguments: &mut Arguments, name: &'static str) {
        self.0.add_to(arguments, name);
    }
}

pub trait PassedAsText {
    fn add_to(&self, arguments: &mut Arguments, name: &'static str);
}

impl<T: Display + ?Sized> PassedAsText for Passed<'_, T> {
    fn add_to(&self, arguments: &mut Arguments, name: &'static str) {
        arguments.set_text(name, &self.0);
    }
}
