// Leads to the rules for signing in, which have a page of their own.
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';

export function SecurityCard() {
  const link = (
    <Button component={Link} to="/admin/security">
      Sign-in & Security
    </Button>
  );
  return (
    <SectionCard title="Signing in" action={link}>
      <Caption>Single sign-on, two-step verification and API tokens.</Caption>
    </SectionCard>
  );
}
