// What the report covers, as the URL says: its period, grade and class.
import { GRADE_LEVELS } from '@/domain/classes/gradeLevels';
import { useToday } from '@/sync/hooks';
import { useFilter } from '@/ui/useListFilters';
import { CUSTOM, namedPeriods, problemsOf, THIS_YEAR } from './periods';
import { useAttendanceTermsQuery, type ReportQuery } from './reportApi';

export type Filters = ReturnType<typeof useReportFilters>;

export function useReportFilters() {
  const today = useToday();
  const calendar = useAttendanceTermsQuery(undefined);
  const [asked, setPeriod] = useFilter('period');
  const [from, setFrom] = useFilter('from');
  const [to, setTo] = useFilter('to');
  const [grade, setGrade] = useFilter('grade');
  const [classId, setClassId] = useFilter('class');

  const periods = namedPeriods(today, calendar.data?.terms ?? []);
  const named = periods.find(({ value }) => value === asked);
  const period = asked === CUSTOM ? { value: CUSTOM, from, to } : (named ?? THIS_YEAR);
  const problems = asked === CUSTOM ? problemsOf(from, to, today) : {};
  const gradeLevel = GRADE_LEVELS.find((level) => level === grade);
  const query: ReportQuery = {
    from: period.from,
    to: period.to,
    gradeLevel,
    classId: classId || undefined,
  };
  const isAwaitingTerm = !named && calendar.isLoading;
  return {
    query,
    isAwaitingTerm,
    periods,
    period: period.value,
    problems,
    gradeLevel,
    classId,
    setPeriod,
    setFrom,
    setTo,
    setGrade,
    setClassId,
  };
}
