// The office's one-step changes to a student's day, each with an Undo.
import type { Excusing, Recoding } from '@/domain/attendance/excusing';
import type { NotedEntry, StaffDay } from '@/domain/attendance/staffDays';
import { formatDay } from '@/lib/dates';
import { useClient } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import type { MarkedStudent } from './markForm';
import { officeApi } from './officeApi';
import { useOfficeMarking } from './useOfficeMarking';

const FIELDS = ['state', 'excused', 'code', 'arrivedAt', 'leftAt', 'note'] as const;

function isSameEntry(a: NotedEntry, b: NotedEntry): boolean {
  return FIELDS.every((name) => (a[name] ?? null) === (b[name] ?? null));
}

export function useDayChanges(student: MarkedStudent, day: StaffDay) {
  const client = useClient();
  const attempt = useAttempt();
  const notify = useNotify();
  const sendMarking = useOfficeMarking();
  const [saveRoll] = officeApi.useSaveClassRollMutation();
  const { date, office: former } = day;

  /** Gives false if she chose to keep another mark. */
  async function setMark(mark: NotedEntry | null, seen: string | undefined): Promise<boolean> {
    const days = { studentIds: [student.id], firstDay: date, lastDay: date };
    return (await sendMarking({ ...days, mark, seen })) !== null;
  }

  async function recode(meetings: Recoding[], which: 'code' | 'formerCode') {
    for (const each of meetings) {
      const marks = [{ studentId: student.id, code: each[which], seen: each.state }];
      await saveRoll({ id: each.classId, date, meeting: each.meeting, marks }).unwrap();
    }
  }

  /** When the mark that is there now was made, unless someone has changed it from `written`. */
  async function markedAtOf(written: NotedEntry): Promise<string | undefined> {
    const { days, coming } = await client.request('GET /api/admin/students/{id}/attendance', {
      path: { id: student.id },
      query: { from: date, to: date },
    });
    const stored = [...days, ...coming].find((each) => each.date === date)?.office;
    return stored && isSameEntry(stored.mark, written) ? stored.markedAt : undefined;
  }

  function offerUndo(message: string, undo: () => Promise<boolean>) {
    async function run() {
      if (await undo()) notify(`${student.name}’s day is as it was`);
    }
    notify({ message, action: { label: 'Undo', onClick: () => attempt({ run }) } });
  }

  async function excuse({ office, meetings }: Excusing) {
    if (office && !(await setMark(office, former?.markedAt))) return;
    await recode(meetings, 'code');
    const extent = office?.state ? 'for the whole day' : 'for the time missed';
    offerUndo(`Excused ${student.name} ${extent}`, async () => {
      if (office && !(await setMark(former?.mark ?? null, await markedAtOf(office)))) return false;
      await recode(meetings, 'formerCode');
      return true;
    });
  }

  async function removeMark() {
    if (!former || !(await setMark(null, former.markedAt))) return;
    const message = `Removed the office’s mark for ${student.name} on ${formatDay(date, 'MMM d')}`;
    offerUndo(message, () => setMark(former.mark, undefined));
  }

  return { excuse, removeMark };
}
