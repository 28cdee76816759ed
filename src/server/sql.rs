//! Shorthands for running SQL statements, and conversions between the game's types and SQL values.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, OptionalExtension as _, Params, Row};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::model::{Level, PackId};
use crate::protocol::{Audience, ClassId, DeviceId, LeaderboardName, MemberId, Refusal, RequestId, Role, Thing};

/// Shorthands for running SQL on a connection. Each statement is prepared once and cached.
pub trait Sql {
    /// Runs a statement, and returns how many rows it changed.
    fn run(&self, sql: &str, values: impl Params) -> Result<usize, Refusal>;

    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Refusal>;

    /// Returns a query's first row as a tuple, or `None` if it has no rows.
    fn row<T>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Refusal>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>;

    /// Returns the single column of a query's first row, or `None` if it has no rows.
    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Refusal> {
        Ok(self.row::<(T,)>(sql, values)?.map(|(value,)| value))
    }

    /// Returns the integer that a query gives, or 0 if it gives `NULL` or no row.
    fn count(&self, sql: &str, values: impl Params) -> Result<i64, Refusal> {
        Ok(self.value::<Option<i64>>(sql, values)?.flatten().unwrap_or(0))
    }

    /// Runs a statement that must change a row. If it changes none, the refusal says that there is no such `thing`.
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

/// Returns the enum variant whose name in JSON is `word`.
pub fn parse_variant<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(word)).ok()
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        parse_variant(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

impl FromSql for Audience {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let parse = |json| serde_json::from_str(json).map_err(|_| FromSqlError::InvalidType);
        if value == ValueRef::Null { Ok(Self::default()) } else { parse(value.as_str()?) }
    }
}

/// The state of a member's sign-in on one device, as stored in the table `devices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceState {
    SignedIn,
    /// The teacher has signed the device out, so it may only deliver the results that it still holds.
    SignedOut,
    /// The secret is a renewed key of a teacher or the operator, and replaces their present key when it is first used.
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

macro_rules! store_as_inner_value {
    ($($id:ident),*) => {$(
        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map(Self)
            }
        }

        impl ToSql for $id {
            fn to_sql(&self, assign: Assign<'_>) -> rusqlite::Result<()> {
                self.0.to_sql(assign)
            }
        }
    )*};
}

store_as_inner_value!(ClassId, DeviceId, LeaderboardName, MemberId, PackId, RequestId);

impl FromSql for Level {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        parse_variant(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
