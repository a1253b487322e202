// Students who were not simply present, each with her periods and what the office can do.
import { memo } from 'react';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { StatusChip } from '@/ui/StatusChip';
import { DayActions } from '@/widgets/attendance/office/DayActions';
import { DayChip, DayDetails } from '@/widgets/attendance/office/DayDetails';
import { ListRow, RowList } from '@/widgets/attendance/office/ListRow';
import type { MarkTarget } from '@/widgets/attendance/office/MarkDialog';
import { StudentName } from '../StudentName';
import { flagsOf, type DayEntry } from './dayList';

export interface RowTools {
  settings: AttendanceSettings;
  onMark: (target: MarkTarget) => void;
  onOpenRoll: (classId: string, meeting: number) => void;
}

interface StudentRowsProps extends RowTools {
  label: string;
  entries: DayEntry[];
}

export function StudentRows({ label, entries, ...tools }: StudentRowsProps) {
  return (
    <RowList label={label}>
      {entries.map((entry) => (
        <StudentRow key={entry.student.id} entry={entry} {...tools} />
      ))}
    </RowList>
  );
}

/** Memoized, so that typing a search or a live update draws only the rows that change. */
const StudentRow = memo(function StudentRow(props: RowTools & { entry: DayEntry }) {
  const { entry, settings, onMark, onOpenRoll } = props;
  const { student, day } = entry;
  const corrections = day.meetings
    .filter(({ mark }) => mark?.state)
    .map(({ classId, className, meeting }): [string, () => void] => [
      meeting === 0 ? `Correct ${className}` : `Correct ${className}, meeting ${meeting + 1}`,
      () => onOpenRoll(classId, meeting),
    ]);
  return (
    <ListRow
      title={<StudentName student={student} />}
      chips={
        <>
          <DayChip day={day} settings={settings} />
          {flagsOf(entry).map((flag) => (
            <StatusChip key={flag} label={flag} tone="info" />
          ))}
        </>
      }
      actions={
        <DayActions
          name={student.name}
          student={student}
          day={day}
          settings={settings}
          onMark={onMark}
          others={Object.fromEntries(corrections)}
        />
      }
    >
      <DayDetails day={day} settings={settings} />
    </ListRow>
  );
});
