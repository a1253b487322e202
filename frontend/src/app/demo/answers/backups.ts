// The demo's list of backups, which are only names: it has no files to download.
import { addDays, setHours, startOfHour } from 'date-fns';
import type { Schemas } from '@/domain/records/records';
import type { DemoAnswers } from '../answer';

function invent(moment: Date): Schemas['BackupFile'] {
  const madeAt = moment.toISOString();
  return { name: String(moment.getTime()), madeAt, size: 4_800_000, encrypted: false };
}

const tonight = setHours(startOfHour(new Date()), 2);
const files = [-1, -2].map((days) => invent(addDays(tonight, days)));

export default {
  'GET /api/admin/backups': () => ({
    files,
    kept: 7,
    error: null,
    checkedAt: files[0]?.madeAt ?? null,
    recipients: [],
    freeBytes: 40 * 2 ** 30,
  }),
  'POST /api/admin/backups': () => {
    files.unshift(invent(new Date()));
  },
} satisfies DemoAnswers;
