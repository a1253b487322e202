// An administrator invites the school's families: one invitation an adult, for all her children.
import FamilyRestroomOutlined from '@mui/icons-material/FamilyRestroomOutlined';
import { Box, Button, Card } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { Loaded } from '@/ui/Loaded';
import { MenuButton } from '@/ui/MenuButton';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { SectionCard } from '@/ui/SectionCard';
import { usePagedRows } from '@/ui/usePagedRows';
import { useClassFamiliesQuery } from '@/widgets/guardians/guardiansApi';
import { AdultRow } from './AdultRow';
import {
  useInvitableAdultsQuery,
  useInviteFamiliesMutation,
  type Adult,
  type Child,
  type Invitation,
} from './api';
import { checkedChildren, inviteesAmong, isShown, ownChildren, type Choices } from './choices';
import { NobodyToInvite } from './NobodyToInvite';
import { previewOf } from './preview';
import { ResultDialog } from './ResultDialog';
import { useAdultFilters } from './useAdultFilters';
import { useStayOnPage } from './useStayOnPage';

const FILTERS = { display: 'flex', flexWrap: 'wrap', gap: 1, px: { xs: 2, md: 2.5 }, pb: 1.5 };

export default function InviteFamiliesPage() {
  const query = useInvitableAdultsQuery(undefined);
  const canMail = useClassFamiliesQuery(undefined).data?.canMail;
  const [invite] = useInviteFamiliesMutation();
  const attempt = useAttempt();
  const [choices, setChoices] = useState<Choices>(new Map());
  const [made, setMade] = useState<Invitation[] | null>(null);
  const [isInviting, setInviting] = useState(false);
  useStayOnPage(isInviting || Boolean(made?.some(({ isMailed }) => !isMailed)));

  const adults = query.error ? [] : (query.data ?? []);
  const { filters, controls } = useAdultFilters(adults);
  const listed = adults.filter((adult) => isShown(adult, filters));
  const { shown, pager } = usePagedRows(listed);
  const invitees = inviteesAmong(listed, choices);

  function check(whom: Adult[], childrenOf: (adult: Adult) => Child[]) {
    const changed = whom.map((adult) => [adult.id, childrenOf(adult).map(({ id }) => id)] as const);
    setChoices((before) => new Map([...before, ...changed]));
  }

  function askAndInvite(byMail: boolean) {
    const named = invitees.map(({ id, children }) => ({
      id,
      studentIds: children.map((child) => child.id),
    }));
    async function run() {
      setInviting(true);
      try {
        setMade(await invite({ adults: named, byMail }).unwrap());
        check(invitees, () => []);
      } finally {
        setInviting(false);
      }
    }
    attempt({ question: previewOf(invitees, adults, byMail), run });
  }

  const inviteButton = (label: string, byMail: boolean) => (
    <Button
      variant={byMail ? 'outlined' : 'contained'}
      disabled={invitees.length === 0}
      loading={isInviting}
      onClick={() => askAndInvite(byMail)}
    >
      {label}
    </Button>
  );
  const checks = {
    'Parents and guardians not yet invited': () =>
      check(listed, (adult) => (adult.invitedUntil ? [] : ownChildren(adult))),
    'Parents and guardians, invited or not': () => check(listed, ownChildren),
    Nobody: () => check(listed, () => []),
  };
  const list = (
    <SectionCard
      flush
      title={`${plural(listed.length, 'adult')} without an account`}
      subtitle={
        <span role="status">
          {invitees.length.toLocaleString('en-US')} of these will be invited, for the children who
          are checked.
        </span>
      }
      action={<MenuButton label="Check" actions={checks} />}
    >
      <Box sx={FILTERS}>{controls}</Box>
      {listed.length === 0 && <EmptyState title="Nobody matches" />}
      {shown.map((adult) => (
        <AdultRow
          key={adult.id}
          adult={adult}
          checked={checkedChildren(adult, choices)}
          onChange={(children) => check([adult], () => children)}
        />
      ))}
      <Pager {...pager} />
    </SectionCard>
  );

  const hasAdults = adults.length > 0;
  return (
    <Page
      title="Invite Families"
      subtitle="One invitation for each adult, in their language, for all their children and classes."
      primary={hasAdults && inviteButton('Print Slips', false)}
      actions={hasAdults && canMail && inviteButton('Email', true)}
    >
      <Loaded query={query}>
        {() => (
          <>
            <NobodyToInvite adults={adults} />
            {hasAdults ? list : <NoAdults />}
          </>
        )}
      </Loaded>
      {made && (
        <ResultDialog
          invitations={made}
          gradeLevel={filters.gradeLevel}
          onClose={() => setMade(null)}
        />
      )}
    </Page>
  );
}

function NoAdults() {
  return (
    <Card>
      <EmptyState
        icon={<FamilyRestroomOutlined />}
        title="Nobody is waiting for an invitation"
        text="The contacts and guardians on students’ records are listed here until they have an account."
        action={
          <Button variant="contained" component={Link} to="/admin/import">
            Import contacts
          </Button>
        }
      />
    </Card>
  );
}
