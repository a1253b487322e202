// The marks that are not submitted yet, for every meeting. They are kept sealed, beyond this tab.
import { use, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { RollCall } from '@/domain/attendance/meeting';
import type { Changes } from '@/domain/attendance/unsubmitted';
import { useClient, useReadRecords } from '@/sync/hooks';
import type { Question } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { keepDraftsBeyondTab, writeDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { draftsAt, rollDraftsKey, stillWaiting } from '@/widgets/attendance/rollDrafts';
import { takingAddress } from '../addresses';

export type RollDrafts = ReturnType<typeof useRollDrafts>;

export function discardQuestion(meeting: string): Question {
  const message = `Discard the marks that you have not submitted for ${meeting}?`;
  return { message, confirmLabel: 'Discard', destructive: true };
}

/** Says so when she leaves a class's roll without submitting it. */
function useWarningOnLeaving(key: string, classId: string) {
  const [notify, navigate, readRecords] = [useNotify(), useNavigate(), useReadRecords()];
  const warn = useEffectEvent(() => {
    const records = readRecords();
    const waiting = stillWaiting(records, Object.values(draftsAt(key)));
    const left = waiting.findLast(({ roll }) => roll.classId === classId);
    if (!left) return;
    notify({
      message: `Attendance for ${records.class[classId]?.name ?? 'this class'} is not submitted.`,
      severity: 'warning',
      action: { label: 'Finish', onClick: () => void navigate(takingAddress(left.roll)) },
    });
  });
  useEffect(() => () => warn(), []);
}

export function useRollDrafts(classId: string) {
  const scope = use(DraftScope);
  const { isDemo } = useClient();
  const key = rollDraftsKey(scope);
  const [drafts, setDrafts] = useState(() => draftsAt(key));
  useWarningOnLeaving(key, classId);

  function keep(roll: RollCall, changes: Changes) {
    const all = Object.entries({ ...drafts, [takingAddress(roll)]: { roll, changes } });
    const kept = Object.fromEntries(all.filter(([, it]) => Object.keys(it.changes).length > 0));
    setDrafts(kept);
    writeDraft(key, kept, Object.keys(kept));
    // A phone closes a tab that is in the background without asking.
    if (!isDemo) keepDraftsBeyondTab(scope, [key]);
  }

  return {
    all: Object.values(drafts),
    changesOf: (roll: RollCall): Changes => drafts[takingAddress(roll)]?.changes ?? {},
    keep,
    drop: (roll: RollCall) => keep(roll, {}),
  };
}
