// Grade distribution and pass rate, by class or by teacher.
import { PLAIN_LETTERS } from '@/domain/gradebook/gradeFigures';
import type { Schemas } from '@/domain/records/records';
import { compareText, plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { CountChart } from '@/ui/chart/CountChart';
import type { Column } from '@/ui/DataTable';
import { Loaded } from '@/ui/Loaded';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { TwoColumns } from '@/ui/TwoColumns';
import { useIsPhone } from '@/ui/useIsPhone';
import { ReportList } from './ReportList';
import { current, useGradeReportQuery } from './reportsApi';
import type { View } from './view';

type Group = Schemas['ReportGroup'];
type Figures = Schemas['ReportFigures'];

const GROUPINGS = {
  classes: { title: 'Grades by class', name: 'Class', related: 'Teachers' },
  teachers: { title: 'Grades by teacher', name: 'Teacher', related: 'Classes' },
};

const percent = (shown?: number | null) => (shown == null ? '–' : `${shown}%`);
const isGraded = ({ figures }: Group) => figures.gradedStudents > 0;
const whyUngraded = ({ byStandards }: Group) =>
  byStandards ? 'Graded by standards' : 'Nothing graded yet';
const byLetter = PLAIN_LETTERS.map((title, place) => ({
  title,
  cell: (group: Group) => (isGraded(group) ? group.figures.letters[place] : null),
}));

export function ClassReport({ view }: { view: View }) {
  return <GradeReport view={view} by="classes" />;
}

export function TeacherReport({ view }: { view: View }) {
  return <GradeReport view={view} by="teachers" />;
}

function GradeReport({ view, by }: { view: View; by: keyof typeof GROUPINGS }) {
  const query = useGradeReportQuery(view.coverage);
  const { title, name, related } = GROUPINGS[by];
  // On a phone the school's figures follow the list, so that its rows start high on the screen.
  const isPhone = useIsPhone();
  return (
    <Loaded query={current(query)}>
      {(report) => (
        <>
          {!isPhone && <Overall figures={report.overall} year={report.year} />}
          <TwoColumns
            side={
              <>
                {isPhone && <Overall figures={report.overall} year={report.year} />}
                <Distribution figures={report.overall} termName={view.termName} />
              </>
            }
            main={
              <ReportList
                view={view}
                title={title}
                subtitle="The pass rate is over students with a grade, not over single scores."
                empty={
                  view.termName
                    ? `No class has students in ${view.termName}`
                    : 'No class has students yet'
                }
                rows={report[by].toSorted((a, b) => compareText(a.name, b.name))}
                rowKey={({ id }) => id}
                searched={(group) => [group.name, ...group.related]}
                columns={columnsFor(name)}
                exported={{
                  [name]: (group) => group.name,
                  [related]: (group) => group.related.join(', '),
                  Students: ({ figures }) => figures.students,
                  'Average (%)': ({ figures }) => figures.average,
                  'Students passing (%)': ({ figures }) => figures.passRate,
                  ...Object.fromEntries(byLetter.map((column) => [column.title, column.cell])),
                  ...(report.year && {
                    'Year’s average (%)': ({ year }: Group) => year?.average,
                    'Students passing the year (%)': ({ year }: Group) => year?.passRate,
                  }),
                  ...(!report[by].every(isGraded) && {
                    Note: (group: Group) => (isGraded(group) ? null : whyUngraded(group)),
                  }),
                }}
              />
            }
          />
        </>
      )}
    </Loaded>
  );
}

function Overall({ figures, year }: { figures: Figures; year?: Figures | null }) {
  const { students, gradedStudents, passingStudents } = figures;
  const passing = `${passingStudents} of ${plural(gradedStudents, 'student')} with a grade`;
  return (
    <StatGrid>
      <StatCard label="Students" value={students} caption={`${gradedStudents} with a grade`} />
      <StatCard
        label="Average"
        value={percent(figures.average)}
        caption={year ? `Whole year: ${percent(year.average)}` : 'Mean of current grades'}
      />
      <StatCard
        label="Students Passing"
        value={percent(figures.passRate)}
        caption={year ? `${passing}. Whole year: ${percent(year.passRate)}` : passing}
      />
      <StatCard
        label="Failing"
        value={gradedStudents - passingStudents}
        caption={
          year
            ? `Whole year: ${year.gradedStudents - year.passingStudents}`
            : 'Students with a class’s failing letter or No Pass'
        }
      />
    </StatGrid>
  );
}

function Distribution({ figures, termName = 'current' }: { figures: Figures; termName?: string }) {
  return (
    <CountChart
      title="Grade distribution"
      subtitle={`One ${termName} grade for each student in each class.`}
      category="Letter"
      unit="Grades"
      bars={PLAIN_LETTERS.map((label, place) => ({ label, count: figures.letters[place] ?? 0 }))}
    />
  );
}

function withYear(figure: 'average' | 'passRate') {
  return function cell({ figures, year }: Group) {
    return (
      <>
        {percent(figures[figure])}
        {year?.[figure] != null && <Caption>Year&nbsp;{percent(year[figure])}</Caption>}
      </>
    );
  };
}

function columnsFor(title: string): Column<Group>[] {
  const wide = { align: 'right', wideOnly: true } as const;
  const describe = (group: Group) => (
    <>
      {group.name}
      <Caption>{group.related.join(' · ')}</Caption>
      {isGraded(group) ? (
        <Caption narrowOnly>
          {byLetter.map((letter) => `${letter.title} ${letter.cell(group)}`).join(' · ')}
        </Caption>
      ) : (
        <Caption>{whyUngraded(group)}</Caption>
      )}
    </>
  );
  return [
    { title, cell: describe },
    { ...wide, title: 'Students', cell: ({ figures }) => figures.students },
    { title: 'Average', align: 'right', cell: withYear('average') },
    { title: 'Students passing', align: 'right', cell: withYear('passRate') },
    ...byLetter.map((column) => ({ ...wide, ...column })),
  ];
}
