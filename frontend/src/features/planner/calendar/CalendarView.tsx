// A day, a week or a month of meetings, lessons, due dates and days off.
import Add from '@mui/icons-material/Add';
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Alert, Box, Button } from '@mui/material';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { plannedDay } from '@/domain/schedule/agenda';
import { nextTeachingDay } from '@/domain/schedule/substitute';
import { withoutEmptyWeekend } from '@/domain/schedule/weekRows';
import { today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { day as dayRule } from '@/ui/forms/rules';
import { IconAction } from '@/ui/IconAction';
import { MenuButton } from '@/ui/MenuButton';
import { Page } from '@/ui/Page';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { useIsPhone } from '@/ui/useIsPhone';
import { useUrlParam } from '@/ui/useUrlParam';
import { PlannerTabs } from '../PlannerTabs';
import { usePlanner } from '../usePlanner';
import { DayPlan } from './DayPlan';
import { MonthGrid } from './MonthGrid';
import { Moving } from './Moving';
import { SPANS, type Span } from './spans';
import { WeekGrid } from './WeekGrid';
import { WEEK_WIDTHS, weekTable, withWordedTags } from './weekTable';

export function CalendarView({ span }: { span: Span }) {
  const records = useAllRecords();
  const { open, plan, openLesson } = usePlanner();
  const print = usePrint();
  const isPhone = useIsPhone();
  const [chosen, setChosen] = useUrlParam('of');
  const [only, setClassId] = useChosenClass();

  const classes = selectClasses(records);
  const facts = SPANS[span];
  const anchor = dayRule().safeParse(chosen).data ?? today();
  const first = facts.first(anchor);
  const isNow = first === facts.first(today());
  const dates = facts.days(first);
  const days = dates.map((date) => plannedDay(records, date, only));
  const lessons = days.flatMap(({ slots }) => slots).flatMap((slot) => slot.lessons);
  const usualDay = isNow ? today() : anchor;

  function printWeek() {
    const sunday = SPANS.week.first(usualDay);
    const week = SPANS.week.days(sunday).map((date) => plannedDay(records, date, only));
    print(
      <PrintDocument title="Weekly Overview" subtitle={SPANS.week.describe(sunday)}>
        <PrintTable
          isGrouped
          widths={WEEK_WIDTHS}
          table={weekTable(withWordedTags(records, withoutEmptyWeekend(week)))}
        />
      </PrintDocument>,
    );
  }

  function planLesson() {
    if (span === 'day') plan(usualDay);
    else if (isNow) openLesson('new');
    else plan(nextTeachingDay(records, usualDay));
  }

  const primary = (
    <Button variant="contained" startIcon={<Add />} onClick={planLesson}>
      New Lesson
    </Button>
  );
  const setUp = {
    'Class schedule': () => open('timetable'),
    'Terms and days off': () => open('calendar'),
    'Calendar feed': () => open('feed'),
  };
  const actions = (
    <>
      {/* A phone has these in a menu already. */}
      {isPhone ? (
        Object.entries(setUp).map(([label, onClick]) => (
          <Button key={label} variant="outlined" onClick={onClick}>
            {label}
          </Button>
        ))
      ) : (
        <MenuButton label="Set Up" actions={setUp} />
      )}
      <Button variant="outlined" onClick={() => open('snow', usualDay)}>
        Snow Day
      </Button>
      <Button variant="outlined" onClick={() => open('packet', usualDay)}>
        Substitute Packet
      </Button>
      {span === 'week' && (
        <Button variant="outlined" startIcon={<PrintOutlined />} onClick={printWeek}>
          Print Week
        </Button>
      )}
    </>
  );
  const paging = (
    <>
      <IconAction label={`Previous ${span}`} onClick={() => setChosen(facts.step(first, -1))}>
        <ChevronLeft />
      </IconAction>
      <Button size="small" variant="outlined" disabled={isNow} onClick={() => setChosen(null)}>
        {facts.nowLabel}
      </Button>
      <IconAction label={`Next ${span}`} onClick={() => setChosen(facts.step(first, 1))}>
        <ChevronRight />
      </IconAction>
    </>
  );

  return (
    <Page title={facts.title} primary={primary} actions={actions}>
      <PlannerTabs view={span}>
        {classes.length > 1 && (
          <FilterSelect
            label="Class shown"
            allLabel="All Classes"
            value={only?.id ?? ''}
            onChange={setClassId}
            options={classOptions(classes)}
          />
        )}
      </PlannerTabs>
      {classes.length > 0 && classes.every(({ timetable }) => !timetable) && (
        <Alert
          severity="info"
          role="note"
          action={
            <Button color="inherit" onClick={() => open('timetable')}>
              Set up a schedule
            </Button>
          }
        >
          Say when each class meets, and the planner shows every meeting.
        </Alert>
      )}
      <SectionCard
        flush
        title={isPhone ? facts.describeBriefly(first) : facts.describe(first)}
        subtitle={
          !isPhone &&
          `${plural(lessons.length, 'lesson')} · ${plural(days.flatMap(({ due }) => due).length, 'assignment')} due`
        }
        action={paging}
      >
        <Moving onLeaveView={setChosen} dates={dates}>
          {span === 'month' && <MonthGrid days={days} month={first} />}
          {span === 'week' && <WeekGrid days={withoutEmptyWeekend(days)} />}
          {span === 'day' && days.map((day) => <DayPlan key={day.date} day={day} />)}
        </Moving>
      </SectionCard>
      {lessons.length > 0 && span !== 'day' && (
        <Box sx={{ mt: -1, display: { xs: 'none', lg: 'block' } }}>
          <Caption>
            Drag a lesson to another day, or press Shift with the left or right arrow to move it by
            one meeting.
          </Caption>
        </Box>
      )}
    </Page>
  );
}
