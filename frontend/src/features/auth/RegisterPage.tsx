// Making an account.
import MailOutlined from '@mui/icons-material/MailOutlined';
import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { z } from 'zod';
import { request } from '@/api/http';
import { publicSettings } from '@/api/publicSettings';
import { providerName } from '@/api/singleSignOn';
import { OFFERS, TRIAL_DAYS } from '@/domain/billing/entitlements';
import { capitalize } from '@/lib/text';
import { useAppState } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { SelectInput } from '@/ui/forms/SelectInput';
import { Page } from '@/ui/Page';
import { AccountFields, accountSchema, BLANK_ACCOUNT } from './AccountFields';
import { AuthCard } from './AuthCard';
import { AuthForm } from './AuthForm';
import { signInPage, useArrival } from './destination';
import { FooterLink } from './FooterLink';
import { ProviderButton } from './ProviderButton';
import { WaysDivider } from './WaysDivider';

const ROLES = ['teacher', 'parent', 'administrator'] as const;
const schema = accountSchema.extend({ role: z.enum(ROLES) });

export default function RegisterPage() {
  const isSignedIn = useAppState((state) => state.connection.signIn === 'active');
  const settings = publicSettings();
  const { trial } = useArrival();
  if (isSignedIn) return <Navigate to="/dashboard" replace />;
  if (settings?.registration === 'invitation') return <ByInvitation />;

  const isForFamilies = Boolean(settings?.providerRequired);
  const domains = settings?.allowedDomains.join(' or ');
  const emailHint = `Staff: use your address at ${domains ?? ''}. Parents may use any address.`;
  return (
    <AuthForm
      title="Create your account"
      subtitle={
        trial
          ? `Your ${TRIAL_DAYS}-day free trial of ${OFFERS[trial].name} starts with it.`
          : 'Your classes, grades and plans in one place.'
      }
      schema={schema}
      defaultValues={{ ...BLANK_ACCOUNT, role: isForFamilies ? 'parent' : 'teacher' }}
      send={(values) => request('POST /api/auth/register', { body: { ...values, trial } })}
      submitLabel="Create account"
      failureText="Failed to sign up"
      makesAccount
      lead={
        providerName() && (
          <>
            <ProviderButton isPrimary next={signInPage(trial && '/subscription')} />
            <WaysDivider>
              {isForFamilies ? 'Parents and guardians' : 'or choose a password'}
            </WaysDivider>
          </>
        )
      }
      doneTitle="One more step"
      footer={
        <FooterLink
          question="Already have an account?"
          to="/login"
          label="Sign in"
          state={trial && { trial, from: '/subscription' }}
        />
      }
    >
      <AccountFields emailHint={domains && !isForFamilies ? emailHint : undefined} />
      {!isForFamilies && <RoleField />}
    </AuthForm>
  );
}

function RoleField() {
  const role = useWatch<z.infer<typeof schema>, 'role'>({ name: 'role' });
  const { trial } = useArrival();
  const hints = {
    teacher: undefined,
    parent: trial && 'Parents need no plan, so no trial starts.',
    administrator: 'You start as a teacher, until an administrator approves your request.',
  };
  return (
    <SelectInput
      name="role"
      label="Role"
      options={ROLES.map((value) => ({ value, label: capitalize(value) }))}
      helperText={hints[role]}
    />
  );
}

function ByInvitation() {
  if (providerName()) {
    return (
      <AuthCard
        title="Accounts here are by invitation"
        text="If the school has invited you to its staff, your school account is all that you need."
      >
        <ProviderButton isPrimary next={signInPage()} />
        <Typography variant="body2" color="textSecondary">
          Otherwise, ask your school’s administrator for an invitation.
        </Typography>
      </AuthCard>
    );
  }
  return (
    <Page title="Create your account">
      <EmptyState
        icon={<MailOutlined />}
        title="Accounts here are by invitation"
        text="Ask your school’s administrator for one."
      />
    </Page>
  );
}
