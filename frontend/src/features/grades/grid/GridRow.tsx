// One student's row. It renders again only when her grades change or the cursor enters or leaves
// it.
import { memo, useMemo, type ReactNode } from 'react';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { today } from '@/lib/dates';
import type { Total } from './gridView';
import { ScoreCell } from './ScoreCell';
import { absenceNote, cellAttributes, GRADE_COLUMN, NAME_COLUMN, type SheetRow } from './sheet';
import { TotalCells } from './TotalCells';
import type { Drawn } from './useDrawnColumns';

interface GridRowProps extends SheetRow {
  row: number;
  drawn: Drawn[];
  /** See `Sheet`. */
  term: number | null;
  places: number[];
  totals: Total[];
  lowBelow: number;
  /** These are given only where the cursor or the selection is in this row. */
  activeColumn?: number;
  left?: number;
  right?: number;
  editor?: ReactNode;
}

export const GridRow = memo(function GridRow(props: GridRowProps) {
  const { standing, name, badge, row, drawn, activeColumn, left = 0, right = -1, editor } = props;
  const { term, places, totals, lowBelow } = props;
  const shown = useMemo(
    () => (term === null ? standing.shown : shownIn(standing.course, term)),
    [standing, term],
  );
  const day = today();
  const at = (column: number) => cellAttributes({ row, column }, activeColumn);
  return (
    <tr className={activeColumn === undefined ? undefined : 'active'}>
      <th scope="row" className="name" title={name} {...at(NAME_COLUMN)}>
        {name} {badge && <small>{badge}</small>}
      </th>
      <td
        role="gridcell"
        aria-readonly
        className={shown.fails ? 'grade alarm' : 'grade'}
        {...at(GRADE_COLUMN)}
      >
        {standing.course.rules.byStandards ? <small>{shown.label}</small> : shown.label}
      </td>
      {drawn.map(({ column, gap }) => {
        const result = standing.results[places[column] ?? -1];
        if (gap) return <td key={column} aria-hidden />;
        if (!result) return null;
        return (
          <ScoreCell
            key={result.assignment.id}
            inClass={standing.class}
            result={result}
            row={row}
            column={column}
            badge={badge}
            absence={absenceNote(props.absences, result.assignment)}
            day={day}
            lowBelow={lowBelow}
            waiting={props.waiting?.get(result.assignment.id)}
            isActive={column === activeColumn}
            isSelected={left <= column && column <= right}
            editor={column === activeColumn ? editor : undefined}
          />
        );
      })}
      {totals.length > 0 && (
        <TotalCells
          course={standing.course}
          totals={totals}
          row={row}
          firstColumn={places.length}
          activeColumn={activeColumn}
        />
      )}
    </tr>
  );
});
