// The page behind the setup link: the school's settings and its first administrator.
import { Divider } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { request, RequestError } from '@/api/http';
import { TextInput } from '@/ui/forms/TextInput';
import { TimeZoneInput } from '@/ui/forms/TimeZoneInput';
import { Loaded } from '@/ui/Loaded';
import { AccountFields } from './AccountFields';
import { AuthForm } from './AuthForm';
import { AuthNotice } from './AuthNotice';
import { EarlierAccounts, PurposeFields } from './SetupFields';
import {
  browserZone,
  firstValues,
  setupRequest,
  setupSchema,
  type EarlierAccount,
} from './setupForm';
import { useEarlierAccounts } from './useEarlierAccounts';

const REFUSALS = {
  timeZone: 'The server does not know this zone. Choose a nearby city with the same time.',
};

export default function SetupPage() {
  const token = useSearchParams()[0].get('token') ?? '';
  const query = useEarlierAccounts(token);
  const isRefused = query.error instanceof RequestError && query.error.status === 403;

  if (!token || isRefused) {
    return (
      <AuthNotice title="This setup link does not work">
        It is incomplete, has expired or was already used. If setup is done, sign in. If not,
        restart the server, which prints a new link.
      </AuthNotice>
    );
  }
  return (
    <Loaded query={query}>{(earlier) => <SetupForm token={token} earlier={earlier} />}</Loaded>
  );
}

function SetupForm({ token, earlier }: { token: string; earlier: EarlierAccount[] }) {
  return (
    <AuthForm
      title="Set up your school"
      subtitle="This link works once, and makes you the first administrator."
      schema={setupSchema}
      defaultValues={firstValues(earlier)}
      send={(values) => request('POST /api/setup', { body: setupRequest(token, values, earlier) })}
      refusals={REFUSALS}
      reloads
      accomplished="Your school is set up."
      submitLabel="Finish setup"
      failureText="Failed to set up the school"
    >
      <TextInput name="schoolName" label="School name" />
      <PurposeFields />
      <TextInput
        name="publicUrl"
        label="Public address"
        type="url"
        helperText="Where teachers and families will open Teacher Toolkit."
      />
      <TimeZoneInput
        firstZone={browserZone()}
        helperText="Taken from this browser. It decides when the school’s day begins and ends."
      />
      <Divider />
      <AccountFields emailHint="If you already have an account, use its email and password." />
      {earlier.length > 0 && <Divider />}
      {earlier.length > 0 && <EarlierAccounts accounts={earlier} />}
    </AuthForm>
  );
}
