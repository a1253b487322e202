ALTER TABLE plans
    ADD extra_days smallint NOT NULL DEFAULT 0 CHECK (extra_days BETWEEN 0 AND 20),
    ADD measures jsonb NOT NULL DEFAULT '[]';

ALTER TABLE enrollments ADD extensions jsonb NOT NULL DEFAULT '[]';
CREATE INDEX ON enrollments (student_id) WHERE extensions <> '[]';

ALTER TABLE students ADD skips_check_ins boolean NOT NULL DEFAULT false;

CREATE TABLE observations (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    plan_id uuid NOT NULL REFERENCES plans ON DELETE CASCADE,
    author_id uuid REFERENCES users ON DELETE SET NULL,
    measure_id uuid NOT NULL,
    date date NOT NULL,
    value numeric,
    tried smallint CHECK (tried > 0),
    -- No foreign key: the observation outlives a purged class.
    assignment_id uuid,
    CHECK (space_id = student_id)
);
CREATE INDEX ON observations (student_id);
CREATE INDEX ON observations (plan_id);
CREATE INDEX ON observations (assignment_id) WHERE assignment_id IS NOT NULL;

CREATE TABLE accommodation_uses (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    plan_id uuid NOT NULL REFERENCES plans ON DELETE CASCADE,
    author_id uuid REFERENCES users ON DELETE SET NULL,
    accommodation text NOT NULL,
    date date NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('given', 'declined', 'notNeeded')),
    CHECK (space_id = student_id)
);
CREATE INDEX ON accommodation_uses (student_id);
CREATE INDEX ON accommodation_uses (plan_id);

CREATE TABLE acknowledgements (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    plan_id uuid NOT NULL REFERENCES plans ON DELETE CASCADE,
    author_id uuid REFERENCES users ON DELETE SET NULL,
    plan_version bigint NOT NULL,
    CHECK (space_id = student_id)
);
CREATE INDEX ON acknowledgements (student_id);
CREATE INDEX ON acknowledgements (plan_id);

CREATE TABLE disclosures (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    author_id uuid REFERENCES users ON DELETE SET NULL,
    party text NOT NULL,
    purpose text NOT NULL,
    date date NOT NULL,
    contents text NOT NULL,
    CHECK (space_id = student_id)
);
CREATE INDEX ON disclosures (student_id);

CREATE TABLE snoozes (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    until date NOT NULL,
    reasons text[] NOT NULL
);
CREATE INDEX ON snoozes (student_id);
