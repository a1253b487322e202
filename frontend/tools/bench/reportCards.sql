-- Makes the year of `school.sql` and `attendance.sql` one of four terms that ends today. Every class
-- has credits, and every student a comment of 200 characters in each class and term.
SET session_replication_role = replica;

UPDATE installation SET calendar = jsonb_build_object('ofSchool', true, 'daysOff', '[]'::jsonb, 'terms', (
    SELECT jsonb_agg(jsonb_build_object(
        'id', 'q' || n, 'name', 'Quarter ' || n, 'start', current_date - first, 'end', current_date - last
    ) ORDER BY n)
    FROM (VALUES (1, 300, 91), (2, 90, 61), (3, 60, 31), (4, 30, 0)) AS term (n, first, last)
));
UPDATE classes SET calendar = (SELECT calendar FROM installation);

UPDATE enrollments SET finals = (
    SELECT jsonb_agg(jsonb_build_object(
        'term', 'q' || n, 'comment', rpad(enrollments.id::text, 200, ' A sample comment.')
    ))
    FROM generate_series(1, 4) AS n
);

INSERT INTO class_listings SELECT id, false, name, 1, 0.5 FROM classes;
