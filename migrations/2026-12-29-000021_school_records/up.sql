-- Whether an administrator chose the case manager. Otherwise she is only the plan's author.
ALTER TABLE plans ADD manager_assigned boolean NOT NULL DEFAULT false;

UPDATE plans SET manager_assigned = true
WHERE case_manager_id = (
    SELECT user_id FROM audit_events
    WHERE action = 'caseManagerChanged' AND audit_events.student_id = plans.student_id
    ORDER BY id DESC LIMIT 1
) OR EXISTS (
    SELECT FROM history
    WHERE record_id = plans.id AND kind = 'plan' AND action = 'update'
        AND after ->> 'caseManagerId' = case_manager_id::text
);

-- Set once the school has imported the class, handed it over, or put one of its students in it.
ALTER TABLE classes ADD of_school boolean NOT NULL DEFAULT false;

UPDATE classes SET of_school = true
WHERE source_key IS NOT NULL OR id IN (
    SELECT class_id FROM enrollments JOIN students ON students.id = student_id
    WHERE anchors AND students.of_school
);

-- The classes that no teacher may delete or hide: those above, and any that holds a grade of one
-- of the school's students.
CREATE VIEW school_classes AS
SELECT id FROM classes
WHERE of_school OR EXISTS (
    SELECT FROM enrollments
    JOIN students ON students.id = enrollments.student_id AND students.of_school
    WHERE enrollments.class_id = classes.id AND (
        finals <> '[]' OR EXISTS (
            SELECT FROM grades
            WHERE grades.space_id = classes.id AND grades.student_id = students.id
                AND (score IS NOT NULL OR mark IS NOT NULL)
        )
    )
);

-- A class that a teacher had marked as a sample shows to administrators again.
UPDATE classes SET sample = false WHERE sample AND id IN (SELECT id FROM school_classes);

-- Classes, students and plans changed above or gain a field, so every client reads them again.
UPDATE spaces SET version = version + 1, whole_since = version + 1 WHERE kind <> 'teacher';

-- Every reason for which a teacher reaches a space. One pair can appear several times.
CREATE OR REPLACE VIEW space_access AS
SELECT user_id, space_id, true AS in_full
FROM space_members
UNION ALL
-- Any other enrollment, past or present, gives her the name alone. A class that the roster no
-- longer lists stays a past one, even if she takes it out of the archive.
SELECT
    teacher.user_id,
    enrollments.student_id,
    enrollments.ended_on IS NULL
        AND classes.deleted_at IS NULL AND NOT classes.archived AND NOT classes.left_roster
        AND (
            enrollments.anchors
            OR EXISTS (SELECT FROM home_enrollments AS home WHERE home.id = enrollments.id)
        )
FROM space_members AS teacher
JOIN classes ON classes.id = teacher.space_id
JOIN enrollments ON enrollments.class_id = classes.id
UNION ALL
-- A case manager whom an administrator assigned needs no class.
SELECT case_manager_id, student_id, true
FROM plans
WHERE deleted_at IS NULL AND manager_assigned;

-- What an import would know an erased student by, as keyed hashes.
CREATE TABLE erased_students (
    mark bytea NOT NULL,
    -- The teacher whose imports are asked about it. Null for the school's imports.
    teacher_id uuid REFERENCES users ON DELETE CASCADE,
    erased_on date NOT NULL
);
CREATE INDEX ON erased_students (teacher_id);
