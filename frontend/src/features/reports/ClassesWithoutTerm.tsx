// Names the classes that a report on a term leaves out, because their calendar has no such term.
import { Alert } from '@mui/material';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useReportClassesQuery } from './reportsApi';
import type { View } from './view';

const MOST_NAMED = 5;

export function ClassesWithoutTerm({ view: { coverage, termName } }: { view: View }) {
  const { currentData: classes = [] } = useReportClassesQuery(coverage.term);
  const names = classes
    .filter(({ lacksTerm }) => lacksTerm)
    .filter(({ id, archivedYear }) => (coverage.class ? id === coverage.class : !archivedYear))
    .filter(
      ({ teachers }) => !coverage.teacher || teachers.some(({ id }) => id === coverage.teacher),
    )
    .map(({ name }) => name);
  if (names.length === 0) return null;
  const listed =
    names.length > MOST_NAMED ? plural(names.length, 'class', 'classes') : inWords(names);
  const them = names.length === 1 ? 'it' : 'them';
  return (
    <Alert severity="info">
      This report leaves out {listed}, whose calendar has no {termName}. Choose Whole year to see{' '}
      {them}.
    </Alert>
  );
}
