// The line between the provider's button and a form with a password.
import { Divider, Typography } from '@mui/material';

export function WaysDivider({ children = 'or' }: { children?: string }) {
  return (
    <Divider role="presentation">
      <Typography variant="body2" color="textSecondary">
        {children}
      </Typography>
    </Divider>
  );
}
