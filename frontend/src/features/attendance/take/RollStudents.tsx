// The students of a roll, in a list or on the seating chart, and the ways of marking them.
import { Box } from '@mui/material';
import { timeDuring } from '@/domain/attendance/classMeetings';
import { nextCode, withCode, type Marking } from '@/domain/attendance/marking';
import type { RollCall } from '@/domain/attendance/meeting';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';
import { today } from '@/lib/dates';
import { useNotify } from '@/ui/feedback/useNotify';
import { useUrlParam } from '@/ui/useUrlParam';
import { SeatingView } from '@/widgets/seating/SeatingView';
import { MarkDialog } from '../MarkDialog';
import { useMarkKeys } from '../useMarkKeys';
import { useOutToday } from './api';
import { StudentMark } from './StudentMark';
import type { RollStudent } from './useRoll';

/** The names run down each column, as on a paper roll. */
const LIST = {
  columns: '17rem',
  columnGap: 1.5,
  m: 0,
  p: 0,
  listStyle: 'none',
  '& > li': { pb: 0.75, breakInside: 'avoid' },
};

interface RollStudentsProps {
  roll: RollCall;
  students: RollStudent[];
  settings: AttendanceSettings;
  isOnChart: boolean;
  isPrivate: boolean;
  onMark: (studentId: string, marking: Marking) => void;
}

export function RollStudents(props: RollStudentsProps) {
  const { roll, students, settings, isOnChart, isPrivate, onMark } = props;
  const notify = useNotify();
  const outIds = useOutToday(roll.date === today());
  const [openId, setOpenId] = useUrlParam('mark', '', { push: true });
  const open = students.find(({ id }) => id === openId);

  function mark(studentId: string, code: Code | null) {
    const student = students.find(({ id }) => id === studentId);
    if (student?.attended.byOffice) {
      const message = `The office has marked ${student.label}. Ask the office to change it.`;
      notify({ message, severity: 'info' });
    } else if (student) {
      onMark(studentId, withCode(student.marking, code, timeDuring(roll)));
    }
  }

  const cells = students.map(({ id }) => id);
  const { tabStop, handlers } = useMarkKeys({ settings, cells, wraps: true, onCode: mark });

  const renderStudent = (student: RollStudent) => (
    <StudentMark
      student={student}
      settings={settings}
      isPrivate={isPrivate}
      isOnChart={isOnChart}
      isOut={outIds.includes(student.id)}
      isTabStop={student.id === tabStop}
      onTap={() => mark(student.id, nextCode(student.marking, settings))}
      onDetails={() => setOpenId(student.id)}
    />
  );

  return (
    <>
      <Box role="group" aria-label="Students" {...handlers}>
        {isOnChart ? (
          <SeatingView classId={roll.classId} students={students} renderStudent={renderStudent} />
        ) : (
          <Box component="ul" sx={LIST}>
            {students.map((student) => (
              <li key={student.id}>{renderStudent(student)}</li>
            ))}
          </Box>
        )}
      </Box>
      {open && !isPrivate && (
        <MarkDialog
          student={open}
          roll={roll}
          marking={open.marking}
          office={open.office}
          settings={settings}
          submitLabel="Done"
          onSubmit={(marking) => onMark(open.id, marking)}
          onClose={() => setOpenId(null)}
        />
      )}
    </>
  );
}
