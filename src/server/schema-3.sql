-- Version 3 of the database: a class can set the language for its pupils.

-- A BCP 47 tag, or NULL if each device keeps its own language.
ALTER TABLE classes ADD COLUMN language TEXT;
