// Export Grades, and the menu for importing from another system or exporting to one.
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined?plain';
import { useNavigate } from 'react-router-dom';
import type { Standing } from '@/domain/gradebook/standing';
import { termStanding } from '@/domain/gradebook/termStanding';
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { fileNameIn } from '@/domain/schedule/chosenTerm';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import type { Table } from '@/lib/table';
import { toXlsx } from '@/lib/xlsx';
import { useReadRecords } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { lazyOverlay } from '@/ui/lazy/lazyPart';
import { MenuButton } from '@/ui/MenuButton';
import { Button } from '@/ui/plain/Button';
import { useUrlParam } from '@/ui/useUrlParam';

const UploadFileDialog = lazyOverlay(() => import('./UploadFileDialog'));

interface TransferButtonsProps {
  chosen?: Class;
  term: Term | null;
  getTable: () => Table;
  getStandings: () => Standing[];
}

export function TransferButtons({ chosen, term, getTable, getStandings }: TransferButtonsProps) {
  const [system, setSystem] = useUrlParam('export', '', { push: true });
  const navigate = useNavigate();
  const attempt = useAttempt();
  const notify = useNotify();
  const readRecords = useReadRecords();

  const unlessEmpty = (act: () => void) => () => {
    if (getTable().rows.length > 0) act();
    else notify({ message: 'There is nothing to export yet.', severity: 'info' });
  };

  function pointToLevels() {
    const inClass = getStandings().find(({ course }) => course.rules.byStandards)?.class;
    if (!inClass) return;
    notify({
      message: `This file has the scores of ${inClass.name}. Its levels are under Standards.`,
      severity: 'info',
      action: { label: 'Open', onClick: () => void navigate(`/standards?class=${inClass.id}`) },
    });
  }

  function saveCsv() {
    downloadFile(fileNameIn('grades', term), toCsv(getTable()));
    pointToLevels();
  }

  async function saveWorkbook() {
    downloadFile(fileNameIn('grades', term), await toXlsx(getTable(), 'Grades'), 'xlsx');
    pointToLevels();
  }

  async function exportLevels(inClass: Class) {
    const { saveLevels } = await import('@/widgets/grades/saveLevels');
    const standings = getStandings().filter((each) => each.class.id === inClass.id);
    saveLevels(readRecords(), inClass, standings, term);
  }

  async function saveAttempts() {
    const { attemptsTable } = await import('@/domain/gradebook/attemptsTable');
    const table = attemptsTable(getStandings().map((each) => termStanding(each, term)));
    if (table.rows.length > 0) downloadFile(fileNameIn('attempts', term), toCsv(table));
    else
      notify({
        message: `There are no scores${term ? ` in ${term.name}` : ''} to export yet.`,
        severity: 'info',
      });
  }

  return (
    <>
      {chosen?.rules?.byStandards && (
        <Button
          variant="outlined"
          onClick={unlessEmpty(() => attempt({ run: () => exportLevels(chosen) }))}
        >
          Export Levels
        </Button>
      )}
      <Button
        variant="outlined"
        startIcon={<FileDownloadOutlined />}
        onClick={unlessEmpty(saveCsv)}
      >
        Export Grades
      </Button>
      <MenuButton
        label="Import and Export"
        actions={{
          'Import grades': () => void navigate(chosen ? `/import?class=${chosen.id}` : '/import'),
          'Export for Excel': unlessEmpty(() => attempt({ run: saveWorkbook })),
          'Export attempts and rubric marks': () => attempt({ run: saveAttempts }),
          'Export for Canvas': unlessEmpty(() => setSystem('canvas')),
          'Export for PowerTeacher Pro': unlessEmpty(() => setSystem('powerteacher')),
        }}
      />
      {(system === 'canvas' || system === 'powerteacher') && (
        <UploadFileDialog system={system} chosen={chosen} onClose={() => setSystem(null)} />
      )}
    </>
  );
}
