// A register whose cells can be corrected. Each correction is saved at once, with an Undo.
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { timeDuring } from '@/domain/attendance/classMeetings';
import {
  correction,
  markEdits,
  markingOf,
  withCode,
  type Marking,
} from '@/domain/attendance/marking';
import { markingWords } from '@/domain/attendance/markWords';
import type { Register } from '@/domain/attendance/register';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { useUrlParam } from '@/ui/useUrlParam';
import { takingAddress } from '../addresses';
import { MarkDialog } from '../MarkDialog';
import { columnName } from './columnWords';
import { cellKey, RegisterGrid } from './RegisterGrid';

function findCell({ rows }: Register, key: string) {
  const row = rows.find(({ student }) => key.startsWith(student.id));
  const cell = row?.cells.find((each) => cellKey(row, each) === key);
  return row && cell && { ...cell, student: row.student, marking: markingOf(cell.attended?.mark) };
}

type Found = NonNullable<ReturnType<typeof findCell>>;

export function MonthGrid({
  register,
  settings,
}: {
  register: Register;
  settings: AttendanceSettings;
}) {
  const navigate = useNavigate();
  const notify = useNotify();
  const saveWithUndo = useSaveWithUndo();
  const [openKey, setOpenKey] = useUrlParam('cell', '', { push: true });
  const open = findCell(register, openKey);
  const spelling = useRef<{ startedAt: number; before: Marking }>(null);

  /** Undo leads back to `before`. */
  function correct(found: Found, wanted: Marking, before = found.marking) {
    const { student, column, marking, attended } = found;
    const edits = markEdits(column.roll, student.id, marking, wanted);
    if (edits.length === 0) return;
    const step = { ...correction(column.roll, student.id, before, wanted), edits };
    const done = `${student.label}, ${columnName(column)}: ${markingWords(settings, wanted)}`;
    saveWithUndo(step, attended?.byOffice ? `${done}. The office’s mark still counts.` : done);
  }

  function markByKey(key: string, code: Code | null, startedAt: number) {
    const found = findCell(register, key);
    if (found?.attended) {
      // The letters of one code are one correction, though E is a code on the way to ET.
      const before =
        spelling.current?.startedAt === startedAt ? spelling.current.before : found.marking;
      spelling.current = { startedAt, before };
      correct(found, withCode(before, code, timeDuring(found.column.roll)), before);
    } else if (found?.isEnrolled && found.column.status === 'missed') {
      notify({
        message: 'This meeting is not taken yet. Press Enter to take it.',
        severity: 'info',
      });
    }
  }

  function openCell(key: string) {
    const found = findCell(register, key);
    if (found?.attended) setOpenKey(key);
    else if (found) void navigate(`${takingAddress(found.column.roll)}&from=register`);
  }

  return (
    <>
      <RegisterGrid register={register} settings={settings} onOpen={openCell} onCode={markByKey} />
      {open?.attended && (
        <MarkDialog
          student={open.student}
          roll={open.column.roll}
          marking={open.marking}
          office={open.office}
          settings={settings}
          submitLabel="Save"
          onSubmit={(wanted) => correct(open, wanted)}
          onClose={() => setOpenKey(null)}
        />
      )}
    </>
  );
}
