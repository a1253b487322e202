// Rubrics: the teacher's library, from which assignments take copies.
import Add from '@mui/icons-material/Add';
import RuleOutlined from '@mui/icons-material/RuleOutlined';
import { Button, Card } from '@mui/material';
import { removal } from '@/domain/records/edits';
import { addToLibrary, libraryOf, type SavedRubric } from '@/domain/rubrics/library';
import { rubricInWords } from '@/domain/rubrics/rubric';
import { tagsOfWork } from '@/domain/standards/tags';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { Page } from '@/ui/Page';
import { usePrint } from '@/ui/print/usePrint';
import { RowMenu } from '@/ui/RowMenu';
import { TextButton } from '@/ui/TextButton';
import { useUrlParam } from '@/ui/useUrlParam';
import { StandardChips } from '@/widgets/standards/StandardChips';
import { ImportDialog } from './ImportDialog';
import { PrintedRubric } from './PrintedRubric';
import { RubricDialog } from './RubricDialog';

const COPY = ' (copy)';
const MAX_TITLE = 200;

function standardsOf(rubric: SavedRubric) {
  return [...new Map(tagsOfWork({ rubric }).map((tag) => [tag.id, tag])).values()];
}

export default function RubricsPage() {
  const library = libraryOf(useAllRecords());
  const [editedId, setEditedId] = useUrlParam('rubric', '', { push: true });
  const [importing, setImporting] = useUrlParam('import', '', { push: true });
  const saveWithUndo = useSaveWithUndo();
  const attempt = useAttempt();
  const print = usePrint();
  const edited = library.find(({ id }) => id === editedId);

  function actionsFor(rubric: SavedRubric) {
    const title = rubric.title.slice(0, MAX_TITLE - COPY.length) + COPY;
    const deleted = `${rubric.title} deleted. Assignments keep their copies`;
    return {
      Edit: () => setEditedId(rubric.id),
      Duplicate: () =>
        attempt({ run: () => saveWithUndo(addToLibrary({ ...rubric, title }), `${title} added`) }),
      Print: () => print(<PrintedRubric rubric={rubric} />),
      Delete: () => attempt({ run: () => saveWithUndo(removal('rubric', rubric.id), deleted) }),
    };
  }

  const columns: Column<SavedRubric>[] = [
    {
      title: 'Rubric',
      cell: (rubric) => (
        <>
          <TextButton onClick={() => setEditedId(rubric.id)}>{rubric.title}</TextButton>
          <Caption>
            {rubricInWords(rubric)}
            {rubric.scoring === 'levels' && ', in levels'}
          </Caption>
        </>
      ),
    },
    {
      title: 'Criteria',
      wideOnly: true,
      cell: ({ criteria }) => criteria.map(({ title }) => title).join(', '),
    },
    {
      title: 'Standards',
      wideOnly: true,
      cell: (rubric) => <StandardChips tags={standardsOf(rubric)} />,
    },
  ];

  return (
    <Page
      title="Rubrics"
      subtitle="To score with one, open an assignment’s menu in the grade grid and choose Add a rubric."
      primary={
        <Button variant="contained" startIcon={<Add />} onClick={() => setEditedId('new')}>
          Create Rubric
        </Button>
      }
      actions={
        <Button variant="outlined" onClick={() => setImporting('1')}>
          Import
        </Button>
      }
    >
      <Card>
        {library.length === 0 ? (
          <EmptyState
            icon={<RuleOutlined />}
            title="No rubrics yet"
            text="A rubric lists what you look for in a piece of work. Scoring then takes one key for each criterion."
            action={<Button onClick={() => setImporting('1')}>Import one that you have</Button>}
          />
        ) : (
          <DataTable
            label="Rubrics"
            columns={columns}
            rows={library}
            rowKey={({ id }) => id}
            actions={(rubric) => (
              <RowMenu label={`More for ${rubric.title}`} actions={actionsFor(rubric)} />
            )}
          />
        )}
      </Card>
      {(edited ?? editedId === 'new') && (
        <RubricDialog saved={edited} onClose={() => setEditedId(null)} />
      )}
      {importing && <ImportDialog library={library} onClose={() => setImporting(null)} />}
    </Page>
  );
}
