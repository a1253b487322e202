// The register's grid: a row for each student and a column for each meeting.
import { Box } from '@mui/material';
import { formatRate } from '@/domain/attendance/rules';
import type { Register, RegisterCell, RegisterRow } from '@/domain/attendance/register';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';
import { formatDay, today } from '@/lib/dates';
import { tinted } from '@/ui/plain/tinted';
import { StudentLink } from '@/ui/StudentLink';
import { STATE_TONES } from '../stateTones';
import { useMarkKeys } from '../useMarkKeys';
import { cellWords, columnName } from './columnWords';
import { MeetingHeading } from './MeetingHeading';
import { RegisterTable } from './RegisterTable';

export function cellKey({ student }: RegisterRow, { column }: RegisterCell): string {
  return `${student.id}_${column.key}`;
}

/** Where the month is wider than the screen, it opens with today at the right edge. */
function showToday(frame: HTMLElement | null) {
  const heading = frame?.querySelector(`thead [data-cell^="${today()}"]`);
  if (!frame || !heading) return;
  frame.scrollLeft += heading.getBoundingClientRect().right - frame.getBoundingClientRect().right;
}

interface RegisterGridProps {
  register: Register;
  settings: AttendanceSettings;
  /** Both are given a `cellKey`. */
  onOpen: (key: string) => void;
  onCode: (key: string, code: Code | null, startedAt: number) => void;
}

export function RegisterGrid({ register, settings, onOpen, onCode }: RegisterGridProps) {
  const { columns, rows } = register;
  const cells = [
    ...columns.map(({ key }) => key),
    ...rows.flatMap((row) => row.cells.map((cell) => cellKey(row, cell))),
  ];
  const { tabStop, handlers } = useMarkKeys({ settings, cells, onCode });

  return (
    <Box
      ref={showToday}
      sx={{ maxHeight: '75vh', overflow: 'auto', borderBlock: 1, borderColor: 'divider' }}
    >
      <RegisterTable role="grid" aria-label="Register" {...handlers}>
        <thead>
          <tr>
            <th scope="col" className="name">
              Student
            </th>
            {columns.map((column) => (
              <MeetingHeading key={column.key} column={column} isTabStop={column.key === tabStop} />
            ))}
            <FigureHeading span="Month" name="Absent" isFirst />
            <FigureHeading span="Month" name="Tardy" />
            <FigureHeading span="Year" name="Absent" isFirst />
            <FigureHeading span="Year" name="Tardy" />
            <FigureHeading span="Year" name="Rate" />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <StudentRow
              key={row.student.id}
              row={row}
              settings={settings}
              tabStop={tabStop}
              onOpen={onOpen}
            />
          ))}
        </tbody>
      </RegisterTable>
    </Box>
  );
}

function FigureHeading({ span, name, isFirst }: { span: string; name: string; isFirst?: boolean }) {
  return (
    <th scope="col" className={isFirst ? 'figure first' : 'figure'}>
      <small>{span}</small> {name}
    </th>
  );
}

function lookOf({ attended }: RegisterCell): string {
  if (!attended || attended.state === 'present') return 'quiet';
  return `marked ${tinted(STATE_TONES[attended.state])}`;
}

interface StudentRowProps extends Pick<RegisterGridProps, 'settings' | 'onOpen'> {
  row: RegisterRow;
  tabStop: string | undefined;
}

function StudentRow({ row, settings, tabStop, onOpen }: StudentRowProps) {
  const { student, month, year } = row;
  const { endedOn } = student.enrollment;
  return (
    <tr>
      <th scope="row" className="name">
        {student.nameOnly ? student.label : <StudentLink student={student} />}
        {endedOn && <small>Left {formatDay(endedOn, 'MMM d')}</small>}
      </th>
      {row.cells.map((cell) => {
        const { column, attended, isEnrolled, text } = cell;
        const key = cellKey(row, cell);
        const words = cellWords(cell, settings);
        const canOpen = isEnrolled && ['taken', 'missed'].includes(column.status);
        return (
          <td
            key={key}
            className={lookOf(cell)}
            data-status={column.status}
            data-office={attended?.byOffice ? '' : undefined}
            data-note={attended?.mark?.note ? '' : undefined}
          >
            <button
              type="button"
              data-cell={key}
              tabIndex={key === tabStop ? 0 : -1}
              title={words}
              aria-label={`${student.label}, ${columnName(column)}: ${words}`}
              aria-disabled={!canOpen}
              onClick={canOpen ? () => onOpen(key) : undefined}
            >
              {text}
            </button>
          </td>
        );
      })}
      <td className="figure first">{month.absent}</td>
      <td className="figure">{month.tardy}</td>
      <td className="figure first">{year.absent}</td>
      <td className="figure">{year.tardy}</td>
      <td className="figure">{formatRate(year.rate)}</td>
    </tr>
  );
}
