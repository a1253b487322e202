// The administrator's reports: one tab each, under filters that they share.
import { Box, Button, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { presentTerm, type Calendar } from '@/domain/schedule/calendar';
import { termOptions, WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';
import { AttentionReport } from './AttentionReport';
import { ClassesWithoutTerm } from './ClassesWithoutTerm';
import { ContactReport } from './ContactReport';
import { ClassReport, TeacherReport } from './GradeReport';
import { useReportCalendarQuery, useReportClassesQuery } from './reportsApi';
import { ReviewReport } from './ReviewReport';
import { SkillReport } from './SkillReport';
import { StandardReport } from './StandardReport';
import type { View } from './view';

const REPORTS = [
  { value: 'classes', label: 'By class', Report: ClassReport },
  { value: 'teachers', label: 'By teacher', Report: TeacherReport },
  { value: 'attention', label: 'Needs attention', Report: AttentionReport },
  { value: 'reviews', label: 'Plan reviews', Report: ReviewReport },
  { value: 'standards', label: 'Standards', Report: StandardReport },
  { value: 'skills', label: 'Skills', Report: SkillReport },
  { value: 'contact', label: 'Family communication', Report: ContactReport },
] as const;

/** The reports that are made from each class's own term. */
const BY_CLASS_TERM: readonly string[] = ['classes', 'teachers', 'attention', 'standards'];

type SchoolClass = Schemas['ReportClass'];

export default function ReportsPage() {
  const classes = useReportClassesQuery('');
  const calendar = useReportCalendarQuery(undefined);
  const [exportSlot, setExportSlot] = useState<Element | null>(null);
  return (
    <Page
      title="Reports"
      primary={<Box ref={setExportSlot} sx={{ display: 'flex', gap: 1, minHeight: '2.5rem' }} />}
      actions={
        <Button variant="outlined" component={Link} to="/admin/attendance?tab=reports">
          Attendance Reports
        </Button>
      }
    >
      <Loaded query={classes}>
        {(all) => (
          <Loaded query={calendar}>
            {(year) => <Reports classes={all} calendar={year} exportSlot={exportSlot} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}

interface ReportsProps extends Pick<View, 'exportSlot'> {
  classes: SchoolClass[];
  calendar: Calendar;
}

function Reports({ classes, calendar, exportSlot }: ReportsProps) {
  const [name, setName] = useUrlParam('report', 'classes');
  const [teacherId, setTeacherId] = useUrlParam('teacher');
  const [classId, setClassId] = useUrlParam('class');
  const [termId, setTermId] = useUrlParam('term');
  const [search, setSearch] = useUrlParam('search');
  const [show, setShow] = useUrlParam('show');
  const [page, setPage] = useUrlParam('page', '1');

  const { value, Report } = REPORTS.find((each) => each.value === name) ?? REPORTS[0];
  const teachers = teacherOptions(classes);
  const teacher = teachers.find((each) => each.value === teacherId);
  const taught = classOptions(classes, teacher?.value);
  const chosenClass = taught.find((each) => each.value === classId);
  // A review is due by today's date, whatever the term.
  const hasTerms = value !== 'reviews' && calendar.terms.length > 1;
  const term = hasTerms ? termToShow(calendar, termId, classes, chosenClass?.value) : undefined;

  /** A change also clears what depended on the old value, and returns to the first page. */
  function changing(set: (next: string) => void, ...dependents: ((next: null) => void)[]) {
    return (next: string) => {
      set(next);
      for (const clear of [setPage, ...dependents]) clear(null);
    };
  }

  const view: View = {
    coverage: {
      teacher: teacher?.value ?? '',
      class: chosenClass?.value ?? '',
      term: term?.id ?? '',
    },
    termName: term?.name,
    coverageNames: [teacher, chosenClass].flatMap((each) => each?.label ?? []),
    exportSlot,
    search,
    onSearch: changing(setSearch),
    show,
    onShow: changing(setShow),
    page: Math.max(0, (parseInt(page, 10) || 1) - 1),
    onPage: (next) => setPage(String(next + 1)),
  };

  return (
    <>
      <Tabs
        aria-label="Report"
        variant="scrollable"
        allowScrollButtonsMobile
        value={value}
        onChange={(_, next: string) => changing(setName, setShow, setSearch)(next)}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {REPORTS.map((each) => (
          <Tab key={each.value} value={each.value} label={each.label} />
        ))}
      </Tabs>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <FilterRow>
          {hasTerms && (
            <FilterSelect
              label="Term"
              options={termOptions(calendar.terms)}
              value={term?.id ?? WHOLE_YEAR}
              onChange={changing(setTermId)}
            />
          )}
          <FilterSelect
            label="Filter by teacher"
            allLabel="All Teachers"
            options={teachers}
            value={view.coverage.teacher}
            onChange={changing(setTeacherId, setClassId)}
          />
          <FilterSelect
            label="Filter by class"
            allLabel="All Classes"
            options={taught}
            value={view.coverage.class}
            onChange={changing(setClassId)}
          />
        </FilterRow>
      </Box>
      {term && BY_CLASS_TERM.includes(value) && <ClassesWithoutTerm view={view} />}
      <Report view={view} />
    </>
  );
}

/** Until she chooses, it is the present term, or the whole year for a class in the archive. */
function termToShow(calendar: Calendar, termId: string, classes: SchoolClass[], classId?: string) {
  if (termId === WHOLE_YEAR) return undefined;
  const chosen = calendar.terms.find(({ id }) => id === termId);
  if (chosen) return chosen;
  const isArchived = classes.some(({ id, archivedYear }) => id === classId && archivedYear);
  const present = presentTerm(calendar, today());
  return isArchived || present === null ? undefined : calendar.terms[present];
}

function teacherOptions(classes: SchoolClass[]) {
  const names = new Map(classes.flatMap(({ teachers }) => teachers.map((it) => [it.id, it.name])));
  return [...names].map(([value, label]) => ({ value, label })).sort(byLabel);
}

/**
 * Labels each class with its teachers unless one teacher is chosen, since many have a 'Period 1'.
 */
function classOptions(classes: SchoolClass[], teacherId?: string) {
  return classes
    .filter(({ teachers }) => !teacherId || teachers.some(({ id }) => id === teacherId))
    .map(({ id, name, teachers, archivedYear }) => {
      const names = teacherId ? '' : teachers.map((teacher) => teacher.name).join(', ');
      const details = [names, archivedYear].filter(Boolean).join(', ');
      return { value: id, label: details ? `${name} (${details})` : name };
    })
    .sort(byLabel);
}

function byLabel(a: { label: string }, b: { label: string }) {
  return compareText(a.label, b.label);
}
