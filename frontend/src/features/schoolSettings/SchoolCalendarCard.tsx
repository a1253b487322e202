// The school's terms and days off, which every class follows.
import { Alert, Button, Link, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import type { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import type { Calendar } from '@/domain/schedule/calendar';
import { isDay, today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useConfirm, type Question } from '@/ui/feedback/useConfirm';
import { FormDialog } from '@/ui/forms/FormDialog';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { CalendarDialog } from '@/widgets/calendar/CalendarDialog';
import { CalendarList } from '@/widgets/calendar/CalendarList';
import { ClosureFields, closureSchema, closureValues } from '@/widgets/calendar/ClosureFields';
import {
  usePreviewSchoolCalendarMutation,
  useSaveSchoolCalendarMutation,
  useSchoolCalendarQuery,
} from './schoolSettingsApi';

function questionAbout({ count, examples }: Schemas['ChangedGrades']): Question {
  const lines = examples.map(({ studentName, sisId, className, before, after }) => {
    const student = sisId ? `${studentName} (ID ${sisId})` : studentName;
    return `${student}, ${className}: ${before} becomes ${after}`;
  });
  if (count > examples.length) lines.push(`and ${count - examples.length} more`);
  return {
    title: `This changes ${plural(count, 'grade')}`,
    message: `${lines.join('\n')}\n\nTerms and days off decide how work is weighted and how late it is. Tell the teachers if you go on.`,
    confirmLabel: 'Save anyway',
  };
}

export function SchoolCalendarCard() {
  const calendar = useSchoolCalendarQuery(undefined);
  const [save, { data: saved }] = useSaveSchoolCalendarMutation();
  const [preview] = usePreviewSchoolCalendarMutation();
  const confirm = useConfirm();
  const [dialog, setDialog] = useState<'calendar' | 'closure' | null>(null);
  const lastRead = useRef<Calendar>(null);
  const edit = calendar.data && (
    <>
      {/* Offer this only once the school has a calendar. Before that, it would replace the
          teachers' own. */}
      {calendar.data.ofSchool && (
        <Button onClick={() => setDialog('closure')}>Close the school</Button>
      )}
      <Button onClick={() => setDialog('calendar')}>Edit calendar</Button>
    </>
  );

  /**
   * Saves the calendar, first asking if it would change grades. Returns false if the user declines.
   */
  async function saveIfMeant(next: Schemas['CalendarReplacement']) {
    const changed = await preview(next).unwrap();
    if (changed.count > 0 && !(await confirm(questionAbout(changed)))) return false;
    return save(next).unwrap();
  }

  // The calendar is saved whole and is not synced, so it is read again before each save. The server
  // refuses the save if someone else's comes in between.
  async function readLatest() {
    lastRead.current = await calendar.refetch().unwrap();
    return lastRead.current;
  }

  async function close({ end, ...closure }: z.infer<typeof closureSchema>) {
    const seen = await readLatest();
    const daysOff = [...seen.daysOff, { ...closure, end: end || closure.start }];
    daysOff.sort((a, b) => a.start.localeCompare(b.start));
    return saveIfMeant({ terms: seen.terms, daysOff, seen });
  }

  return (
    <SectionCard
      title="Calendar"
      subtitle="Every class follows it. While it is empty, teachers keep their own."
      action={edit}
    >
      <Loaded query={calendar}>{(shown) => <CalendarList calendar={shown} />}</Loaded>
      <Typography variant="body2" sx={{ mt: 1.5 }}>
        When the year is over, go to{' '}
        <Link component={RouterLink} to="/admin/rollover">
          New School Year
        </Link>
        .
      </Typography>
      {saved && saved.locked.length > 0 && (
        <Alert severity="warning" sx={{ mt: 2 }}>
          These classes keep their calendar, because a locked term would change:{' '}
          {saved.locked.join(', ')}.
        </Alert>
      )}
      {dialog === 'calendar' && calendar.data && (
        <CalendarDialog
          title="School Calendar"
          draftKey="calendar:school"
          calendar={calendar.data}
          readLatest={readLatest}
          onSave={(next) => saveIfMeant({ ...next, seen: lastRead.current })}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'closure' && (
        <FormDialog
          title="Close the School"
          submitLabel="Close the School"
          schema={closureSchema}
          defaultValues={closureValues(today())}
          onSubmit={close}
          onClose={() => setDialog(null)}
        >
          <Typography>
            The day becomes a day off in every class, and each teacher is offered to move her
            lessons and due dates.
          </Typography>
          <ClosureFields hasRotation />
          <AttendanceNote />
        </FormDialog>
      )}
    </SectionCard>
  );
}

function AttendanceNote() {
  const start = useWatch<{ start: string }>({ name: 'start' });
  if (!isDay(start) || start > today()) return null;
  return (
    <Alert severity="info" role="status">
      Attendance already taken on a closed day is kept, but stops counting unless the day reopens.
    </Alert>
  );
}
