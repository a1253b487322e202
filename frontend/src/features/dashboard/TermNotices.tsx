// The terms that the office is waiting for, each with a way to its finals sheet.
import { awaitedTerms, finalsAddress, noticeInWords } from '@/domain/reportCards/closing';
import { useAllRecords } from '@/sync/hooks';
import { Alert } from '@/ui/plain/Alert';
import { LinkButton } from '@/ui/plain/Button';

/** `isPrivate` leaves out the reason for a reopening, which may name a student. */
export default function TermNotices({ isPrivate }: { isPrivate?: boolean }) {
  const awaited = awaitedTerms(useAllRecords()).map((each) =>
    isPrivate ? { ...each, notice: { ...each.notice, reason: null } } : each,
  );
  const [first] = awaited;
  if (!first) return null;

  const open = (
    <LinkButton size="small" to={finalsAddress(first.inClass.id, first.term.id)}>
      Open finals
    </LinkButton>
  );
  return (
    <Alert severity="warning" role="status" action={open}>
      {awaited.map((each) => (
        <div key={each.inClass.id + each.term.id}>{noticeInWords(each)}</div>
      ))}
    </Alert>
  );
}
