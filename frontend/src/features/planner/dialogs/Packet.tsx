// A substitute's packet on paper: the day at a glance, then each class's lessons, roster and seating chart.
import { Box, Typography } from '@mui/material';
import { isInClass, selectStudents } from '@/domain/classes/roster';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { formatMeeting, type PlannedDay, type Slot } from '@/domain/schedule/agenda';
import { hasSeatingChart } from '@/domain/seating/chart';
import { membersOn } from '@/domain/seating/roster';
import { accommodationsOf } from '@/domain/specialEducation/planEntries';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { LessonOutline } from '@/ui/lesson/LessonOutline';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { PrintedChart } from '@/widgets/seating/PrintedChart';

interface PacketProps {
  records: Records;
  day: PlannedDay;
  teacher: string;
  standingNote: string;
  note: string;
  withLessonNotes: boolean;
  withAccommodations: boolean;
  withAlerts: boolean;
}

const CONFIDENTIAL = 'Confidential. Keep this page out of students’ sight, and hand it back.';

const nameOf = ({ inClass }: Slot) => inClass?.name ?? 'Other lessons';
const timeOf = ({ meeting }: Slot) => (meeting ? formatMeeting(meeting) : '');
const isFirstMeeting = ({ place }: Slot) => !place;

function rosterOf(records: Records, { inClass }: Slot) {
  return selectStudents(records).filter((student) => inClass && isInClass(student, inClass.id));
}

/** A row for each student with an alert, in the order of the day. It names each class that she is in. */
function alertRows(records: Records, { slots }: PlannedDay): string[][] {
  const meetings = slots.filter(isFirstMeeting);
  const students = new Set(meetings.flatMap((slot) => rosterOf(records, slot)));
  return [...students].flatMap((student) => {
    if (!student.medicalAlert) return [];
    const hers = meetings.filter(({ inClass }) => inClass && isInClass(student, inClass.id));
    return [[hers.map(nameOf).join('\n'), student.label, student.medicalAlert]];
  });
}

export function Packet(props: PacketProps) {
  const { records, day, teacher, standingNote, note, withLessonNotes, withAccommodations } = props;
  const when = [formatDay(day.date, 'EEEE, MMMM d, yyyy'), day.rotation, teacher]
    .filter(Boolean)
    .join(' · ');
  const schedule = day.slots.map((slot) => [
    timeOf(slot),
    nameOf(slot),
    slot.lessons.map(({ title }) => title).join('\n') || 'No lesson planned',
    isFirstMeeting(slot)
      ? day.due
          .flatMap(({ classId, title }) => (classId === slot.inClass?.id ? title : []))
          .join('\n')
      : '',
  ]);
  const accommodations = day.slots.filter(isFirstMeeting).flatMap((slot) =>
    rosterOf(records, slot).flatMap(({ id, label }) => {
      const listed = live(records, 'plan').flatMap((plan) =>
        plan.studentId === id && plan.startDate <= day.date ? accommodationsOf(plan) : [],
      );
      return listed.length > 0 ? [[nameOf(slot), label, [...new Set(listed)].join('\n')]] : [];
    }),
  );
  const alerts = props.withAlerts ? alertRows(records, day) : [];
  return (
    <>
      <PrintDocument title="Substitute Packet" subtitle={when}>
        {note && <Typography sx={{ mb: 2, whiteSpace: 'pre-wrap' }}>{note}</Typography>}
        {alerts.length > 0 && (
          <Typography sx={{ mb: 2, fontWeight: 600 }}>
            {plural(alerts.length, 'student has', 'students have')} a medical alert. Read the next
            page before class.
          </Typography>
        )}
        <PrintTable
          table={{ columns: ['Time', 'Class', 'Lesson', 'To collect'], rows: schedule }}
        />
        {standingNote && (
          <>
            <Typography variant="h5" component="h2" sx={{ mt: 3, mb: 1 }}>
              Good to know
            </Typography>
            <Typography sx={{ whiteSpace: 'pre-wrap' }}>{standingNote}</Typography>
          </>
        )}
      </PrintDocument>
      {alerts.length > 0 && (
        <PrintDocument title="Medical Alerts" subtitle={CONFIDENTIAL}>
          <PrintTable table={{ columns: ['Class', 'Student', 'Alert'], rows: alerts }} />
        </PrintDocument>
      )}
      {day.slots.map((slot) => (
        <ClassPages
          key={nameOf(slot) + timeOf(slot)}
          records={records}
          slot={slot}
          date={day.date}
          withNotes={withLessonNotes}
        />
      ))}
      {withAccommodations && accommodations.length > 0 && (
        <PrintDocument title="Accommodations" subtitle={CONFIDENTIAL}>
          <PrintTable
            table={{ columns: ['Class', 'Student', 'Accommodations'], rows: accommodations }}
          />
        </PrintDocument>
      )}
    </>
  );
}

interface ClassPagesProps {
  records: Records;
  slot: Slot;
  date: string;
  withNotes: boolean;
}

function ClassPages({ records, slot, date, withNotes }: ClassPagesProps) {
  const { inClass } = slot;
  const roster = inClass ? membersOn(records, inClass.id, date) : [];
  return (
    <PrintDocument title={nameOf(slot)} subtitle={timeOf(slot)}>
      {slot.lessons.map((lesson) => {
        const linked = live(records, 'resource').filter(({ id }) =>
          lesson.resourceIds?.includes(id),
        );
        const materials = [
          ...lesson.materials,
          ...linked.map(({ title, url }) => (url ? `${title}: ${url}` : title)),
        ];
        return (
          <Box key={lesson.id} sx={{ mb: 3 }}>
            <Typography variant="h3" component="h2" sx={{ mb: 1 }}>
              {lesson.title}
            </Typography>
            <LessonOutline
              content={{ ...lesson, materials, notes: withNotes ? lesson.notes : null }}
            />
          </Box>
        );
      })}
      {roster.length > 0 && (
        <Box sx={{ breakInside: 'avoid' }}>
          <Typography variant="h5" component="h2" sx={{ mb: 1 }}>
            Roster ({plural(roster.length, 'student')}): check who is here
          </Typography>
          <Box sx={{ columns: 3, typography: 'body2', lineHeight: 1.9 }}>
            {roster.map(({ id, label }) => (
              <Box key={id} sx={{ breakInside: 'avoid' }}>
                <Box
                  component="span"
                  sx={{ display: 'inline-block', width: 10, height: 10, mr: 1, border: 1 }}
                />
                {label}
              </Box>
            ))}
          </Box>
          {inClass && isFirstMeeting(slot) && hasSeatingChart(records, inClass.id) && (
            <Box sx={{ mt: 3 }}>
              <Typography variant="h5" component="h2" sx={{ mb: 1 }}>
                Seating chart: {inClass.name}
              </Typography>
              <PrintedChart classId={inClass.id} members={roster} />
            </Box>
          )}
        </Box>
      )}
    </PrintDocument>
  );
}
