// The ways in which the grades shown leave the screen: files, other systems and paper.
import { memo } from 'react';
import {
  assignmentsIn,
  selectAssignments,
  selectStandings,
  standingsIn,
} from '@/domain/gradebook/gradebook';
import { gradesTable } from '@/domain/gradebook/gradesTable';
import type { Class } from '@/domain/records/records';
import { useReadRecords } from '@/sync/hooks';
import { PrintMenu } from './PrintMenu';
import { TransferButtons } from './transfer/TransferButtons';

export const GradeExports = memo(function GradeExports({ chosen }: { chosen?: Class }) {
  const readRecords = useReadRecords();

  function getStandings() {
    const records = readRecords();
    return chosen ? standingsIn(records, chosen.id) : selectStandings(records);
  }

  function getTable(format: 'csv' | 'paper') {
    const records = readRecords();
    const assignments = chosen ? assignmentsIn(records, chosen.id) : selectAssignments(records);
    return gradesTable(getStandings(), format === 'csv' ? assignments : []);
  }

  return (
    <>
      <TransferButtons
        chosen={chosen}
        getTable={() => getTable('csv')}
        getStandings={getStandings}
      />
      <PrintMenu chosen={chosen} getTable={() => getTable('paper')} />
    </>
  );
});
