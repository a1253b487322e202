-- An import that was carried out. It holds no names: what it changed is in the history.
CREATE TABLE imports (
    id uuid PRIMARY KEY,
    -- Null for the `import` command.
    user_id uuid REFERENCES users ON DELETE SET NULL,
    of_school boolean NOT NULL,
    source text NOT NULL,
    counts jsonb NOT NULL,
    -- The ids of what it changed beside the synced records.
    effects jsonb NOT NULL,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    undone_at timestamptz
);
CREATE INDEX ON imports (user_id);

-- No foreign key: an id whose import has been forgotten does no harm.
ALTER TABLE history ADD import_id uuid;
CREATE INDEX ON history (import_id) WHERE import_id IS NOT NULL;

-- What the school's own system knows them by.
ALTER TABLE students ADD source_key text;
ALTER TABLE classes
    ADD source_key text,
    -- Archived by an import that no longer listed it.
    ADD left_roster boolean NOT NULL DEFAULT false;

-- The teachers and guardians of the school's roster. An email address attaches no account to one:
-- only an invitation or an administrator does.
CREATE TABLE listed_people (
    id uuid PRIMARY KEY,
    is_teacher boolean NOT NULL,
    source_key text NOT NULL,
    name text NOT NULL,
    email text,
    user_id uuid REFERENCES users ON DELETE SET NULL,
    invited_at timestamptz,
    unlisted_at timestamptz
);
CREATE INDEX ON listed_people (user_id);

-- A teacher's class, or a guardian's child. Merging two students can leave a tie twice.
CREATE TABLE listed_ties (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    person_id uuid NOT NULL REFERENCES listed_people ON DELETE CASCADE,
    class_id uuid REFERENCES classes ON DELETE CASCADE,
    student_id uuid REFERENCES students ON DELETE CASCADE,
    CHECK ((class_id IS NULL) <> (student_id IS NULL))
);
CREATE INDEX ON listed_ties (person_id);
CREATE INDEX ON listed_ties (class_id);
CREATE INDEX ON listed_ties (student_id);

ALTER TABLE links ADD person_id uuid REFERENCES listed_people ON DELETE CASCADE;
CREATE INDEX ON links (person_id);

-- Set on a link that follows from the roster, and so ends with the tie.
ALTER TABLE guardian_links ADD person_id uuid REFERENCES listed_people ON DELETE SET NULL;
CREATE INDEX ON guardian_links (person_id);
