// The grid of students by standards. Its cells are bare elements, since a class has thousands.
import { useEffect, useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { isAttending, type ClassLevels } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { today } from '@/lib/dates';
import ActionMenu, { type MenuActions } from '@/ui/ActionMenu';
import { Caption } from '@/ui/Caption';
import { levelOfKey } from '../recording/keys';
import { cellKey, type StandardsView } from '../useStandardsView';
import { GridFoot, GridHead } from './GridEdges';
import { GridFrame } from './GridFrame';
import { cellAt, focusAt, neighborOf, placeOf, type Place } from './places';
import { StudentRow } from './StudentRow';

interface MasteryGridProps {
  levels: ClassLevels;
  /** Those that are shown. They are next to each other among the class's. */
  standards: ClassStandard[];
  actionsOf: (standard: ClassStandard) => MenuActions;
  view: StandardsView;
  /** The id of a standard that she has just recorded. The grid opens on it. */
  startAt: string;
  /** Left out when the class is read-only. */
  onLevel?: (studentId: string, standard: ClassStandard, level: number) => void;
}

export function MasteryGrid(props: MasteryGridProps) {
  const { levels, standards, actionsOf, view, startAt, onLevel } = props;
  const { students } = levels;
  const first = levels.standards.findIndex((standard) => standard === standards[0]);
  const [lastPlace, setLastPlace] = useState<Place>({ row: 0, column: 0 });
  const [menu, setMenu] = useState<{ anchor: HTMLElement; standard: ClassStandard } | null>(null);
  // The grid is one stop for the Tab key. Row -1 has the standards, and the last the distributions.
  const stop = {
    row: Math.min(lastPlace.row, students.length),
    column: Math.min(lastPlace.column, standards.length - 1),
  };
  const stopIn = (row: number) => (stop.row === row ? stop.column : -1);

  const table = useRef<HTMLTableElement>(null);
  const [startColumn] = useState(standards.findIndex(({ standardId }) => standardId === startAt));
  useEffect(() => {
    if (startColumn < 0) return;
    scrollTo(0, 0);
    focusAt(table.current, { row: -1, column: startColumn });
  }, [startColumn]);

  function open(event: SyntheticEvent<HTMLTableElement>) {
    const place = placeOf(event.target);
    const standard = place && standards[place.column];
    const anchor = place && cellAt(event.currentTarget, place);
    if (!standard || !anchor) return;
    const student = students[place.row]?.standing.student;
    if (student) view.setCell(cellKey(student.id, standard.standardId));
    else if (place.row < 0) setMenu({ anchor, standard });
    else view.setGroups(standard.standardId);
  }

  function press(event: KeyboardEvent<HTMLTableElement>) {
    const place = placeOf(event.target);
    const standard = place && standards[place.column];
    if (!standard || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = neighborOf(place, event.key, standards.length);
    const level = levelOfKey(event.key, standard.scale);
    const standing = students[place.row]?.standing;
    if (next) focusAt(event.currentTarget, next);
    else if (event.key === 'Enter' || event.key === ' ') open(event);
    else if (level && standing && isAttending(standing, today())) {
      onLevel?.(standing.student.id, standard, level);
    } else return;
    event.preventDefault();
  }

  return (
    <div>
      <GridFrame>
        <table
          ref={table}
          role="grid"
          aria-label="Mastery of each standard"
          style={{ width: `calc(var(--name-width) + ${standards.length} * var(--level-width))` }}
          onClick={open}
          onKeyDown={press}
          onFocus={({ target }) => setLastPlace(placeOf(target) ?? lastPlace)}
        >
          <colgroup>
            <col className="names" />
            <col span={standards.length} />
          </colgroup>
          <GridHead standards={standards} stop={stopIn(-1)} />
          <tbody>
            {students.map((student, row) => (
              <StudentRow
                key={student.standing.student.id}
                levels={student}
                row={row}
                first={first}
                count={standards.length}
                stop={stopIn(row)}
              />
            ))}
          </tbody>
          <GridFoot levels={levels} standards={standards} stop={stopIn(students.length)} />
        </table>
      </GridFrame>
      <Caption>
        Each figure is the student’s mastery, from all the evidence
        {levels.endOf && ` through ${levels.endOf}`}. Open one to see why.
        {onLevel && ' To record levels, choose a standard’s heading, or type a level in a cell.'}
      </Caption>
      {menu && (
        <ActionMenu
          isOpen
          anchor={menu.anchor}
          actions={actionsOf(menu.standard)}
          onClose={() => setMenu(null)}
        />
      )}
    </div>
  );
}
