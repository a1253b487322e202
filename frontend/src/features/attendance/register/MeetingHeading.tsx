// The head of a register's column: its day, and a menu to take or clear the meeting.
import { useNavigate } from 'react-router-dom';
import { clearing } from '@/domain/attendance/classMeetings';
import type { RegisterColumn } from '@/domain/attendance/register';
import { formatDay } from '@/lib/dates';
import { useReadRecords } from '@/sync/hooks';
import { useDelete } from '@/sync/undoHooks';
import { useActionMenu } from '@/ui/useActionMenu';
import { takingAddress } from '../addresses';
import { columnName, statusWords } from './columnWords';

export function MeetingHeading({
  column,
  isTabStop,
}: {
  column: RegisterColumn;
  isTabStop: boolean;
}) {
  const { key, roll, status } = column;
  const navigate = useNavigate();
  const readRecords = useReadRecords();
  const deleteWithUndo = useDelete();
  const name = columnName(column);

  const open = () => void navigate(`${takingAddress(roll)}&from=register`);
  const clear = () =>
    deleteWithUndo(clearing(readRecords(), roll), {
      question: `Clear the attendance of ${name}? It will count in nobody’s totals until it is taken again.`,
      confirmLabel: 'Clear',
      done: `Attendance of ${name} cleared`,
    });
  const { buttonProps, menu } = useActionMenu({ 'Change Marks': open, 'Clear Attendance': clear });

  const words = `${name}: ${statusWords(column)}`;
  return (
    <th scope="col" data-status={status}>
      <button
        type="button"
        data-cell={key}
        tabIndex={isTabStop ? 0 : -1}
        title={words}
        aria-label={words}
        {...(status === 'taken' ? buttonProps : { onClick: open })}
      >
        <small>{formatDay(roll.date, 'EEE').slice(0, 2)}</small>
        {formatDay(roll.date, 'd')}
        {status === 'missed' && <small className="take">Take</small>}
      </button>
      {menu}
    </th>
  );
}
