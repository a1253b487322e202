-- A year of attendance for the school of `school.sql`: 180 school days, with 5% of a student's days
-- absent and 1% of her meetings tardy. The office has excused half of the absent days.
SET session_replication_role = replica;
SELECT setseed(0.25);

CREATE TEMP TABLE school_day AS
SELECT day::date FROM generate_series(current_date - 300, current_date - 1, '1 day') AS day
WHERE extract(isodow FROM day) < 6 ORDER BY day DESC LIMIT 180;

CREATE TEMP TABLE absence AS
SELECT * FROM (SELECT id AS student_id, day, random() AS luck FROM students, school_day) AS days
WHERE luck < 0.05;

INSERT INTO roll_calls (id, space_id, version, class_id, date, meeting, whole_day, starts_at, ends_at)
SELECT gen_random_uuid(), id, 1, id, day, 0, false, hour || ':00', hour || ':50'
FROM school_day, classes, to_char(8 + abs(hashtext(name)) % 8, 'FM00') AS hour
ORDER BY day;

INSERT INTO attendance_marks
    (id, space_id, version, class_id, student_id, date, meeting, state, excused, code)
SELECT gen_random_uuid(), class_id, 1, class_id, student_id, day, 0, state, false, state
FROM (
    SELECT class_id, student_id, day,
        CASE WHEN luck IS NOT NULL THEN 'absent' WHEN random() < 0.01 THEN 'tardy' END AS state
    FROM enrollments CROSS JOIN school_day LEFT JOIN absence USING (student_id, day)
) AS meeting
WHERE state IS NOT NULL
ORDER BY day, class_id;

INSERT INTO office_days (student_id, date, state, excused, code, marked_at, is_copied)
SELECT student_id, day, 'absent', true, 'excusedAbsence', day, true FROM absence WHERE luck < 0.025;

INSERT INTO office_marks (id, space_id, version, class_id, student_id, date, state, excused, code)
SELECT gen_random_uuid(), class_id, 1, class_id, student_id, date, state, excused, code
FROM office_days JOIN enrollments USING (student_id);
