// The ways in which the grades shown leave the screen: files, other systems and paper.
import { memo } from 'react';
import {
  assignmentsIn,
  selectAssignments,
  selectStandings,
  standingsIn,
} from '@/domain/gradebook/gradebook';
import { gradesTable } from '@/domain/gradebook/gradesTable';
import { workInTerm } from '@/domain/gradebook/termStanding';
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { useReadRecords } from '@/sync/hooks';
import { PrintMenu } from './PrintMenu';
import { TransferButtons } from './transfer/TransferButtons';

interface GradeExportsProps {
  chosen?: Class;
  /** Null for the whole year. */
  term: Term | null;
}

export const GradeExports = memo(function GradeExports({ chosen, term }: GradeExportsProps) {
  const readRecords = useReadRecords();

  function getStandings() {
    const records = readRecords();
    return chosen ? standingsIn(records, chosen.id) : selectStandings(records);
  }

  function getTable(format: 'csv' | 'paper') {
    const records = readRecords();
    const assignments = chosen ? assignmentsIn(records, chosen.id) : selectAssignments(records);
    const work = format === 'csv' ? workInTerm(records.class, assignments, term) : [];
    return gradesTable(getStandings(), work, term);
  }

  return (
    <>
      <TransferButtons
        chosen={chosen}
        term={term}
        getTable={() => getTable('csv')}
        getStandings={getStandings}
      />
      <PrintMenu chosen={chosen} term={term} getTable={() => getTable('paper')} />
    </>
  );
});
