// The top of a family's page: who is marked absent or tardy today, and the way to report an absence.
import { Alert, AlertTitle, Box, Button } from '@mui/material';
import { shownName } from '@/domain/classes/shownName';
import {
  detailsOf,
  hasUnexcusedAbsence,
  isExcused,
  markedToday,
  reportCovering,
  whatHappened,
  type ChildDay,
} from '@/domain/families/attendanceWords';
import { msg, t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { MenuButton } from '@/ui/MenuButton';
import type { Child } from '../familyApi';
import { MessageButton } from '../MessageButton';
import { useAbsenceForm } from './useAbsenceForm';

const REPORT = msg('Report an absence');

export function AttendanceToday({ family, isPreview }: { family: Child[]; isPreview?: boolean }) {
  const today = useToday();
  const marked = family.flatMap((child) => {
    const day = child.attendance.days.find(({ date }) => date === today);
    return day && whatHappened(day) ? [{ child, day }] : [];
  });
  const asked = marked.filter(({ child, day }) => needsExplaining(child, day));
  const reportable = family.filter(({ attendance }) => attendance.canReport);
  // A notice that asks for an explanation has a button of its own.
  const needsButton = reportable.some((child) => !asked.some((it) => it.child === child));
  return (
    <>
      {marked.map(({ child, day }) => (
        <Notice key={child.id} child={child} day={day} isPreview={isPreview} />
      ))}
      {needsButton && !isPreview && <ReportButton family={reportable} />}
    </>
  );
}

function needsExplaining({ attendance }: Child, day: ChildDay): boolean {
  return hasUnexcusedAbsence(day) && !reportCovering(attendance.reports, day.date);
}

function Notice({ child, day, isPreview }: { child: Child; day: ChildDay; isPreview?: boolean }) {
  const { open } = useAbsenceForm();
  const name = shownName(child);
  const isAsked = needsExplaining(child, day);
  const isWaiting = reportCovering(child.attendance.reports, day.date)?.status === 'waiting';
  const sentences = [
    ...detailsOf(day).map((sentence) => t('{sentence}.', { sentence })),
    isExcused(day) && t('The school has excused this.'),
    isWaiting && t('The office has your report, and has yet to answer.'),
    isAsked && t('If your child should be at school, please call the school now.'),
  ].filter((sentence) => sentence !== false);
  const explain = child.attendance.canReport ? (
    <Button
      variant="contained"
      aria-label={t('Report this absence for {name}', { name })}
      onClick={() => open(child.id)}
    >
      {t('Report this absence')}
    </Button>
  ) : (
    <MessageButton primary child={child} />
  );
  return (
    <Alert severity={isAsked ? 'warning' : 'info'} role="status">
      <AlertTitle>{markedToday(name, day)}</AlertTitle>
      {sentences.join(' ')}
      {isAsked && !isPreview && <Box sx={{ mt: 1.5 }}>{explain}</Box>}
    </Alert>
  );
}

function ReportButton({ family }: { family: Child[] }) {
  const { open } = useAbsenceForm();
  const [only] = family.length === 1 ? family : [];
  const choices = family.map(({ id, name }) => [name, () => open(id)] as const);
  return (
    <Box sx={{ display: 'grid', justifyContent: { sm: 'start' } }}>
      {only ? (
        <Button variant="outlined" onClick={() => open(only.id)}>
          {t(REPORT)}
        </Button>
      ) : (
        <MenuButton label={t(REPORT)} actions={Object.fromEntries(choices)} />
      )}
    </Box>
  );
}
