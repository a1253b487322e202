// The address to register at the provider, and what is wrong with it, if anything.
import { Alert, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { useClient } from '@/sync/hooks';
import { CopyableLink } from '@/ui/CopyableLink';

const SETTINGS = (
  <Link component={RouterLink} to="/admin/settings#school" color="inherit" underline="always">
    School Settings
  </Link>
);

export function RedirectAddress({ address }: { address: string | null }) {
  const { isDemo } = useClient();
  if (!address) {
    return (
      <Alert severity="warning">
        The school has no public address, so there is no redirect address to register. Set it in{' '}
        {SETTINGS}.
      </Alert>
    );
  }
  const { origin } = new URL(address);
  return (
    <>
      <CopyableLink
        url={address}
        label="Redirect address"
        copyLabel="Copy Address"
        helperText="Register it at the provider exactly as it is here."
      />
      {origin !== location.origin && !isDemo && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          This page is open at {location.origin}, but the school’s public address is {origin}.
          Single sign-on works only at the public address. Open the site there, or correct it in{' '}
          {SETTINGS}.
        </Alert>
      )}
    </>
  );
}
