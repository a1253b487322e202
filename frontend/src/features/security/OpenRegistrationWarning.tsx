// Warns that the provider's members, who may be students, can make themselves teachers.
import { Alert, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { securityApi, type Provider } from './api';
import { openDomains } from './readiness';

export function OpenRegistrationWarning({ provider }: { provider: Provider }) {
  const school = securityApi.useWhoMayRegisterQuery(undefined).data?.school;
  const domains = school ? openDomains(provider, school) : [];
  if (domains.length === 0) return null;
  return (
    <Alert severity="warning">
      Registration is not by invitation. So every member of {domains.join(', ')}, students included,
      can get a teacher’s account. Change who may register in{' '}
      <Link component={RouterLink} to="/admin/settings#school" color="inherit" underline="always">
        School Settings
      </Link>
      .
    </Alert>
  );
}
