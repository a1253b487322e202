// What a child's classes did while she was out.
import { Box, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { SectionCard } from '@/ui/SectionCard';
import { withElements } from '@/ui/withElements';
import type { Child } from '../familyApi';
import { Row } from '../Rows';
import { ShortList } from '../ShortList';
import { TranslatedMark } from '../translation/TranslatedWork';
import { WorkDirections } from '../WorkDirections';

const DAY = 'EEE, MMM d';

export function MissedCard({ child }: { child: Child }) {
  const { missed } = child.attendance;
  if (missed.length === 0) return null;
  return (
    <SectionCard
      title={t('Missed while absent')}
      subtitle={t('Lessons and work from the last 30 days')}
    >
      <TranslatedMark items={missed.flatMap((day) => [...day.work, ...day.lessons])} />
      <ShortList>
        {missed.map((day) => (
          <MissedRow key={`${day.date} ${day.classId}`} child={child} day={day} />
        ))}
      </ShortList>
    </SectionCard>
  );
}

function MissedRow({ child, day }: { child: Child; day: Schemas['MissedDay'] }) {
  const inClass = child.classes.find(({ id }) => id === day.classId);
  const lessons = day.lessons.flatMap(({ title, homework }) => [
    t('Lesson: {title}', { title }),
    ...(homework ? [t('Homework: {homework}', { homework })] : []),
  ]);
  return (
    <Row title={day.className} detail={formatDay(day.date, DAY)} text={lessons.join('\n')}>
      {day.work.map(({ id, title, dueDate }) => (
        <Box key={id} sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
          <Typography variant="body2">
            {withElements(
              t('Assignment: {title}, <b>due {day}</b>', { day: formatDay(dueDate, DAY) }),
              { title, b: (text) => <strong>{text}</strong> },
            )}
          </Typography>
          {inClass && <WorkDirections inClass={inClass} workId={id} />}
        </Box>
      ))}
    </Row>
  );
}
