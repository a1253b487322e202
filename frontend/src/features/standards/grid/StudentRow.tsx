// One student's row of the grid. It is drawn again only when her own levels change.
import { memo } from 'react';
import type { StudentLevels } from '@/domain/standards/classLevels';
import { masteryInWords, type OwnResult } from '@/domain/standards/results';
import { levelName, levelTone } from '@/domain/standards/scale';
import tones from '@/ui/plain/tone.module.css';
import { StudentLink } from '@/ui/StudentLink';
import { stayNote } from '@/domain/standards/levelsTable';

interface StudentRowProps {
  levels: StudentLevels;
  row: number;
  /** Which of her results are shown. */
  first: number;
  count: number;
  /** The column at which the Tab key stops, or -1. */
  stop: number;
}

export const StudentRow = memo(function StudentRow(props: StudentRowProps) {
  const { levels, row, first, count, stop } = props;
  const note = stayNote(levels.standing);
  return (
    <tr data-row={row}>
      <th scope="row" className="name">
        <StudentLink student={levels.standing.student} />
        {note && <small>{note}</small>}
      </th>
      {levels.results
        .slice(first, first + count)
        .map((result, column) => cellOf(result, column, column === stop))}
    </tr>
  );
});

function cellOf(result: OwnResult, column: number, isStop: boolean) {
  const { standard, mastery, evidence } = result;
  return (
    <td
      key={standard.id}
      data-column={column}
      tabIndex={isStop ? 0 : -1}
      aria-label={masteryInWords(result)}
      className={mastery ? tones[levelTone(standard.scale, mastery.level)] : 'blank'}
    >
      {mastery ? mastery.value.toFixed(2) : '–'}
      {mastery && <small>{levelName(standard.scale, mastery.level)}</small>}
      {!mastery && evidence.length > 0 && <small>No level yet</small>}
    </td>
  );
}
