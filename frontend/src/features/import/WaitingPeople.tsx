// The roster's teachers and guardians who have no account yet, and the ways to invite them.
import { Button, Link as MuiLink, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { toCsv } from '@/lib/csv';
import { formatMoment } from '@/lib/dates';
import { downloadFile } from '@/lib/download';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { fullUrl } from '@/ui/CopyableLink';
import { DataTable, type Column } from '@/ui/DataTable';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { LinkTarget } from '@/ui/LinkTarget';
import { Loaded } from '@/ui/Loaded';
import { MenuButton } from '@/ui/MenuButton';
import { SectionCard } from '@/ui/SectionCard';
import { usePolling } from '@/widgets/messages/polling';
import { importApi } from './api';
import { RefusedInvitations } from './RefusedInvitations';

type Teacher = Schemas['WaitingTeacher'];

const COLUMNS: Column<Teacher>[] = [
  {
    title: 'Name',
    cell: ({ name, email }) => (
      <>
        {name}
        {email !== name && <Caption>{email ?? 'No email'}</Caption>}
      </>
    ),
  },
  { title: 'Invited', cell: ({ isInvited }) => (isInvited ? 'Yes' : 'Not yet') },
];

export function WaitingPeople() {
  // A refusal comes some time after its invitation was queued.
  const query = importApi.useWaitingPeopleQuery(undefined, usePolling(30));
  return (
    <Loaded query={query}>
      {({ canMail, teachers, guardians, uninvitedGuardians, refusedInvitations }) => (
        <>
          <RefusedInvitations refused={refusedInvitations} />
          {teachers.length > 0 && (
            <LinkTarget id="teachers">
              <SectionCard
                flush
                title={`${plural(teachers.length, 'teacher')} without an account`}
                subtitle="A teacher gets her classes when she uses her invitation."
                action={
                  <InviteMenu
                    teachers
                    canMail={canMail}
                    uninvited={teachers.filter(({ isInvited }) => !isInvited).length}
                  />
                }
              >
                <DataTable
                  label="Teachers without an account"
                  columns={COLUMNS}
                  rows={teachers}
                  rowKey={({ id }) => id}
                  actions={(teacher) => <AccountButton teacher={teacher} />}
                />
              </SectionCard>
            </LinkTarget>
          )}
          {guardians > 0 && (
            <SectionCard
              title={`${plural(guardians, 'guardian')} without an account`}
              action={
                <InviteMenu teachers={false} canMail={canMail} uninvited={uninvitedGuardians} />
              }
            >
              <Typography variant="body2">
                {uninvitedGuardians.toLocaleString('en-US')} not invited yet. An import writes to no
                guardian, so invite them when the school is ready. One link covers all of a
                guardian’s children. Anyone who is barred from all of theirs is not counted or
                invited. To print slips in each family’s language, and to invite the students’ other
                contacts, use{' '}
                <MuiLink component={Link} to="/admin/families">
                  Invite Families
                </MuiLink>
                .
              </Typography>
            </SectionCard>
          )}
        </>
      )}
    </Loaded>
  );
}

function InviteMenu({
  teachers,
  canMail,
  uninvited,
}: {
  teachers: boolean;
  canMail: boolean;
  uninvited: number;
}) {
  const [invite] = importApi.useInviteWaitingMutation();
  const attempt = useAttempt();
  const notify = useNotify();
  const who = teachers ? 'teacher' : 'guardian';

  async function send(byMail: boolean, again: boolean) {
    const { mailed, links } = await invite({ teachers, byMail, again }).unwrap();
    if (byMail) {
      notify(`${plural(mailed, 'invitation')} queued for email.`);
      return;
    }
    const rows = links.map(({ name, email, link }) => [
      name,
      email,
      fullUrl(link.url),
      ...(teachers ? [] : [link.code ?? null]),
      formatMoment(link.expiresAt),
    ]);
    downloadFile(
      `${who}_invitations`,
      toCsv({
        columns: ['Name', 'Email', 'Link', ...(teachers ? [] : ['Code']), 'Works until'],
        rows,
      }),
    );
  }

  function asking(byMail: boolean, again: boolean) {
    const whom = again
      ? `every ${who} without an account${teachers ? '' : ' who is not barred'}. Their earlier links stop working`
      : plural(uninvited, who);
    const care = byMail
      ? ''
      : ' Whoever holds a link sees children’s records, so give each only to its owner.';
    const question = {
      message: `This invites ${whom}.${care}`,
      confirmLabel: byMail ? 'Send' : 'Download',
    };
    return () => attempt({ question, run: () => send(byMail, again) });
  }

  return (
    <MenuButton
      label={`Invite ${who}s`}
      actions={{
        ...(canMail && uninvited > 0 && { 'Email those not invited yet': asking(true, false) }),
        ...(uninvited > 0 && { 'Download links for those not invited yet': asking(false, false) }),
        ...(canMail && { 'Email everyone a new link': asking(true, true) }),
        'Download new links for everyone': asking(false, true),
      }}
    />
  );
}

function AccountButton({ teacher: { id, name, email, account } }: { teacher: Teacher }) {
  const [chooseAccount] = importApi.useChooseAccountMutation();
  const attempt = useAttempt();
  if (!account) return null;
  const question = {
    title: `Is this ${name}’s account?`,
    message: `${account.name} signs in as ${email ?? ''}. Anyone can register with an address, so be sure: the account gets the classes and their students’ records.`,
    confirmLabel: 'Give the classes',
  };
  const run = () => chooseAccount({ person: id, user: account.id }).unwrap();
  return (
    <Button
      size="small"
      onClick={() => attempt({ question, run, done: `${account.name} has the classes.` })}
    >
      Use account
    </Button>
  );
}
