// Tells a term's sheet what is under Whole course, and offers to move it into the term.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { finalsAddress, termState } from '@/domain/reportCards/closing';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { movable, moveIntoTerm, withCourseValue, type CourseField } from './courseFinals';
import type { SheetRow } from './rows';
import { useSheet } from './sheetContext';

export function CourseNotice({ rows }: { rows: SheetRow[] }) {
  const { inClass, period, lock } = useSheet();
  const saveWithUndo = useSaveWithUndo();
  const { term } = period;
  const comments = withCourseValue(rows, 'comment').length;
  const overrides = withCourseValue(rows, 'percent').length;
  if (!term || comments + overrides === 0) return null;

  const have = (count: number) => plural(count, 'student has', 'students have');
  const moveButton = (field: CourseField, noun: string) => {
    const { length } = movable(rows, field);
    if (length === 0 || lock || termState(inClass, null) !== 'open') return null;
    const what = `${plural(length, noun)} into ${term.name}`;
    const move = () => saveWithUndo(moveIntoTerm(rows, field, term.id), `Moved ${what}`);
    return (
      <Button size="small" onClick={move}>
        Move {what}
      </Button>
    );
  };
  return (
    <Alert severity={overrides > 0 ? 'warning' : 'info'} role="note">
      {overrides > 0 &&
        `${have(overrides)} a Whole course override, which fixes the year’s grade whatever is scored later. `}
      {comments > 0 && `${have(comments)} a Whole course comment, which is not shown here.`}
      <div>
        {moveButton('percent', 'override')}
        {moveButton('comment', 'comment')}
        <Button size="small" component={Link} to={finalsAddress(inClass.id, null)}>
          Open Whole course
        </Button>
      </div>
    </Alert>
  );
}
