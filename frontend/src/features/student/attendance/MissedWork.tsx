// The lessons and the work of the recent days on which the student was absent.
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { RECENT_DAYS } from '@/domain/attendance/makeUp';
import { missedClasses, type MissedClass } from '@/domain/attendance/missedWork';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { describeResult } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import { formatDay, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { CardList } from './CardList';

export function MissedWork({ standings }: { standings: Standing[] }) {
  const missed = missedClasses(useAllRecords(), standings, useAttendanceSettings(), today());
  return (
    <CardList title={`Lessons and work missed in the last ${RECENT_DAYS} days`} items={missed}>
      {(each) => <MissedDay {...each} />}
    </CardList>
  );
}

function MissedDay({ date, inClass, lessons, results }: MissedClass) {
  function statusOf({ work }: Result): string {
    const status = describeResult(rulesOf(inClass), work) || 'Not graded';
    const isMoved = work.dueDate !== work.classDueDate;
    return isMoved ? `${status} · Now due ${formatDay(work.dueDate, 'MMM d')}` : status;
  }
  return (
    <>
      {formatDay(date, 'EEE, MMM d')}: {inClass.name}
      {lessons.map(({ id, title, homework }) => (
        <Caption key={id}>
          Lesson:{' '}
          <Link component={RouterLink} to={`/lesson-planner?lesson=${id}`}>
            {title}
          </Link>
          {homework && ` · Homework: ${homework}`}
        </Caption>
      ))}
      {results.map((result) => (
        <Caption key={result.assignment.id}>
          Due:{' '}
          <Link
            component={RouterLink}
            to={`/grade-tracker?tab=grid&class=${result.assignment.classId}&assignment=${result.assignment.id}`}
          >
            {result.assignment.title}
          </Link>{' '}
          · {statusOf(result)}
        </Caption>
      ))}
    </>
  );
}
