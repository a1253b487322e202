// What to give the server so that it offers single sign-on.
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';
import { Code } from '@/ui/Code';
import { TERMS } from './terms';

const OPTIONS = [
  ['--oidc-issuer', 'The provider’s issuer, such as https://accounts.google.com'],
  ['--oidc-client-id', 'The client’s ID, which the provider gives you'],
  ['--oidc-client-secret', 'The client’s secret'],
  ['--oidc-domains', 'The domains whose members may sign in, with commas between'],
] as const;

export function ServerOptions() {
  return (
    <>
      <Typography variant="body2">
        Register this site at Google, Microsoft or another OpenID Connect provider, with the
        redirect address below. Then start the server with these four options:
      </Typography>
      <Box component="dl" sx={TERMS}>
        {OPTIONS.map(([option, meaning]) => (
          <Fragment key={option}>
            <dt>
              <Code>{option}</Code>
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </Box>
    </>
  );
}
