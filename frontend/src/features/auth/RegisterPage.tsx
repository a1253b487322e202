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
import { msg, t, translator } from '@/lib/words';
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
const ROLE_NAMES = {
  teacher: msg('Teacher'),
  parent: msg('Parent'),
  administrator: msg('Administrator'),
};
const schema = accountSchema.extend({ role: z.enum(ROLES) });

export default function RegisterPage() {
  const isSignedIn = useAppState((state) => state.connection.signIn === 'active');
  const settings = publicSettings();
  const { trial } = useArrival();
  if (isSignedIn) return <Navigate to="/dashboard" replace />;
  if (settings?.registration === 'invitation') return <ByInvitation />;

  const isForFamilies = Boolean(settings?.providerRequired);
  // Only a family's screens come in another language.
  const isProbablyParent = isForFamilies || translator !== null;
  const domains = anyOf(settings?.allowedDomains ?? []);
  const emailHint = t('Staff: use your address at {domains}. Parents may use any address.', {
    domains,
  });
  return (
    <AuthForm
      title={t('Create your account')}
      subtitle={
        trial
          ? t('Your {days}-day free trial of {plan} starts with it.', {
              days: TRIAL_DAYS,
              plan: OFFERS[trial].name,
            })
          : t('Your classes, grades and plans in one place.')
      }
      schema={schema}
      defaultValues={{ ...BLANK_ACCOUNT, role: isProbablyParent ? 'parent' : 'teacher' }}
      send={(values) => request('POST /api/auth/register', { body: { ...values, trial } })}
      submitLabel={t('Create account')}
      failureText={msg('Failed to sign up')}
      makesAccount
      lead={
        providerName() && (
          <>
            <ProviderButton isPrimary next={signInPage(trial && '/subscription')} />
            <WaysDivider>
              {isForFamilies ? t('Parents and guardians') : t('or choose a password')}
            </WaysDivider>
          </>
        )
      }
      doneTitle={t('One more step')}
      footer={
        <FooterLink
          question={t('Already have an account?')}
          to="/login"
          label={t('Sign in')}
          state={trial && { trial, from: '/subscription' }}
        />
      }
    >
      <AccountFields emailHint={domains && !isForFamilies ? emailHint : undefined} />
      {!isForFamilies && <RoleField />}
    </AuthForm>
  );
}

function anyOf([first = '', ...rest]: string[]): string {
  return rest.length > 0 ? t('{first} or {second}', { first, second: anyOf(rest) }) : first;
}

function RoleField() {
  const role = useWatch<z.infer<typeof schema>, 'role'>({ name: 'role' });
  const { trial } = useArrival();
  const hints = {
    teacher: undefined,
    parent: trial && t('Parents need no plan, so no trial starts.'),
    administrator: t('You start as a teacher, until an administrator approves your request.'),
  };
  return (
    <SelectInput
      name="role"
      label={t('Role')}
      options={ROLES.map((value) => ({ value, label: t(ROLE_NAMES[value]) }))}
      helperText={hints[role]}
    />
  );
}

function ByInvitation() {
  if (providerName()) {
    return (
      <AuthCard
        title={t('Accounts here are by invitation')}
        text={t(
          'If the school has invited you to its staff, your school account is all that you need.',
        )}
      >
        <ProviderButton isPrimary next={signInPage()} />
        <Typography variant="body2" color="textSecondary">
          {t('Otherwise, ask your school’s administrator for an invitation.')}
        </Typography>
      </AuthCard>
    );
  }
  return (
    <Page title={t('Create your account')}>
      <EmptyState
        icon={<MailOutlined />}
        title={t('Accounts here are by invitation')}
        text={t('Ask your school’s administrator for one.')}
      />
    </Page>
  );
}
