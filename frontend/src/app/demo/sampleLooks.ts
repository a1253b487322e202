// Who opened or exported each student's whole record in the demo, until the page is reloaded.
import type { Schemas } from '@/domain/records/records';
import type { Demo } from './answer';
import { audit, hoursFromNow } from './sampleStaff';

type Look = Schemas['RecordLook'] & { studentId: string };

const ONE_LOOK_MS = 5 * 60_000;

const looks: Look[] = [];

export function looksAt(studentId: string): Look[] {
  return looks.filter((look) => look.studentId === studentId);
}

export function noteLook({ store }: Demo, studentId: string, action: Look['action']): void {
  const isSame = (look: Look) =>
    look.action === 'recordOpened' && Date.now() - Date.parse(look.at) < ONE_LOOK_MS;
  if (action === 'recordOpened' && looksAt(studentId).some(isSame)) return;

  const { user, confirmed } = store.getState();
  const actorName = user ? `${user.name} (${user.email})` : null;
  looks.unshift({
    id: looks.length,
    at: hoursFromNow(0),
    action,
    actorName,
    detail: '',
    studentId,
  });
  audit(action, { actorName, studentName: confirmed.records.student[studentId]?.name });
}
