//! Statements, and the game's words as columns.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension as _, Params, Row};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::refusal::Refusal;
use crate::model::Level;
use crate::protocol::Role;

/// Each statement is prepared once.
pub trait Sql {
    /// Returns how many rows it changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<usize, Refusal>;

    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Refusal>;

    /// The first row, as a tuple.
    fn row<T>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Refusal>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>;

    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Refusal> {
        Ok(self.row::<(T,)>(sql, values)?.map(|(value,)| value))
    }

    fn count(&self, sql: &str, values: impl Params) -> Result<i64, Refusal> {
        Ok(self.value::<Option<i64>>(sql, values)?.flatten().unwrap_or(0))
    }

    /// Changes a `thing`, which must be there.
    fn change(&self, thing: &'static str, sql: &str, values: impl Params) -> Result<(), Refusal> {
        if self.run(sql, values)? == 0 { Err(Refusal::Missing(thing)) } else { Ok(()) }
    }
}

impl Sql for Connection {
    fn run(&self, sql: &str, values: impl Params) -> Result<usize, Refusal> {
        Ok(self.prepare_cached(sql)?.execute(values)?)
    }

    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Refusal> {
        Ok(self.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }

    fn row<T>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Refusal>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        Ok(self.prepare_cached(sql)?.query_row(values, |row| T::try_from(row)).optional()?)
    }
}

/// The variant that JSON has this word for.
pub fn named<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(word)).ok()
}

impl Role {
    pub fn key(self) -> &'static str {
        ["pupil", "teacher", "player", "operator"][self as usize]
    }
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

impl FromSql for Level {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        named(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
