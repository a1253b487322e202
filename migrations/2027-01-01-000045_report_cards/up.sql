-- The terms that the school has locked, what the office has told the class's teachers, and the term
-- after which the course is over.
ALTER TABLE classes
    ADD closed_terms text[] NOT NULL DEFAULT '{}',
    ADD term_notices jsonb NOT NULL DEFAULT '[]',
    ADD ends_with text;
-- The class to which a teacher moved the student. There is no foreign key, since it only compares.
ALTER TABLE enrollments ADD moved_to uuid;
ALTER TABLE installation ADD report_cards jsonb;
ALTER TABLE users ADD mail_on_report_card boolean NOT NULL DEFAULT true;

-- How a class appears on report cards and transcripts. A class without a row has the defaults.
CREATE TABLE class_listings (
    class_id uuid PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    is_left_off boolean NOT NULL,
    title text,
    credits numeric,
    weight numeric NOT NULL
);

-- A term of the school's, with its year's calendar, so that its cards outlive the rollover.
CREATE TABLE report_terms (
    id uuid PRIMARY KEY,
    term_id text NOT NULL,
    calendar jsonb NOT NULL
);

CREATE TABLE report_logos (
    id uuid PRIMARY KEY,
    content bytea NOT NULL
);

-- No key is unique for a student and a term, because two students who are merged keep their cards.
CREATE TABLE report_cards (
    id uuid PRIMARY KEY,
    report_term_id uuid NOT NULL REFERENCES report_terms,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    version integer NOT NULL,
    reason text,
    grade_level text,
    content jsonb NOT NULL,
    issued_at timestamptz NOT NULL DEFAULT now(),
    is_replaced boolean NOT NULL DEFAULT false,
    -- The office has a copy that the family signed on paper.
    is_signed boolean NOT NULL DEFAULT false
);
CREATE INDEX ON report_cards (report_term_id);
CREATE INDEX ON report_cards (student_id);

CREATE TABLE report_card_receipts (
    card_id uuid REFERENCES report_cards ON DELETE CASCADE,
    guardian_id uuid REFERENCES users ON DELETE CASCADE,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (card_id, guardian_id)
);
CREATE INDEX ON report_card_receipts (guardian_id);

-- Courses that a student took at another school.
CREATE TABLE transfer_courses (
    id uuid PRIMARY KEY,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    school text NOT NULL,
    year smallint NOT NULL,
    grade_level text,
    course jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON transfer_courses (student_id);
