-- The school's reports can be narrowed to a term, and a final can be a mark.
DELETE FROM enrollment_results;
ALTER TABLE enrollment_results
    ADD mark text,
    -- Her result in each term, under the id that the class's own calendar gives the term.
    ADD terms jsonb NOT NULL;
