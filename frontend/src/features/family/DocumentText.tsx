// What a shared plan or report says.
import { Stack, Typography } from '@mui/material';
import { accommodationInWords } from '@/domain/families/shippedWords';
import type { SharedContent } from '@/domain/specialEducation/familyCopies';
import { accommodationsOf } from '@/domain/specialEducation/planEntries';
import { describePeriod } from '@/domain/specialEducation/planTables';
import { formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { t } from '@/lib/words';
import { RatedGoals } from '@/widgets/plans/GoalFigures';

export function DocumentText({ content }: { content: SharedContent }) {
  return (
    <Stack spacing={2} sx={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
      {content.kind === 'plan' ? (
        <>
          <Typography variant="body2">
            {dotted(
              t('Start date: {day}', { day: formatDay(content.startDate) }),
              t('Review date: {day}', { day: formatDay(content.reviewDate) }),
            )}
          </Typography>
          <Part
            title={t('Accommodations')}
            items={accommodationsOf(content).map(accommodationInWords)}
          />
          <Part title={t('Goals')} items={content.goals} />
        </>
      ) : (
        <>
          <Typography variant="body2">{describePeriod(content)}</Typography>
          <RatedGoals goals={content.goals} />
          <Part title={t('Comments')} items={content.comments ? [content.comments] : []} />
        </>
      )}
    </Stack>
  );
}

function Part({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <div>
      <Typography variant="subtitle2" component="h3">
        {title}
      </Typography>
      <Typography variant="body2" component="ul" sx={{ pl: 2.5, '& li': { mt: 0.75 } }}>
        {items.map((item, place) => (
          <li key={place}>
            <span dir="auto">{item}</span>
          </li>
        ))}
      </Typography>
    </div>
  );
}
