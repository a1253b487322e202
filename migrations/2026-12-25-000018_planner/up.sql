ALTER TABLE classes
    ADD timetable jsonb,
    ADD closures jsonb NOT NULL DEFAULT '[]';

CREATE TABLE units (
    LIKE synced_columns INCLUDING ALL,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    title text NOT NULL CHECK (title <> ''),
    CHECK (space_id = class_id)
);
CREATE INDEX ON units (class_id);

-- No foreign keys: a lesson outlives what it links to, and the screens pass over a link that is gone.
ALTER TABLE lessons
    ADD pinned boolean NOT NULL DEFAULT false,
    ADD unit_id uuid,
    ADD assignment_id uuid,
    ADD resource_ids uuid[] NOT NULL DEFAULT '{}';

-- Only a hash of the address's secret is kept.
CREATE TABLE calendar_feeds (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    secret_hash bytea NOT NULL UNIQUE,
    -- That in which her timetable's times are meant.
    time_zone text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
