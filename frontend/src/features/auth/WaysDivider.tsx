// The line between the provider's button and a form with a password.
import { Divider, Typography } from '@mui/material';
import { t } from '@/lib/words';

export function WaysDivider({ children = t('or') }: { children?: string }) {
  return (
    <Divider role="presentation">
      <Typography variant="body2" color="textSecondary">
        {children}
      </Typography>
    </Divider>
  );
}
