// The top of a student's page, for everyone who may open it: what is needed in an emergency first.
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import { isObject } from '@/lib/values';
import { useUser } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { MedicalAlert } from '@/widgets/students/StudentDetails';
import { EnrollInClassButton } from '../EnrollInClassButton';
import type { PlacedStudent } from './api';
import { ContactsCard } from './ContactsCard';
import { DetailsCard } from './DetailsCard';
import { EntryActions } from './EntryActions';
import { hasLeft } from './withdrawal';
import { WithdrawalNotice } from './WithdrawalNotice';

const PRIVATE =
  'Added by a teacher. Other teachers cannot find them until the school enrolls or merges them.';

interface EntryPageProps {
  entry: PlacedStudent;
  /** Follows Edit and Withdraw. */
  actions?: ReactNode;
  /** A line above the cards. */
  notice?: ReactNode;
  /** The card under the contacts. */
  classesCard: ReactNode;
  attendanceCard: ReactNode;
  children?: ReactNode;
}

export function EntryPage({
  entry,
  actions,
  notice,
  classesCard,
  attendanceCard,
  children,
}: EntryPageProps) {
  const keeps = may(useUser(), 'keepRecords');
  const { student } = entry;
  const summary = [
    student.preferredName && `Goes by ${student.preferredName}`,
    student.gradeLevel && gradeLevelName(student.gradeLevel),
    !student.ofSchool && PRIVATE,
  ];
  return (
    <Page
      key={entry.id}
      title={student.name}
      subtitle={summary.filter(Boolean).join(' · ')}
      primary={keeps && !hasLeft(student) && <EnrollInClassButton record={entry} />}
      actions={
        keeps && (
          <>
            <EntryActions entry={entry} />
            <Button
              variant="outlined"
              component={Link}
              to={`/admin/students/${entry.id}/transcript`}
            >
              Transcript
            </Button>
            {actions}
          </>
        )
      }
    >
      <WithdrawalNotice entry={entry} keeps={keeps} />
      <MedicalAlert text={student.medicalAlert} />
      {notice}
      <TwoColumns
        main={
          <>
            <ContactsCard entry={entry} />
            {classesCard}
            {attendanceCard}
          </>
        }
        side={<DetailsCard entry={entry} keeps={keeps} />}
      />
      {children}
    </Page>
  );
}

interface NoEntryPageProps {
  query: { error?: unknown; refetch: () => unknown };
  /** Shown when the server refuses. Asking again would not change that. */
  refusal: string;
}

/** Stands in for the page while it loads, and when it cannot be read. */
export function NoEntryPage({ query: { error, refetch }, refusal }: NoEntryPageProps) {
  const isRefused = isObject(error) && error.status === 404;
  return (
    <Page title="Student record">
      {isRefused ? (
        <Alert severity="info">{refusal}</Alert>
      ) : (
        <Loaded query={{ error, refetch }}>{() => null}</Loaded>
      )}
    </Page>
  );
}
