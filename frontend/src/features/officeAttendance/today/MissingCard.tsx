// The students who were in one class and are not in the next. No filter hides them.
import { Box } from '@mui/material';
import { plural } from '@/lib/text';
import { SectionCard } from '@/ui/SectionCard';
import { useShortList } from '@/ui/useShortList';
import type { DayList } from './dayList';
import { StudentRows, type RowTools } from './StudentRows';

const SHOWN_AT_FIRST = 5;
const URGENT = { '& > section': { borderColor: 'error.main' } };

export function MissingCard({
  list,
  isToday,
  ...tools
}: RowTools & { list: DayList; isToday: boolean }) {
  const missing = list.students.filter(({ hasGoneMissing }) => hasGoneMissing);
  const { shown, more } = useShortList(missing, SHOWN_AT_FIRST);
  if (missing.length === 0) return null;

  const title = isToday ? 'Here earlier, missing now' : 'Here earlier, then missing';
  return (
    <Box sx={URGENT}>
      <SectionCard
        title={title}
        subtitle={`${plural(missing.length, 'student')} absent from the latest class without an excuse. A name leads to the family’s phone numbers.`}
        action={more}
      >
        <StudentRows label={title} entries={shown} {...tools} />
      </SectionCard>
    </Box>
  );
}
