// How many students stand at each level of each standard: over all classes, or class by class.
import { scaleOf } from '@/domain/standards/levelLists';
import {
  acrossClasses,
  countMeeting,
  countWithLevel,
  ofOneClass,
  type LevelCounts,
} from '@/domain/standards/schoolLevels';
import { standardTitle } from '@/domain/standards/tags';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import type { Column } from '@/ui/DataTable';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { ReportList } from './ReportList';
import { current, useStandardReportQuery } from './reportsApi';
import type { View } from './view';

type Row = LevelCounts & { place: number };

const BY_CLASS = 'classes';
const GROUPINGS = {
  label: 'Group',
  allLabel: 'Classes added up',
  options: [{ value: BY_CLASS, label: 'Class by class' }],
};
const MOST_NAMED = 3;

function classesOf({ classNames }: Row): string {
  if (classNames.length <= MOST_NAMED) return classNames.join(', ');
  return plural(classNames.length, 'class', 'classes');
}

const levelNames = (row: Row) => scaleOf(row).levels.map(({ name }) => name);

function levelsInWords(row: Row): string {
  return levelNames(row)
    .map((name, place) => `${name} ${row.levels[place] ?? 0}`)
    .join(' · ');
}

/** Where every row has the same levels, each level gets a column. Otherwise they share one. */
function levelColumns(rows: Row[]) {
  const [names = [], ...others] = rows.map(levelNames);
  const isOneScale = others.every((each) => each.join('\n') === names.join('\n'));
  if (!isOneScale) return [{ title: 'Levels', cell: levelsInWords }];
  return names.map((name, place) => ({
    title: `${place + 1} ${name}`,
    cell: ({ levels }: Row) => levels[place] ?? 0,
  }));
}

function describe(row: Row) {
  return (
    <>
      {standardTitle(row.standard)}
      <Caption>{[row.standard.strand, classesOf(row)].filter(Boolean).join(' · ')}</Caption>
      <Caption narrowOnly>
        {levelsInWords(row)} · No level yet {row.withoutLevel}
      </Caption>
    </>
  );
}

function columnsFor(rows: Row[]): Column<Row>[] {
  const wide = { align: 'right', wideOnly: true } as const;
  return [
    { title: 'Standard', cell: describe },
    ...levelColumns(rows).map((column) => ({ ...wide, ...column })),
    { ...wide, title: 'No level yet', cell: ({ withoutLevel }) => withoutLevel },
    {
      title: 'Meet the standard',
      align: 'right',
      cell: (row) => `${countMeeting(row)}\u00a0of\u00a0${countWithLevel(row)}`,
    },
  ];
}

function exportedFor(rows: Row[]) {
  return {
    Code: ({ standard }: Row) => standard.code,
    Standard: ({ standard }: Row) => standard.name,
    Classes: ({ classNames }: Row) => classNames.join(', '),
    ...Object.fromEntries(levelColumns(rows).map(({ title, cell }) => [title, cell])),
    'No level yet': ({ withoutLevel }: Row) => withoutLevel,
    'Meet the standard': countMeeting,
  };
}

export function StandardReport({ view }: { view: View }) {
  const query = useStandardReportQuery(view.coverage);
  const isByClass = view.show === BY_CLASS;
  return (
    <Loaded query={current(query)}>
      {(answer) => {
        const counts = isByClass ? answer.map(ofOneClass) : acrossClasses(answer);
        const rows = counts.map((each, place) => ({ ...each, place }));
        return (
          <ReportList
            view={view}
            title={isByClass ? 'Standards by class' : 'Students by standard'}
            subtitle={`A student counts once in each class, at the level that the teacher sees${view.termName ? ` for the end of ${view.termName}` : ''}.`}
            empty="No class uses standards yet"
            rows={rows}
            rowKey={({ place }) => String(place)}
            searched={({ standard, classNames }) => [
              standard.code,
              standard.name,
              standard.strand,
              ...classNames,
            ]}
            filter={
              <FilterSelect
                {...GROUPINGS}
                value={isByClass ? BY_CLASS : ''}
                onChange={view.onShow}
              />
            }
            columns={columnsFor(rows)}
            exported={exportedFor(rows)}
          />
        );
      }}
    </Loaded>
  );
}
