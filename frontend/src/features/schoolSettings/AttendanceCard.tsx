// Leads to the attendance settings, which are on the page that the office can open too.
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';

export function AttendanceCard() {
  const link = (
    <Button component={Link} to="/admin/attendance?tab=settings">
      Attendance settings
    </Button>
  );
  return (
    <SectionCard title="Attendance" action={link}>
      <Caption>Daily or by period, the school’s codes, and which classes take it.</Caption>
    </SectionCard>
  );
}
