// A class's seating chart: setting up its desks, seating its students, and printing it.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import TableRestaurantOutlined from '@mui/icons-material/TableRestaurantOutlined';
import UndoOutlined from '@mui/icons-material/UndoOutlined';
import { Alert, Button, Card, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { Class } from '@/domain/records/records';
import { chartSteps } from '@/domain/seating/chartSteps';
import type { Layout } from '@/domain/seating/layouts';
import { useAllRecords } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { MenuButton } from '@/ui/MenuButton';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { PrintedChart } from '@/widgets/seating/PrintedChart';
import { Board } from './Board';
import { desksBoard, studentsBoard } from './boards';
import { NeedsButton } from './NeedsButton';
import { NeedsHint } from './NeedsHint';
import { RoomChoices } from './RoomChoices';
import { SaveLayoutDialog } from './SaveLayoutDialog';
import { useHistory } from './useHistory';

export default function SeatingTab({ inClass }: { inClass: Class }) {
  const steps = chartSteps(useAllRecords(), inClass.id);
  const { members, seating } = steps;
  const history = useHistory();
  const print = usePrint();
  const [arranging, setArranging] = useUrlParam('arrange', 'students');
  const [dialog, setDialog] = useUrlParam('dialog', '', { push: true });
  const isDesks = arranging === 'desks';
  const closeDialog = () => setDialog(null);

  function setUp({ desks, name }: Omit<Layout, 'id'>) {
    history.take(steps.replaceDesks(desks, name));
    closeDialog();
  }

  function printChart() {
    print(
      <PrintDocument title="Seating Chart" subtitle={inClass.name}>
        <PrintedChart classId={inClass.id} members={members} />
      </PrintDocument>,
    );
  }

  const choices = <RoomChoices classId={inClass.id} students={members.length} onChoose={setUp} />;
  const undo = (
    <Button startIcon={<UndoOutlined />} disabled={!history.canUndo} onClick={history.undo}>
      Undo
    </Button>
  );
  if (seating.desks.length === 0) {
    return (
      <Card sx={{ px: 2.5, pb: 2.5 }}>
        <EmptyState
          icon={<TableRestaurantOutlined />}
          title="No seating chart yet"
          text="Choose a room to start from. You can then move any desk or student."
          action={history.canUndo && undo}
        />
        {choices}
      </Card>
    );
  }

  const fills = {
    'By name': () => history.take(steps.fillByName()),
    'At random': () => history.take(steps.fillAtRandom()),
    'Empty all desks': () => history.take(steps.emptyDesks()),
  };
  const printButton = (
    <Button startIcon={<PrintOutlined />} onClick={printChart}>
      Print
    </Button>
  );
  return (
    <SectionCard title="Seating Chart" action={seating.sitters.size > 0 && printButton}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 1 }}>
        <ToggleButtonGroup
          aria-label="What to move"
          exclusive
          size="small"
          color="primary"
          value={isDesks ? 'desks' : 'students'}
          onChange={(_, chosen: string | null) => setArranging(chosen ?? arranging)}
        >
          <ToggleButton value="students">Move Students</ToggleButton>
          <ToggleButton value="desks">Move Desks</ToggleButton>
        </ToggleButtonGroup>
        {undo}
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 1, ml: { md: 'auto' } }}>
          {members.length > 0 && <MenuButton label="Fill" actions={fills} />}
          <MenuButton
            label="Room"
            actions={{
              'Use another layout': () => setDialog('rooms'),
              'Save this layout': () => setDialog('save'),
            }}
          />
          <NeedsButton classId={inClass.id} />
        </Stack>
      </Stack>
      {history.shortfall && (
        <Alert severity="warning" sx={{ mb: 1 }}>
          {history.shortfall}
        </Alert>
      )}
      {history.hasUnmetNeeds && <NeedsHint>Another layout may suit this class better.</NeedsHint>}
      <Board
        key={arranging}
        rules={isDesks ? desksBoard(steps) : studentsBoard(steps)}
        said={history.said}
        onStep={history.take}
      />
      {dialog === 'rooms' && (
        <ViewDialog title="Use Another Layout" onClose={closeDialog}>
          {choices}
        </ViewDialog>
      )}
      {dialog === 'save' && <SaveLayoutDialog desks={seating.desks} onClose={closeDialog} />}
    </SectionCard>
  );
}
