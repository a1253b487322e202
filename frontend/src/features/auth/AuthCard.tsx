// The card that every way in sits in.
import { Box, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SchoolLogo } from '@/ui/SchoolLogo';

interface AuthCardProps {
  title: string;
  text?: string;
  children: ReactNode;
}

export function AuthCard({ title, text, children }: AuthCardProps) {
  return (
    <Box sx={{ maxWidth: '27rem', mx: 'auto', py: { md: 4 } }}>
      <Card sx={{ p: { xs: 2.5, md: 4 } }}>
        <Stack spacing={2.5}>
          <div>
            <SchoolLogo height={48} sx={{ mb: 2 }} />
            <Typography variant="h1">{title}</Typography>
            {text && (
              <Typography color="textSecondary" sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
                {text}
              </Typography>
            )}
          </div>
          {children}
        </Stack>
      </Card>
    </Box>
  );
}
