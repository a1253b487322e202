// What helps to write a comment: the student's levels, missing work and attendance, and last term's comment.
import { Fragment } from 'react';
import { daysInClass } from '@/domain/attendance/days';
import { describeDaysInClass } from '@/domain/attendance/printedTotals';
import { totalsOf } from '@/domain/attendance/rules';
import { finalFor, isMissing } from '@/domain/gradebook/course';
import type { Records } from '@/domain/records/records';
import { calendarOf } from '@/domain/schedule/calendar';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { fieldId } from './focus';
import { byLevel } from './levels';
import { workIn, type Figures } from './rows';
import styles from './sheet.module.css';
import { useSheet } from './sheetContext';

export function StudentContext({ records, figures }: { records: Records; figures: Figures }) {
  const { standing, levels } = figures;
  const { inClass, period } = useSheet();
  const settings = useAttendanceSettings();
  const { enrollment, student } = standing;
  const { term, index } = period;

  const missing = workIn(standing, period).filter(({ work }) => isMissing(work));
  const range = term ? { from: term.start, to: term.end } : {};
  const days = daysInClass(records, enrollment, settings, range);
  const earlier = calendarOf(inClass)
    .terms.slice(0, index ?? undefined)
    .map(({ id, name }) => ({ name, comment: finalFor(enrollment.finals ?? [], id)?.comment }))
    .findLast(({ comment }) => comment);

  return (
    <dl id={`${fieldId('comment', student.id)}-context`} className={styles.context}>
      {byLevel(levels ?? []).map(({ name, standards }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{standards.join('; ')}</dd>
        </Fragment>
      ))}
      <dt>Missing work</dt>
      <dd>{missing.map(({ assignment }) => assignment.title).join('; ') || 'None'}</dd>
      <dt>Attendance</dt>
      <dd>{days.length > 0 ? describeDaysInClass(totalsOf(days, settings)) : 'None recorded'}</dd>
      {earlier && (
        <>
          <dt>{earlier.name} comment</dt>
          <dd>{earlier.comment}</dd>
        </>
      )}
    </dl>
  );
}
