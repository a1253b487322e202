// The grid's head and foot: the standards, and how the class is spread over each one's levels.
import { memo } from 'react';
import { distributionIn, strandsOf, type ClassLevels } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { standardTitle } from '@/domain/standards/tags';
import { useToday } from '@/sync/hooks';
import { DistributionBar } from '../DistributionBar';

interface EdgeProps {
  standards: ClassStandard[];
  /** The column at which the Tab key stops, or -1. */
  stop: number;
}

export const GridHead = memo(function GridHead({ standards, stop }: EdgeProps) {
  return (
    <thead>
      <tr className="strands">
        <th rowSpan={2} scope="col" className="name">
          Student
        </th>
        {strandsOf(standards).map((strand) => (
          <th key={strand.name} colSpan={strand.standards.length} title={strand.name}>
            <span>{strand.name || 'Other standards'}</span>
          </th>
        ))}
      </tr>
      <tr data-row={-1}>
        {standards.map((standard, column) => (
          <th
            key={standard.id}
            scope="col"
            aria-haspopup="menu"
            title={standardTitle(standard)}
            data-column={column}
            tabIndex={column === stop ? 0 : -1}
          >
            <span className="wording">
              {standard.code && <strong>{standard.code} </strong>}
              {standard.name}
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
});

export const GridFoot = memo(function GridFoot(props: EdgeProps & { levels: ClassLevels }) {
  const { levels, standards, stop } = props;
  const today = useToday();
  return (
    <tfoot>
      <tr data-row={levels.students.length}>
        <th scope="row" className="name">
          Students at each level
          <small>Choose one for who needs it again</small>
        </th>
        {standards.map((standard, column) => {
          const distribution = distributionIn(levels, standard, today);
          return (
            <td key={standard.id} data-column={column} tabIndex={column === stop ? 0 : -1}>
              <DistributionBar scale={standard.scale} of={distribution} />
              <small>
                {distribution.mastered} of {distribution.total} mastered
              </small>
            </td>
          );
        })}
      </tr>
    </tfoot>
  );
});
