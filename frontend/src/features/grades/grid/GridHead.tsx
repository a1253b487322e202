// The grid's header row.
import { memo } from 'react';
import type { Assignment, Class } from '@/domain/records/records';
import { calendarOf, lockReason } from '@/domain/schedule/calendar';
import { formatDay } from '@/lib/dates';
import type { Total } from './gridView';
import { SCORE_WIDTH, totalPosition } from './sizes';
import { cellAttributes, GRADE_COLUMN, HEADER_ROW, NAME_COLUMN } from './sheet';
import type { Drawn } from './useDrawnColumns';

interface GridHeadProps {
  inClass: Class;
  term: number | null;
  assignments: Assignment[];
  totals: Total[];
  drawn: Drawn[];
  activeColumn?: number;
}

export const GridHead = memo(function GridHead({
  inClass,
  term,
  assignments,
  totals,
  drawn,
  activeColumn,
}: GridHeadProps) {
  const at = (column: number) => ({
    scope: 'col',
    ...cellAttributes({ row: HEADER_ROW, column }, activeColumn),
  });
  const when = ({ dueDate, held }: Assignment) => {
    if (!inClass.archived && lockReason(inClass, dueDate)) return 'Locked';
    return held ? 'Held' : formatDay(dueDate, 'MMM d');
  };
  const termName = calendarOf(inClass).terms[term ?? -1]?.name;
  return (
    <thead>
      <tr>
        <th className="name" {...at(NAME_COLUMN)}>
          Student
        </th>
        <th className="grade" {...at(GRADE_COLUMN)}>
          {termName ? <div className="title">{termName} grade</div> : 'Current Grade'}
        </th>
        {drawn.map(({ column, gap }) => {
          const assignment = assignments[column];
          if (gap) return <td key={column} aria-hidden style={{ width: gap * SCORE_WIDTH }} />;
          return (
            assignment && (
              <th key={assignment.id} aria-haspopup="menu" title={assignment.title} {...at(column)}>
                <div className="title">{assignment.title}</div>{' '}
                <small>
                  {when(assignment)} · /{assignment.totalPoints}
                </small>
              </th>
            )
          );
        })}
        {totals.map(({ title, detail }, place) => (
          <th
            key={place}
            className="total"
            title={title}
            style={totalPosition(place, totals.length)}
            {...at(assignments.length + place)}
          >
            <div className="title">{title}</div> <small>{detail}</small>
          </th>
        ))}
      </tr>
    </thead>
  );
});
