-- Such as 2025–26, for an archived class, and otherwise null. A school year turns in July.
CREATE FUNCTION archived_year(class classes) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT to_char(began, 'YYYY') || '–' || to_char(began + interval '1 year', 'YY')
    FROM coalesce((class.calendar -> 'terms' -> 0 ->> 'start')::date, class.created_at::date) AS day,
        LATERAL (SELECT day - interval '6 months' AS began) AS shifted
    WHERE class.archived
$$;
