// Report cards and missing-work slips: a page a student, across all the classes given. They go home,
// so they have what the family sees, and no held work.
import { Typography } from '@mui/material';
import { totalsByTerm } from '@/domain/attendance/printedTotals';
import { releasedMissing } from '@/domain/families/familyWork';
import { finalFor, termGrade } from '@/domain/gradebook/course';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import { asFamilySees, hasHeldWork, type Standing } from '@/domain/gradebook/standing';
import { rulesOf } from '@/domain/grading/rules';
import type { Records } from '@/domain/records/records';
import { calendarOf } from '@/domain/schedule/calendar';
import { assessedStandards } from '@/domain/standards/results';
import { formatDay, today } from '@/lib/dates';
import { namesInWords } from '@/lib/list';
import type { Cell, Table } from '@/lib/table';
import { useAllRecords } from '@/sync/hooks';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { useAttendanceSettings } from '../attendance/useAttendanceSettings';
import { useSchoolName } from '../useSchoolName';
import { PrintedLevels } from './PrintedLevels';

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

function commentRows({ class: inClass, enrollment }: Standing): Cell[][] {
  const periods = [...calendarOf(inClass).terms, { id: null, name: 'Whole course' }];
  return periods.flatMap(({ id, name }) => {
    const comment = finalFor(enrollment.finals ?? [], id)?.comment;
    return comment ? [[name, comment]] : [];
  });
}

function Heading({ children }: { children: string }) {
  return (
    <Typography variant="h4" component="h2" sx={{ mt: 2, mb: 0.5, breakAfter: 'avoid' }}>
      {children}
    </Typography>
  );
}

/** A class that is graded by standards has no row among the grades, so its comments are here. */
function Standards({ records, standing }: { records: Records; standing: Standing }) {
  const { byStandards } = standing.course.rules;
  const results = assessedStandards(records, standing);
  if (results.length === 0 && !byStandards) return null;
  const rows = byStandards ? commentRows(standing) : [];
  return (
    <>
      <Heading>{`Standards in ${standing.class.name}`}</Heading>
      <PrintedLevels results={results} />
      {rows.length > 0 && (
        <PrintTable table={{ columns: ['Term', 'Comment'], rows }} widths={['22%']} />
      )}
    </>
  );
}

function Attendance({ table }: { table: Table }) {
  if (table.rows.length === 0) return null;
  return (
    <>
      <Heading>Attendance</Heading>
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
  const pulled = useAllRecords();
  const records = archive ?? pulled;
  const settings = useAttendanceSettings();
  const subtitle = useSubtitle('Report card');
  return byStudent(standings).map(({ student, own }) => {
    const released = own.map((each) => asFamilySees(each, today()));
    const rows = released.filter(({ course }) => !course.rules.byStandards).flatMap(gradeRows);
    const withHeld = own.filter(hasHeldWork).map((each) => each.class.name);
    // Levels can run to a second sheet, which must say whose it is.
    const hasLevels = released.some((each) => assessedStandards(records, each).length > 0);
    return (
      <PrintDocument
        key={student.id}
        title={student.recordLabel}
        subtitle={subtitle}
        footer={hasLevels ? `${subtitle} · ${student.recordLabel}` : undefined}
      >
        {withHeld.length > 0 && (
          <Typography variant="body2" gutterBottom>
            Work that has not been released in {namesInWords(withHeld)} is left out.
          </Typography>
        )}
        {rows.length > 0 && (
          <PrintTable table={{ columns: ['Class', 'Term', 'Grade', 'Comment'], rows }} />
        )}
        {released.map((each) => (
          <Standards key={each.class.id} records={records} standing={each} />
        ))}
        <Attendance table={totalsByTerm(records, own, settings)} />
      </PrintDocument>
    );
  });
}

function missingRows(standing: Standing): Cell[][] {
  return releasedMissing(standing, today()).map(({ title, dueDate, totalPoints }) => [
    standing.class.name,
    title,
    formatDay(dueDate),
    totalPoints,
  ]);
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
