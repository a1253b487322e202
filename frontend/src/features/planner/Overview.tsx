// The planner's first view: today, what is next, and every lesson.
import Add from '@mui/icons-material/Add';
import CalendarViewWeekOutlined from '@mui/icons-material/CalendarViewWeekOutlined';
import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import LocalLibraryOutlined from '@mui/icons-material/LocalLibraryOutlined';
import { Button, Typography } from '@mui/material';
import { findLessons, nextLessons, selectLessons } from '@/domain/schedule/planning';
import { formatDay, today } from '@/lib/dates';
import { useReadRecords, useRecords } from '@/sync/hooks';
import { ActionList } from '@/ui/ActionList';
import { DatedList } from '@/ui/DatedList';
import { ExportButtons } from '@/ui/ExportButtons';
import { Page } from '@/ui/Page';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { AllLessonsCard } from './AllLessonsCard';
import { lessonsTable } from './lessonsTable';
import { PlannerTabs } from './PlannerTabs';
import { TodayCard } from './TodayCard';
import { useLessonFilter } from './useLessonFilter';

const TOOLS = [
  { label: 'Weekly Overview', icon: <CalendarViewWeekOutlined />, to: '/lesson-planner/week' },
  { label: 'Lesson Templates', icon: <ContentCopyOutlined />, to: '/lesson-templates' },
  { label: 'Resource Library', icon: <LocalLibraryOutlined />, to: '/resources' },
];

export function Overview({ onOpen }: { onOpen: (lessonId: string) => void }) {
  const readRecords = useReadRecords();
  const lessons = useRecords(selectLessons);
  const filtering = useLessonFilter();
  const day = today();
  const found = findLessons(lessons, filtering.filter, day);
  const next = nextLessons(lessons, day).map((lesson) => ({
    ...lesson,
    detail: `${formatDay(lesson.date, 'EEEE')} · ${lesson.className ?? lesson.subject}`,
  }));

  return (
    <Page
      title="Lesson Planner"
      subtitle="What you teach today, and every plan you have written."
      actions={
        <ExportButtons
          label="Export Lessons"
          filename="lessons"
          title="Lessons"
          getTable={(format) => lessonsTable(readRecords(), found, format)}
        />
      }
      primary={
        <Button variant="contained" startIcon={<Add />} onClick={() => onOpen('new')}>
          New Lesson
        </Button>
      }
    >
      <PlannerTabs view="overview" />
      <TwoColumns
        main={<TodayCard day={day} lessons={lessons} onOpen={onOpen} />}
        side={
          <>
            <SectionCard title="Quick Tools">
              <ActionList actions={TOOLS} />
            </SectionCard>
            <SectionCard title="Upcoming Deadlines">
              {next.length > 0 ? (
                <DatedList items={next} onOpen={onOpen} />
              ) : (
                <Typography variant="body2" color="textSecondary">
                  No upcoming lessons scheduled.
                </Typography>
              )}
            </SectionCard>
          </>
        }
      />
      {lessons.length > 0 && (
        <AllLessonsCard found={found} total={lessons.length} {...filtering} onOpen={onOpen} />
      )}
    </Page>
  );
}
