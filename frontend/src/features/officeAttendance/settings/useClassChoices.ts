// Turns classes' attendance on or off. The server takes one class at a time.
import { useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { attendanceApi } from '../api';

export type AttendanceClass = Schemas['AttendanceClass'];

export function useClassChoices() {
  // Unlike `refetch`, this still works if she has left the tab meanwhile.
  const [reload] = attendanceApi.useLazyAttendanceClassesQuery();
  const client = useClient();
  const notify = useNotify();
  /** What each class is being set to, until the list has it. */
  const [sending, setSending] = useState(new Map<string, boolean>());
  const [progress, setProgress] = useState<{ done: number; total: number } | null>(null);

  const isAsked = (each: AttendanceClass) => sending.get(each.id) ?? !each.skipsAttendance;

  async function send(classes: AttendanceClass[], asks: boolean) {
    const ids = classes.map(({ id }) => id);
    const total = ids.length;
    let done = 0;
    setSending((all) => new Map([...all, ...ids.map((id) => [id, asks] as const)]));
    try {
      for (const id of ids) {
        if (total > 1) setProgress({ done, total });
        const body = { skipsAttendance: !asks };
        await client.request('PUT /api/admin/attendance/classes/{id}', { path: { id }, body });
        done += 1;
      }
      const whom = (total === 1 ? classes[0]?.name : null) ?? plural(total, 'class', 'classes');
      notify({
        message: `Attendance is ${asks ? 'on' : 'off'} for ${whom}`,
        action: { label: 'Undo', onClick: () => void send(classes, !asks) },
      });
    } catch (error) {
      const saved = done === 0 ? 'Not saved.' : `Only ${done} of ${total} classes were changed.`;
      notify({ message: `${saved} ${errorMessage(error)}`, severity: 'error' });
    }
    await reload(undefined);
    if (total > 1) setProgress(null);
    setSending((all) => new Map([...all].filter(([id]) => !ids.includes(id))));
  }

  function choose(classes: AttendanceClass[], asks: boolean) {
    const changing = classes.filter((each) => isAsked(each) !== asks && !sending.has(each.id));
    if (changing.length > 0) void send(changing, asks);
  }

  return { isAsked, choose, progress };
}
