// A set's outline, with a filter by grade for a set whose standards name several.
import { useMemo, useState } from 'react';
import { outlineOf, type LibraryStandard } from '@/domain/standards/outline';
import { gradeOptions } from '@/domain/standards/sets';
import { FilterSelect } from '@/ui/FilterSelect';

export function useOutline(standards: readonly LibraryStandard[], withRetired = false) {
  const [grade, setGrade] = useState('');
  const grades = useMemo(
    () => gradeOptions(standards.flatMap(({ gradeLevels }) => gradeLevels)),
    [standards],
  );
  const roots = useMemo(
    () =>
      outlineOf(standards, ({ retired, gradeLevels }) => {
        return (withRetired || !retired) && (grade === '' || gradeLevels.includes(grade));
      }),
    [standards, withRetired, grade],
  );
  const gradeFilter = (grades.length > 1 || grade !== '') && (
    <FilterSelect
      label="Grade"
      allLabel="All Grades"
      options={grades}
      value={grade}
      onChange={setGrade}
    />
  );
  return { roots, gradeFilter };
}
