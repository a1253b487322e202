// A token's secret, with a command that tries it.
import { Stack, Typography } from '@mui/material';
import type { Route } from '@/api/routes';
import type { Schemas } from '@/domain/records/records';
import { CopyableText } from '@/ui/CopyableText';
import type { Scope } from '@/widgets/signIn/tokenScopes';

/** For each scope, a request that changes nothing. */
const EXAMPLES: Record<Scope, Route> = {
  roster: 'GET /api/admin/imports',
  directory: 'GET /api/admin/students',
  attendance: 'GET /api/admin/attendance/day',
  reports: 'GET /api/admin/reports/summary',
  readClasses: 'POST /api/sync/pull',
  writeClasses: 'POST /api/sync/pull',
};

function exampleFor(scope: Scope): string {
  const [method, path = ''] = EXAMPLES[scope].split(' ');
  const body = method === 'POST' ? ` -H "Content-Type: application/json" -d '{}'` : '';
  return `curl -H "Authorization: Bearer $TOKEN"${body} ${location.origin}${path}`;
}

export function NewToken({ token, secret }: Schemas['NewApiToken']) {
  const [scope] = token.scopes;
  return (
    <Stack spacing={2}>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        Whoever has “{token.name}” can act as you, so keep it like a password.{' '}
        <strong>It is shown only now.</strong>
      </Typography>
      <CopyableText what="token" text={secret} />
      <Typography>To try it, put it in the variable TOKEN and run:</Typography>
      {scope && <CopyableText what="command" text={exampleFor(scope)} />}
    </Stack>
  );
}
