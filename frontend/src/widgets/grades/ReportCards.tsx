// Report cards and missing-work slips: a page a student, across all the classes given.
import { Typography } from '@mui/material';
import { totalsByTerm } from '@/domain/attendance/printedTotals';
import { finalFor, isMissing, termGrade } from '@/domain/gradebook/course';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import type { Standing } from '@/domain/gradebook/standing';
import { rulesOf } from '@/domain/grading/rules';
import type { Records } from '@/domain/records/records';
import { calendarOf } from '@/domain/schedule/calendar';
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { useAllRecords } from '@/sync/hooks';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { useAttendanceSettings } from '../attendance/useAttendanceSettings';
import { useSchoolName } from '../useSchoolName';

/** The page goes home, so it says where it is from. */
function useSubtitle(kind: string): string {
  return [kind, useSchoolName()].filter(Boolean).join(' · ');
}

function byStudent(standings: Standing[]) {
  const students = new Set(standings.map(({ student }) => student));
  return [...students].map((student) => ({
    student,
    own: standings.filter((each) => each.student === student),
  }));
}

function gradeRows({ class: inClass, course, enrollment, shown }: Standing): Cell[][] {
  const comment = (termId: string | null) =>
    finalFor(enrollment.finals ?? [], termId)?.comment ?? '';
  const terms = calendarOf(inClass).terms.map(({ id, name }, place) => {
    const { label } = shownGrade(termGrade(course, place), rulesOf(course));
    const from = course.terms[place]?.carried?.className;
    return [inClass.name, from ? `${name} (in ${from})` : name, label, comment(id)];
  });
  return [...terms, [inClass.name, 'Whole course', shown.label, comment(null)]];
}

function Attendance({ table }: { table: Table }) {
  if (table.rows.length === 0) return null;
  return (
    <>
      <Typography variant="h4" component="h2" sx={{ mt: 2, mb: 0.5, breakAfter: 'avoid' }}>
        Attendance
      </Typography>
      <PrintTable table={table} />
    </>
  );
}

interface ReportCardsProps {
  standings: Standing[];
  /** For an archived class, the records that have it added. */
  archive?: Records;
}

export function ReportCards({ standings, archive }: ReportCardsProps) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const subtitle = useSubtitle('Report card');
  return byStudent(standings).map(({ student, own }) => (
    <PrintDocument key={student.id} title={student.recordLabel} subtitle={subtitle}>
      <PrintTable
        table={{ columns: ['Class', 'Term', 'Grade', 'Comment'], rows: own.flatMap(gradeRows) }}
      />
      <Attendance table={totalsByTerm(archive ?? records, own, settings)} />
    </PrintDocument>
  ));
}

function missingRows({ class: { name }, course }: Standing): Cell[][] {
  return course.work
    .filter(isMissing)
    .map(({ title, dueDate, totalPoints }) => [name, title, formatDay(dueDate), totalPoints]);
}

export function MissingSlips({ standings }: { standings: Standing[] }) {
  const subtitle = useSubtitle('Missing work');
  return byStudent(standings).map(({ student, own }) => (
    <PrintDocument key={student.id} title={student.recordLabel} subtitle={subtitle}>
      <PrintTable
        table={{
          columns: ['Class', 'Assignment', 'Due', 'Points'],
          rows: own.flatMap(missingRows),
        }}
      />
      <Typography sx={{ mt: 4 }}>
        Signature of a parent or guardian: ______________________________
      </Typography>
    </PrintDocument>
  ));
}
