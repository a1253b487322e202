// Shown instead of a form when the next step happens somewhere else, such as in an email.
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '@/lib/words';

export function AuthNotice({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Box sx={{ maxWidth: '27rem', mx: 'auto', py: { md: 4 } }}>
      <Card sx={{ p: { xs: 2.5, md: 4 } }}>
        <Stack spacing={2.5}>
          <Typography variant="h1">{title}</Typography>
          <Typography role="status" component="div" sx={{ overflowWrap: 'anywhere' }}>
            {children}
          </Typography>
          <Button variant="outlined" size="large" component={Link} to="/login">
            {t('Back to sign in')}
          </Button>
        </Stack>
      </Card>
    </Box>
  );
}
