// Says where a class without terms gets them.
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { Class } from '@/domain/records/records';
import { calendarOf } from '@/domain/schedule/calendar';
import { Caption } from '@/ui/Caption';

export function NoTermsHint({ inClass }: { inClass: Class }) {
  const { terms, ofSchool } = calendarOf(inClass);
  if (terms.length > 0 || inClass.archived) return null;
  const settings = `/grade-tracker?tab=settings&class=${inClass.id}&dialog=calendar`;
  return (
    <Caption>
      This class has no terms, so this sheet is for the whole course. For quarters or semesters,{' '}
      {ofSchool ? (
        'ask an administrator to add terms to the school’s calendar'
      ) : (
        <Link component={RouterLink} to={settings}>
          add terms to its calendar
        </Link>
      )}
      .
    </Caption>
  );
}
