ALTER TABLE installation ADD attendance jsonb;
ALTER TABLE users ADD mail_on_absence boolean NOT NULL DEFAULT true;
ALTER TABLE classes ADD skips_attendance boolean NOT NULL DEFAULT false;
ALTER TABLE enrollments
    ADD gaps jsonb NOT NULL DEFAULT '[]',
    ADD moments jsonb NOT NULL DEFAULT '[]',
    -- When `ended_on` was entered, which can be long after that day.
    ADD ended_at timestamptz;
UPDATE enrollments SET ended_at = now() WHERE ended_on IS NOT NULL;

-- A meeting can have several, when two teachers take it before either has synced.
CREATE TABLE roll_calls (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    date date NOT NULL,
    meeting smallint NOT NULL,
    whole_day boolean NOT NULL,
    starts_at text,
    ends_at text,
    CHECK (space_id = class_id)
);
CREATE INDEX ON roll_calls (class_id, date);

CREATE TABLE attendance_marks (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    date date NOT NULL,
    meeting smallint NOT NULL,
    state text CHECK (state IN ('present', 'tardy', 'absent')),
    excused boolean NOT NULL,
    code text,
    arrived_at text,
    note text,
    CHECK (space_id = class_id)
);
CREATE INDEX ON attendance_marks (student_id);
CREATE INDEX ON attendance_marks (class_id, date);
CREATE INDEX ON attendance_marks (date) WHERE state = 'absent' AND NOT excused;

-- What the office has entered. It is not synced: each of the student's classes gets a copy without
-- the note, in `office_marks`.
CREATE TABLE office_days (
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    date date NOT NULL,
    state text CHECK (state IN ('present', 'tardy', 'absent')),
    excused boolean NOT NULL,
    code text,
    arrived_at text,
    left_at text,
    note text,
    marked_by uuid REFERENCES users ON DELETE SET NULL,
    marked_at timestamptz NOT NULL,
    -- False while the student's classes may lack their copies.
    is_copied boolean NOT NULL DEFAULT false,
    PRIMARY KEY (student_id, date)
);
CREATE INDEX ON office_days (date);
CREATE INDEX ON office_days (marked_by);
CREATE INDEX ON office_days (student_id) WHERE NOT is_copied;

CREATE TABLE office_marks (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    date date NOT NULL,
    state text CHECK (state IN ('present', 'tardy', 'absent')),
    excused boolean NOT NULL,
    code text,
    arrived_at text,
    left_at text,
    CHECK (space_id = class_id)
);
CREATE INDEX ON office_marks (student_id);

CREATE TABLE absence_reports (
    id uuid PRIMARY KEY,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    guardian_id uuid REFERENCES users ON DELETE SET NULL,
    first_day date NOT NULL,
    last_day date NOT NULL,
    arrived_at text,
    left_at text,
    reason text NOT NULL,
    status text NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'accepted', 'declined')),
    reply text,
    sent_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON absence_reports (student_id);
CREATE INDEX ON absence_reports (guardian_id);

-- Who has been mailed about which day. A merge can leave two rows for one day.
CREATE TABLE absence_notices (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    guardian_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    date date NOT NULL
);
CREATE INDEX ON absence_notices (student_id, date);
CREATE INDEX ON absence_notices (guardian_id);

CREATE TABLE seating_charts (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    desks jsonb NOT NULL,
    CHECK (space_id = class_id)
);

CREATE TABLE seat_places (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    class_id uuid NOT NULL REFERENCES classes ON DELETE CASCADE,
    student_id uuid NOT NULL REFERENCES students ON DELETE CASCADE,
    desk text,
    sits_in_front boolean NOT NULL,
    kept_apart text[] NOT NULL,
    picked_in_round integer NOT NULL,
    past_groups text[] NOT NULL,
    CHECK (space_id = class_id)
);
CREATE INDEX ON seat_places (student_id);

CREATE TABLE room_layouts (
    LIKE synced_columns INCLUDING ALL,
    FOREIGN KEY (space_id) REFERENCES spaces ON DELETE CASCADE,
    name text NOT NULL,
    desks jsonb NOT NULL
);

CREATE FUNCTION note_enrollments_end() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.ended_at := CASE WHEN NEW.ended_on IS NOT NULL THEN coalesce(NEW.ended_at, now()) END;
    RETURN NEW;
END
$$;

CREATE TRIGGER note_end BEFORE INSERT OR UPDATE ON enrollments
FOR EACH ROW WHEN ((NEW.ended_on IS NULL) <> (NEW.ended_at IS NULL))
EXECUTE FUNCTION note_enrollments_end();

-- Whichever code changes a student's classes, her office days must be copied to them again.
CREATE FUNCTION copy_office_days_again() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'classes' THEN
        UPDATE office_days SET is_copied = false
        WHERE is_copied AND student_id IN (SELECT student_id FROM enrollments WHERE class_id = NEW.id);
    ELSE
        UPDATE office_days SET is_copied = false WHERE is_copied AND student_id = NEW.student_id;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER copy_to_new_class AFTER INSERT ON enrollments
FOR EACH ROW EXECUTE FUNCTION copy_office_days_again();

CREATE TRIGGER copy_again AFTER UPDATE ON enrollments
FOR EACH ROW WHEN (
    (OLD.started_on, OLD.ended_on, OLD.gaps) IS DISTINCT FROM (NEW.started_on, NEW.ended_on, NEW.gaps)
)
EXECUTE FUNCTION copy_office_days_again();

CREATE TRIGGER copy_again AFTER UPDATE ON classes
FOR EACH ROW WHEN (
    OLD.archived AND NOT NEW.archived
    OR OLD.left_roster AND NOT NEW.left_roster
    OR OLD.deleted_at IS NOT NULL AND NEW.deleted_at IS NULL
)
EXECUTE FUNCTION copy_office_days_again();
