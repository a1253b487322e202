// The lower part of a teacher's dashboard: four figures, what is coming, and shortcuts.
import EditCalendarOutlined from '@mui/icons-material/EditCalendarOutlined?plain';
import EventOutlined from '@mui/icons-material/EventOutlined?plain';
import GradingOutlined from '@mui/icons-material/GradingOutlined?plain';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined?plain';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined?plain';
import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined?plain';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined?plain';
import { selectClasses } from '@/domain/classes/roster';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { areAllByStandards, classAverage, countStudents } from '@/domain/gradebook/gradeFigures';
import { formatPercent } from '@/domain/grading/percent';
import type { PlannedDay } from '@/domain/schedule/agenda';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { ActionList } from '@/ui/ActionList';
import { SectionCard } from '@/ui/SectionCard';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { deadlinesFrom } from './agenda';
import styles from './columns.module.css';
import { DeadlinesCard } from './DeadlinesCard';
import { FollowUpsCard } from './FollowUpsCard';
import { PerformanceCard } from './PerformanceCard';
import { PlanNoticesCard } from './PlanNoticesCard';

const QUICK_ACTIONS = [
  { label: 'Create Lesson', icon: <EditCalendarOutlined />, to: '/lesson-planner?lesson=new' },
  { label: 'Add Grades', icon: <GradingOutlined />, to: '/grade-tracker?grade=new' },
  { label: 'Manage Students', icon: <GroupsOutlined />, to: '/classroom-management' },
  { label: 'Track Development', icon: <SchoolOutlined />, to: '/teacher-development' },
];

export function Outlook({ day, isPrivate }: { day: PlannedDay; isPrivate?: boolean }) {
  const today = day.date;
  const records = useAllRecords();
  const standings = selectStandings(records);
  const isByStandards = areAllByStandards(standings);
  const planned = day.slots.flatMap(({ lessons }) => lessons).length;
  const unplanned = day.slots.filter(({ lessons }) => lessons.length === 0).length;
  const deadlines = deadlinesFrom(records, today);

  return (
    <>
      <StatGrid>
        <StatCard
          label="Today's Classes"
          value={planned + unplanned}
          caption={unplanned > 0 ? `${unplanned} not planned yet` : 'Lessons planned'}
          icon={<MenuBookOutlined />}
          to="/lesson-planner"
        />
        <StatCard
          label="Active Students"
          value={countStudents(standings)}
          caption={`In ${plural(selectClasses(records).length, 'class', 'classes')}`}
          icon={<GroupsOutlined />}
          to="/classroom-management"
        />
        {isByStandards ? (
          <StatCard
            label="by Standard"
            value="Levels"
            caption="Graded by standards"
            icon={<InsightsOutlined />}
            to="/standards"
          />
        ) : (
          <StatCard
            label="Class Average"
            value={formatPercent(classAverage(standings))}
            caption="Mean of current grades"
            icon={<InsightsOutlined />}
            to="/grade-tracker?class=all&term=all"
          />
        )}
        <StatCard
          label="Upcoming Due"
          value={deadlines.length}
          caption="In the next 7 days"
          icon={<EventOutlined />}
          to="/grade-tracker?class=all"
        />
      </StatGrid>
      <div className={styles.columns}>
        <div className={styles.column}>
          <DeadlinesCard assignments={deadlines} today={today} />
          <FollowUpsCard today={today} isPrivate={isPrivate} />
        </div>
        <PerformanceCard isByStandards={isByStandards} />
        <div className={styles.column}>
          <PlanNoticesCard today={today} isPrivate={isPrivate} />
          <SectionCard title="Quick Actions">
            <ActionList actions={QUICK_ACTIONS} />
          </SectionCard>
        </div>
      </div>
    </>
  );
}
