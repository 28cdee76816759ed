//! Statements, and the game's words as columns.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, OptionalExtension as _, Params, Row};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::model::Level;
use crate::protocol::{ClassId, DeviceId, MemberId, Refusal, RequestId, Role, Thing};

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
    fn change_existing(&self, thing: Thing, sql: &str, values: impl Params) -> Result<(), Refusal> {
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
pub fn parse_variant<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(word)).ok()
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        parse_variant(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

/// The `state` of a row of `devices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceState {
    SignedIn,
    /// The device may only deliver the results that it holds.
    SignedOut,
    /// The secret takes the place of its teacher's present key when it is first used.
    NextKey,
}

impl FromSql for DeviceState {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value.as_str()? {
            "signed in" => Ok(Self::SignedIn),
            "signed out" => Ok(Self::SignedOut),
            "next key" => Ok(Self::NextKey),
            _ => Err(FromSqlError::InvalidType),
        }
    }
}

macro_rules! store_as_number {
    ($($id:ident),*) => {$(
        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }

        impl ToSql for $id {
            fn to_sql(&self, assign: Assign<'_>) -> rusqlite::Result<()> {
                self.0.to_sql(assign)
            }
        }
    )*};
}

store_as_number!(ClassId, DeviceId, MemberId, RequestId);

impl FromSql for Level {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        parse_variant(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
