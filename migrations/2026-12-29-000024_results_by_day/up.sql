-- A result can change with no edit: a Missing starts to count when the student's extra time ends.
DELETE FROM enrollment_results;
ALTER TABLE enrollment_results ADD holds_until date;
