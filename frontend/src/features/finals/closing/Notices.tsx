// Says what the office has asked of this class, and why the sheet is read-only if it is.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { update } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import {
  awaitedTerms,
  finalsAddress,
  noticeInWords,
  termState,
} from '@/domain/reportCards/closing';
import { useAllRecords, useSave } from '@/sync/hooks';
import { whyReadOnly, type Period } from '../period';

interface NoticesProps {
  inClass: Class;
  period: Period;
  /** Leaves out the reason for a reopening, which may name a student. */
  isPrivate: boolean;
}

export function Notices({ inClass, period, isPrivate }: NoticesProps) {
  const save = useSave();
  const awaited = awaitedTerms(useAllRecords()).filter((each) => each.inClass.id === inClass.id);
  const lock = whyReadOnly(inClass, period);
  const state = termState(inClass, period.id);

  const lockedTerms = inClass.lockedTerms?.filter((id) => id !== period.id);
  const [label, change] = inClass.archived
    ? ['Bring back', { archived: false }]
    : ['Take back', { lockedTerms }];
  const unlock = state !== 'closed' && (
    <Button size="small" color="inherit" onClick={() => save(update('class', inClass.id, change))}>
      {label}
    </Button>
  );

  return (
    <>
      {awaited.map(({ term, notice }) => (
        <Alert
          key={term.id}
          severity="warning"
          role="status"
          action={
            term.id !== period.id && (
              <Button
                size="small"
                color="inherit"
                component={Link}
                to={finalsAddress(inClass.id, term.id)}
              >
                Open
              </Button>
            )
          }
        >
          {noticeInWords({
            inClass,
            term,
            notice: isPrivate ? { ...notice, reason: null } : notice,
          })}
        </Alert>
      ))}
      {lock && (
        <Alert severity={state === 'complete' ? 'success' : 'info'} role="status" action={unlock}>
          {lock}
        </Alert>
      )}
    </>
  );
}
