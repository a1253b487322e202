// The school's attendance over a period: by student, day, grade and class.
import { Card, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { useFilter } from '@/ui/useListFilters';
import { attendanceApi } from '../api';
import { ClassesView } from './ClassesView';
import { DailyChart } from './DailyChart';
import { DaysView } from './DaysView';
import { Figures } from './Figures';
import { GradesView } from './GradesView';
import { useAttendanceReportQuery, type Report } from './reportApi';
import { scopeInWords, type Scope, type ViewProps } from './ReportExport';
import { ReportFilters } from './ReportFilters';
import { StudentsView } from './StudentsView';
import { gradeName } from './tables';
import { useReportFilters } from './useReportFilters';

const VIEWS = [
  { value: 'student', label: 'By student', View: StudentsView },
  { value: 'day', label: 'By day', View: DaysView },
  { value: 'grade', label: 'By grade', View: GradesView },
  { value: 'class', label: 'By class', View: ClassesView },
] as const;

export function ReportTab() {
  const filters = useReportFilters();
  const { gradeLevel, classId, problems } = filters;
  const hasBadDates = Boolean(problems.from ?? problems.to);
  const query = useAttendanceReportQuery(filters.query, {
    skip: hasBadDates || filters.isAwaitingTerm,
  });
  const open = attendanceApi.useAttendanceClassesQuery(undefined).data ?? [];
  // The report also has the classes that were archived since they took attendance.
  const classes = classOptions([...open, ...(query.data?.classes ?? [])], classId);

  const className = classes.find(({ value }) => value === classId)?.label;
  const scopeOf = ({ period }: Report): Scope => ({
    period,
    basis: classId ? 'Days in class' : 'Days at school',
    narrowedTo: [gradeLevel && gradeName(gradeLevel), className].flatMap((name) => name ?? []),
  });
  return (
    <>
      <ReportFilters filters={filters} classes={classes} shown={query.data?.period} />
      {/* `currentData`, so that one class's figures never show under another's name. */}
      {!hasBadDates && (
        <Loaded query={{ ...query, data: query.currentData }}>
          {(report) => <Views report={report} scope={scopeOf(report)} />}
        </Loaded>
      )}
    </>
  );
}

function Views(props: ViewProps) {
  const [asked, setView] = useFilter('by');
  const { value, View } = VIEWS.find((view) => view.value === asked) ?? VIEWS[0];
  if (props.report.students.length === 0) {
    return (
      <Card>
        <EmptyState
          title="No attendance to report"
          text="Figures appear once attendance is taken. Try another period, grade or class."
        />
      </Card>
    );
  }
  return (
    <>
      <Figures {...props} />
      <DailyChart days={props.report.days} covered={scopeInWords(props.scope)} />
      <ToggleButtonGroup
        exclusive
        size="small"
        aria-label="List attendance"
        value={value}
        onChange={(_, next: string | null) => setView(next ?? value)}
      >
        {VIEWS.map((view) => (
          <ToggleButton key={view.value} value={view.value} sx={{ flex: { xs: 1, sm: 'none' } }}>
            {view.label}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
      <View {...props} />
    </>
  );
}

/** Each class once, with its teachers, since many are called 'Period 1'. */
function classOptions(classes: Omit<Report['classes'][number], 'totals'>[], chosenId: string) {
  const labels = new Map<string, string>();
  for (const { id, name, teachers } of classes) {
    labels.set(id, teachers.length > 0 ? `${name} (${teachers.join(', ')})` : name);
  }
  if (chosenId && !labels.has(chosenId)) labels.set(chosenId, 'The chosen class');
  return [...labels].map(([value, label]) => ({ value, label }));
}
