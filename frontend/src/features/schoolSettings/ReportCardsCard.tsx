// Leads to the settings of report cards, which are on the page that the office can open too.
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';

export function ReportCardsCard() {
  const link = (
    <Button component={Link} to="/admin/report-cards?tab=settings">
      Card settings
    </Button>
  );
  return (
    <SectionCard title="Report cards" action={link}>
      <Caption>What a card shows, conduct ratings, grade points and the letterhead.</Caption>
    </SectionCard>
  );
}
