-- An invented school of :teachers teachers, written straight into the tables, since pushing millions
-- of grades would take an hour. Each teacher has 5 classes of 30 students and 60 graded assignments,
-- and each student has 7 or 8 classes and a parent. The records have no history.
CREATE EXTENSION "uuid-ossp";
SET maintenance_work_mem = '512MB';
SET work_mem = '256MB';
-- Skips the foreign keys, which hold by construction.
SET session_replication_role = replica;

CREATE FUNCTION pg_temp.id(kind text, number int) RETURNS uuid
    LANGUAGE sql IMMUTABLE AS 'SELECT md5(kind || number::text)::uuid';

CREATE TEMP VIEW teacher AS
SELECT n, pg_temp.id('teacher', n) AS id FROM generate_series(1, :teachers) AS n;

CREATE TEMP VIEW pupil AS
SELECT n, pg_temp.id('student', n) AS id, pg_temp.id('parent', n) AS parent_id,
    pg_temp.id('teacher', 1 + n % :teachers) AS teacher_id
FROM generate_series(1, :teachers * 20) AS n;

CREATE TEMP VIEW section AS
SELECT n, pg_temp.id('class', n) AS id, pg_temp.id('teacher', 1 + n / 5) AS teacher_id
FROM generate_series(0, :teachers * 5 - 1) AS n;

INSERT INTO users (id, email, name, role, password_hash)
SELECT invented.*, (SELECT password_hash FROM users LIMIT 1)
FROM (
    SELECT id, 'staff' || n || '@example.org', 'Sample Teacher ' || n, 'teacher' FROM teacher
    UNION ALL
    SELECT parent_id, 'family' || n || '@example.org', 'Sample Parent ' || n, 'parent' FROM pupil
) AS invented;

INSERT INTO spaces (id, kind, version)
SELECT id, 'teacher', 1 FROM teacher
UNION ALL SELECT id, 'class', 1 FROM section
UNION ALL SELECT id, 'student', 1 FROM pupil;

INSERT INTO space_members
SELECT id, id FROM teacher UNION ALL SELECT id, teacher_id FROM section;

INSERT INTO classes (id, space_id, version, name, sample)
SELECT id, id, 1, 'Sample Class ' || n, false FROM section;

INSERT INTO students (id, space_id, version, name, sis_id, sample, of_school)
SELECT id, id, 1, 'Sample Student ' || n, n, false, true FROM pupil;

INSERT INTO guardian_links (id, student_id, guardian_id, confirmed)
SELECT gen_random_uuid(), id, parent_id, true FROM pupil;

INSERT INTO enrollments (id, space_id, version, class_id, student_id, anchors)
SELECT uuid_generate_v5(id, student_id::text), id, 1, id, student_id, true
FROM section, generate_series(0, 29) AS seat,
    pg_temp.id('student', 1 + (n * 30 + seat) % (:teachers * 20)) AS student_id;

INSERT INTO assignments
    (id, space_id, version, class_id, title, assignment_type, total_points, due_date, held)
SELECT gen_random_uuid(), id, 1, id, 'Sample Work ' || place,
    (ARRAY['homework', 'quiz', 'participation', 'project', 'test'])[1 + place % 5],
    (ARRAY[10, 20, 5, 50, 100])[1 + place % 5], current_date - 2 * place, false
FROM section, generate_series(1, 60) AS place;

INSERT INTO plans (id, space_id, version, student_id, case_manager_id, plan_type, start_date,
    review_date, accommodations, goals)
SELECT gen_random_uuid(), id, 1, id, teacher_id, 'IEP', current_date - 120, current_date + n % 365,
    '{Preferential seating}', '{Hand in four of five tasks on time}'
FROM pupil WHERE n % 7 = 0;

INSERT INTO progress_records (id, space_id, version, student_id, skill_id, level, date)
SELECT gen_random_uuid(), teacher_id, 1, pupil.id, skills.id,
    (ARRAY['Beginning', 'Developing', 'Proficient', 'Advanced'])[1 + (n + month) % 4],
    current_date - 30 * month
FROM pupil, skills, generate_series(1, 3) AS month;

INSERT INTO communications
    (id, space_id, version, student_id, communication_type, date, subject, content, status)
SELECT gen_random_uuid(), teacher_id, 1, id, 'phone', current_date - n % 60, 'A strong week',
    'Praised the work on the project.', 'Completed'
FROM pupil;

-- Building an index once is much faster than adding millions of rows to it.
CREATE TEMP TABLE dropped AS
SELECT
    CASE WHEN conname IS NULL THEN 'DROP INDEX ' || indexrelid::regclass
        ELSE 'ALTER TABLE grades DROP CONSTRAINT ' || conname
    END AS removal,
    CASE WHEN conname IS NULL THEN pg_get_indexdef(indexrelid)
        ELSE 'ALTER TABLE grades ADD ' || pg_get_constraintdef(pg_constraint.oid)
    END AS creation
FROM pg_index
LEFT JOIN pg_constraint ON conindid = indexrelid AND conrelid = indrelid
WHERE indrelid = 'grades'::regclass;

DO $$ BEGIN EXECUTE (SELECT string_agg(removal, ';') FROM dropped); END $$;

-- Day by day, as a school enters them, so that one class's grades are spread over the table.
SELECT setseed(0.5);
INSERT INTO grades (id, space_id, version, assignment_id, student_id, score, mark, submitted_date)
SELECT uuid_generate_v5(id, student_id::text), class_id, 1, id, student_id,
    CASE WHEN luck > 0.02 THEN round(total_points * (0.45 + 0.55 * luck)::numeric) END,
    CASE WHEN luck <= 0.02 THEN 'missing' END,
    CASE WHEN luck > 0.02 THEN due_date END
FROM (
    SELECT assignments.id, class_id, student_id, total_points, due_date, random() AS luck
    FROM assignments JOIN enrollments USING (class_id)
    ORDER BY due_date, assignments.id
) AS cell;

DO $$ BEGIN EXECUTE (SELECT string_agg(creation, ';') FROM dropped); END $$;
