// Accepting an invitation, to follow a child or to join the staff.
import { Alert, Button, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { request } from '@/api/http';
import { publicSettings } from '@/api/publicSettings';
import { providerName } from '@/api/singleSignOn';
import type { Schemas } from '@/domain/records/records';
import { isLanguage } from '@/lib/language/languages';
import { t } from '@/lib/words';
import { useAppState, useClient, useUser } from '@/sync/hooks';
import { Spinner } from '@/ui/Spinner';
import { withElements } from '@/ui/withElements';
import { choose, hasChosen, presentChoice } from '@/widgets/language/choice';
import { AccountFields, accountSchema, BLANK_ACCOUNT } from './AccountFields';
import { AuthCard } from './AuthCard';
import { AuthForm } from './AuthForm';
import { FooterLink } from './FooterLink';
import { InvitationCodeForm } from './InvitationCodeForm';
import { describeOffer, problemOf, type Offer } from './invitationWords';
import { ProviderButton } from './ProviderButton';
import { WaysDivider } from './WaysDivider';

export default function InvitationPage() {
  const token = useSearchParams()[0].get('token');
  // Each submission is a new location, so the same code can be tried again.
  const { key } = useLocation();
  return token ? <Invitation key={key} token={token} /> : <InvitationCodeForm />;
}

function Invitation({ token }: { token: string }) {
  const { offer, problem } = useOffer(token);
  const isVisitor = useAppState((state) => state.connection.signIn === 'none');
  const user = useUser();
  useLanguageOf(isVisitor ? offer : undefined);
  if (problem) return <InvitationCodeForm problem={problem} />;
  if (offer && isVisitor) return <Register token={token} offer={offer} />;
  return offer && user ? <Confirm token={token} offer={offer} user={user} /> : <Spinner />;
}

/** A link says its language, but a typed code cannot. English is also what a blank record gives. */
function useLanguageOf(offer?: Offer) {
  const language = offer?.language;
  useEffect(() => {
    if (isLanguage(language) && language !== 'en' && !hasChosen()) choose(language);
  }, [language]);
}

/** A visitor has no sign-in to send, so this does not go through the client. */
function useOffer(token: string): { offer?: Offer; problem?: string } {
  const { isDemo } = useClient();
  const [answer, setAnswer] = useState<{ offer?: Offer; error?: unknown }>({});
  useEffect(() => {
    if (isDemo) return;
    request('POST /api/invitations/read', { body: { token } }).then(
      (offer) => setAnswer({ offer }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [isDemo, token]);
  if (isDemo) return { problem: t('An invitation needs a real account. Exit the demo first.') };
  return answer.error ? { problem: problemOf(answer.error, token) } : answer;
}

function Register({ token, offer }: { token: string; offer: Offer }) {
  const { pathname, search } = useLocation();
  const { title, text, destination } = describeOffer(offer);
  const here = pathname + search;
  const isStaff = !offer.childFirstName;
  // Someone who has an account already comes back here, signed in, to accept.
  const provider = <ProviderButton isPrimary invitation={token} next={here} />;

  function register(account: typeof BLANK_ACCOUNT) {
    const choice = presentChoice();
    const language = !isStaff && isLanguage(choice) ? choice : undefined;
    return request('POST /api/invitations/register', { body: { ...account, token, language } });
  }

  if (isStaff && publicSettings()?.providerRequired) {
    return (
      <AuthCard title={title} text={text}>
        {provider}
        <Typography variant="body2" color="textSecondary">
          {t('Staff here use their school account, so there is no password to choose.')}
        </Typography>
      </AuthCard>
    );
  }
  return (
    <AuthForm
      title={title}
      subtitle={text}
      schema={accountSchema}
      defaultValues={BLANK_ACCOUNT}
      send={register}
      destination={destination}
      submitLabel={t('Create account')}
      failureText={t('Failed to sign up')}
      makesAccount
      lead={
        isStaff &&
        providerName() && (
          <>
            {provider}
            <WaysDivider>{t('or choose a password')}</WaysDivider>
          </>
        )
      }
      footer={
        <FooterLink
          question={t('Already have an account?')}
          to="/login"
          label={t('Sign in to accept')}
          state={{ from: here }}
        />
      }
    >
      <AccountFields />
    </AuthForm>
  );
}

function Confirm({ token, offer, user }: { token: string; offer: Offer; user: Schemas['User'] }) {
  const client = useClient();
  const navigate = useNavigate();
  const [isSending, setIsSending] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  const { title, text, destination } = describeOffer(offer);

  async function accept() {
    setIsSending(true);
    try {
      await client.request('POST /api/invitations/accept', { body: { token } });
      // A staff invitation gives a new role, which changes the whole app, so load the page afresh.
      if (offer.childFirstName) await navigate(destination, { replace: true });
      else location.replace(destination);
    } catch (error) {
      setFailure({ error });
      setIsSending(false);
    }
  }

  return (
    <AuthCard title={title} text={text}>
      {failure && <Alert severity="error">{problemOf(failure.error, token)}</Alert>}
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        {withElements(t('It will be added to the account of <b>{name}</b> ({email}).'), {
          name: user.name,
          email: user.email,
          b: (text) => <b>{text}</b>,
        })}
      </Typography>
      <Button variant="contained" size="large" loading={isSending} onClick={() => void accept()}>
        {t('Accept invitation')}
      </Button>
      <Typography variant="body2" color="textSecondary">
        {t('Not your account? Sign out, then open the invitation again.')}
      </Typography>
    </AuthCard>
  );
}
