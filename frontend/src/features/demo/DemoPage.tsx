// Choosing as whom to try the demo.
import AdminPanelSettingsOutlined from '@mui/icons-material/AdminPanelSettingsOutlined';
import ContactPhoneOutlined from '@mui/icons-material/ContactPhoneOutlined';
import FamilyRestroomOutlined from '@mui/icons-material/FamilyRestroomOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Alert, Box, Button, Card, Link, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { enterDemo, leaveDemo } from '@/api/demoMode';
import type { Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { capitalize } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { IconTile } from '@/ui/IconTile';
import { Page } from '@/ui/Page';

const ROLES = [
  {
    role: 'teacher',
    icon: <SchoolOutlined />,
    text: 'Teaches three classes. Plan a lesson, enter grades, log a call home and follow each student.',
  },
  {
    role: 'administrator',
    icon: <AdminPanelSettingsOutlined />,
    text: 'Manage accounts, students and classes, read the school’s reports, and teach a little too.',
  },
  {
    role: 'office',
    icon: <ContactPhoneOutlined />,
    text: 'Keep students’ details and contacts, fill class rosters and print emergency sheets.',
  },
  {
    role: 'parent',
    icon: <FamilyRestroomOutlined />,
    text: 'Follow two children: their grades, missing work, homework, attendance and shared plans.',
  },
] as const;

const GRID = { display: 'grid', gap: 2, gridTemplateColumns: { sm: 'repeat(2, minmax(0, 1fr))' } };

export default function DemoPage() {
  const { isDemo } = useClient();
  const [starting, setStarting] = useState<Schemas['Role'] | null>(null);
  const [hasFailed, setHasFailed] = useState(false);

  function start(role: Schemas['Role']) {
    try {
      enterDemo(role);
      setStarting(role);
    } catch (error) {
      console.error(error);
      setHasFailed(true);
    }
  }

  return (
    <Box sx={{ maxWidth: '48rem', mx: 'auto', py: { md: 4 } }}>
      <Page
        title="Try the demo"
        subtitle="Choose a role and explore a sample school. You need no account."
      >
        {hasFailed && <Alert severity="error">Failed to start demo mode. Please try again.</Alert>}
        <Box sx={GRID}>
          {ROLES.map(({ role, icon, text }) => (
            <Card key={role} sx={{ display: 'flex', flexDirection: 'column', gap: 2, p: 2.5 }}>
              <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
                <IconTile size={44}>{icon}</IconTile>
                <div>
                  <Typography variant="h4" component="h2">
                    {capitalize(role)}
                  </Typography>
                  <Caption>{PERSONA_NAMES[role]}</Caption>
                </div>
              </Stack>
              <Typography variant="body2" color="textSecondary" sx={{ flex: 1 }}>
                {text}
              </Typography>
              <Button
                variant={role === 'teacher' ? 'contained' : 'outlined'}
                loading={starting === role}
                disabled={starting !== null}
                onClick={() => start(role)}
              >
                Try as {capitalize(role)}
              </Button>
            </Card>
          ))}
        </Box>
        <Typography variant="body2" color="textSecondary">
          The demo uses sample data only, and everyone in it is invented. Your changes last until
          you reload the page.
        </Typography>
        <Link
          component={RouterLink}
          to="/login"
          onClick={isDemo ? leaveDemo : undefined}
          sx={{ alignSelf: 'start' }}
        >
          Return to Login
        </Link>
      </Page>
    </Box>
  );
}
