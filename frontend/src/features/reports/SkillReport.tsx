// How many students stand at each level of each skill.
import { formatPercent, percentOf } from '@/domain/grading/percent';
import type { Schemas } from '@/domain/records/records';
import { LEVELS } from '@/domain/standards/scale';
import { Caption } from '@/ui/Caption';
import { CountChart } from '@/ui/chart/CountChart';
import type { Column } from '@/ui/DataTable';
import { Loaded } from '@/ui/Loaded';
import { TwoColumns } from '@/ui/TwoColumns';
import { ReportList } from './ReportList';
import { current, useSkillReportQuery } from './reportsApi';
import type { View } from './view';

type Skill = Schemas['ReportSkill'];

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const sourceOf = ({ teacher }: Skill) => teacher ?? 'Built in';
const proficientShare = ({ levels }: Skill) =>
  formatPercent(percentOf(sum(levels.slice(LEVELS.indexOf('Proficient'))), sum(levels)));

const BY_LEVEL = LEVELS.map((title, place) => ({
  title,
  cell: ({ levels }: Skill) => levels[place] ?? 0,
}));

const COLUMNS: Column<Skill>[] = [
  {
    title: 'Skill',
    cell: (skill) => (
      <>
        {skill.name}
        <Caption>{sourceOf(skill)}</Caption>
      </>
    ),
  },
  { title: 'Students', align: 'right', cell: ({ levels }) => sum(levels) },
  ...BY_LEVEL.map((column) => ({ ...column, align: 'right' as const, wideOnly: true })),
  { title: 'Proficient or above', align: 'right', cell: proficientShare },
];

export function SkillReport({ view }: { view: View }) {
  const query = useSkillReportQuery(view.coverage);
  return (
    <Loaded query={current(query)}>
      {(skills) => (
        <TwoColumns
          main={
            <ReportList
              view={view}
              title="Students by skill"
              subtitle={`Each student counts once in a skill, at their latest level${view.termName ? ` by the end of ${view.termName}` : ''}.`}
              empty="No skill levels are recorded yet"
              rows={skills}
              rowKey={({ id }) => id}
              searched={({ name, teacher }) => [name, teacher]}
              columns={COLUMNS}
              exported={{
                Skill: ({ name }) => name,
                'Added by': sourceOf,
                ...Object.fromEntries(BY_LEVEL.map(({ title, cell }) => [title, cell])),
                'Proficient or above': proficientShare,
              }}
            />
          }
          side={
            <CountChart
              title="Skill levels"
              subtitle="One level for each student in each skill."
              category="Level"
              unit="Count"
              bars={BY_LEVEL.map(({ title, cell }) => ({
                label: title,
                count: sum(skills.map(cell)),
              }))}
            />
          }
        />
      )}
    </Loaded>
  );
}
