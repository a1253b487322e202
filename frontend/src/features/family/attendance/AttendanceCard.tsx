// A child's attendance this year, with each class and each marked day one step away.
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { formatRate } from '@/domain/attendance/rules';
import { shownName } from '@/domain/classes/shownName';
import {
  detailsOf,
  hasUnexcusedAbsence,
  isExcused,
  reportCovering,
  totalsInWords,
  whatHappened,
  type ChildDay,
} from '@/domain/families/attendanceWords';
import { daysBetween, formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { isolated } from '@/lib/numbers';
import { t, tc } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Disclosure } from '@/ui/Disclosure';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { Child } from '../familyApi';
import { MessageButton } from '../MessageButton';
import { Row, Rows } from '../Rows';
import { ShortList } from '../ShortList';
import { useAbsenceForm } from './useAbsenceForm';

/** The server takes a report for a day up to this long ago. */
const REPORTABLE_DAYS = 30;

interface AttendanceCardProps {
  child: Child;
  isPreview?: boolean;
}

export function AttendanceCard({ child, isPreview }: AttendanceCardProps) {
  const { period, coversAllClasses, days, coming, canReport } = child.attendance;
  const classes = child.attendance.classes.filter(({ totals }) => totals.recorded > 0);
  const since = { day: formatDay(period.from) };
  const subtitle = coversAllClasses
    ? t('Days at school since {day}', since)
    : t('Only the classes that you follow, since {day}', since);
  const rowOf = (day: ChildDay) => (
    <DayRow key={day.date} child={child} day={day} isPreview={isPreview} />
  );
  return (
    <SectionCard title={t('Attendance')} subtitle={subtitle}>
      <Stack spacing={1.5}>
        <YearSoFar child={child} />
        {days.length > 0 && (
          <Disclosure what={t('marked days')}>
            <ShortList>{days.map(rowOf)}</ShortList>
          </Disclosure>
        )}
        {classes.length > 0 && (
          <Disclosure what={t('days in each class')}>
            <Rows>
              {classes.map(({ id, name, totals }) => (
                <Row
                  key={id}
                  title={name}
                  detail={totalsInWords(totals)}
                  end={isolated(formatRate(totals.rate))}
                />
              ))}
            </Rows>
          </Disclosure>
        )}
        {coming.length > 0 && (
          <div>
            <Typography variant="subtitle2" component="h3" sx={{ my: 1 }}>
              {t('Marked ahead by the office')}
            </Typography>
            <ShortList>{coming.map(rowOf)}</ShortList>
          </div>
        )}
        {!canReport && !isPreview && child.classes.length > 0 && (
          <div>
            <Caption>{t('To report an absence, write to the teacher.')}</Caption>
            <MessageButton child={child} />
          </div>
        )}
      </Stack>
    </SectionCard>
  );
}

function YearSoFar({ child }: { child: Child }) {
  const { totals } = child.attendance;
  if (totals.rate === null) {
    return (
      <Typography variant="body2" color="textSecondary">
        {t('No attendance has been taken yet.')}
      </Typography>
    );
  }
  return (
    <>
      <div>
        <Typography variant="h3" component="p">
          {t('{rate} attended', { rate: formatRate(totals.rate) })}
        </Typography>
        <Typography variant="body2">{totalsInWords(totals)}</Typography>
      </div>
      {totals.chronic && (
        <Alert severity="info" role="note" icon={false}>
          {t(
            '{name} has missed at least one day in ten. Missed days add up, even excused ones. If something makes it hard to come, the school would like to help.',
            { name: shownName(child) },
          )}
        </Alert>
      )}
    </>
  );
}

function DayRow({ child, day, isPreview }: AttendanceCardProps & { day: ChildDay }) {
  const { open } = useAbsenceForm();
  const today = useToday();
  const { canReport, reports } = child.attendance;
  const date = formatDay(day.date, 'EEE, MMM d');
  const happened = whatHappened(day);
  const isOpenToReport =
    canReport &&
    hasUnexcusedAbsence(day) &&
    daysBetween(day.date, today) <= REPORTABLE_DAYS &&
    !reportCovering(reports, day.date);
  const standing = isExcused(day) ? (
    <StatusChip label={tc('absence', 'Excused')} tone="success" />
  ) : (
    <StatusChip label={tc('absence', 'Not excused')} tone="warning" />
  );
  return (
    <Row
      title={`${date} · ${happened ? t(happened) : t('Present')}`}
      detail={dotted(...detailsOf(day))}
      end={happened && standing}
    >
      {isOpenToReport && !isPreview && (
        <Box sx={{ ml: -0.625 }}>
          <Button
            size="small"
            aria-label={t('Report this absence on {day}', { day: date })}
            onClick={() => open(child.id, day.date)}
          >
            {t('Report this absence')}
          </Button>
        </Box>
      )}
    </Row>
  );
}
