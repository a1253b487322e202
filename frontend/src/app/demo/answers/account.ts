// The demo's account routes. Changing a password and deleting an account need a real account, so
// the demo does not answer those.
import { may } from '@/domain/accounts/roles';
import { ROW_KINDS } from '@/domain/records/kinds';
import { tableOf, type Records } from '@/domain/records/records';
import { mayOutlastEmptying, selectTrash } from '@/domain/records/trash';
import { confirmedSlice } from '@/sync/state';
import type { Demo, DemoAnswers } from '../answer';
import { found } from '../schoolRecords';

function withoutDeleted(records: Records): Records {
  const staying = selectTrash(records).filter((item) => mayOutlastEmptying(records, item));
  const stays = (id: string) => staying.some((item) => item.id === id);
  const tables = ROW_KINDS.map((kind) => {
    const kept = Object.entries(tableOf(records, kind)).filter(
      ([id, row]) => !row.deletedAt || stays(id),
    );
    return [kind, Object.fromEntries(kept)] as const;
  });
  return { ...records, ...Object.fromEntries(tables) };
}

function exported(records: Records): Record<string, unknown[]> {
  const rows = ROW_KINDS.map((kind) => [kind, Object.values(tableOf(records, kind))] as const);
  const grade = Object.entries(records.grade).flatMap(([assignmentId, { byStudent }]) =>
    Object.entries(byStudent).map(([studentId, values]) => ({
      assignmentId,
      studentId,
      ...values,
    })),
  );
  return { ...Object.fromEntries(rows), grade };
}

const userOf = ({ store }: Demo) => found(store.getState().user ?? undefined);

export default {
  'GET /api/auth/me': userOf,

  'PATCH /api/auth/me': (call) => {
    const user = userOf(call);
    const { name, email, school, guideSeen, language } = call.body;
    return {
      ...user,
      name: name ?? user.name,
      email: email ?? user.email,
      school: school ?? user.school,
      language: language ?? user.language,
      guideSeen: guideSeen ?? user.guideSeen,
      appearance: call.store.getState().appearance,
    };
  },

  'GET /api/auth/sessions': () => {
    const now = new Date().toISOString();
    const { userAgent } = navigator;
    return [{ id: 'demo', userAgent, createdAt: now, lastUsedAt: now, current: true }];
  },

  'GET /api/auth/export': (call) => ({
    exportedAt: new Date().toISOString(),
    account: userOf(call),
    records: may(userOf(call), 'teach') ? exported(call.store.getState().confirmed.records) : {},
    files: [],
    messages: [],
    supportRequests: [],
    standardSets: [],
  }),

  'POST /api/trash/empty': ({ store }) => {
    const { records } = store.getState().confirmed;
    store.dispatch(confirmedSlice.actions.replacedLocally(withoutDeleted(records)));
  },
} satisfies DemoAnswers;
