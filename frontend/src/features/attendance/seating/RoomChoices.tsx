// The rooms that a chart can start from: ready-made, saved, or another class's.
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, Stack, Typography } from '@mui/material';
import { removal } from '@/domain/records/edits';
import { boundsOf, type Desk } from '@/domain/seating/chart';
import { layoutsOfOtherClasses, savedLayouts, type Layout } from '@/domain/seating/layouts';
import { presetDesks, PRESETS, type Preset } from '@/domain/seating/rooms';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { IconAction } from '@/ui/IconAction';

const TILES = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(8rem, 1fr))',
  gap: 1,
};

interface RoomChoicesProps {
  classId: string;
  students: number;
  onChoose: (layout: Layout) => void;
}

export function RoomChoices({ classId, students, onChoose }: RoomChoicesProps) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const presets = (Object.keys(PRESETS) as Preset[]).map((name) => ({
    id: name,
    name,
    desks: presetDesks(name, students),
  }));
  const deleteLayout = ({ id, name }: Layout) =>
    saveWithUndo(removal('roomLayout', id), `${name} deleted`);
  return (
    <Stack spacing={2}>
      <Layouts title="Sized for this class" layouts={presets} onChoose={onChoose} />
      <Layouts
        title="Your saved layouts"
        layouts={savedLayouts(records)}
        onChoose={onChoose}
        onDelete={deleteLayout}
      />
      <Layouts
        title="The desks of another class"
        layouts={layoutsOfOtherClasses(records, classId)}
        onChoose={({ name, ...layout }) => onChoose({ ...layout, name: `the desks of ${name}` })}
      />
    </Stack>
  );
}

interface LayoutsProps extends Pick<RoomChoicesProps, 'onChoose'> {
  title: string;
  layouts: Layout[];
  onDelete?: (layout: Layout) => void;
}

function Layouts({ title, layouts, onChoose, onDelete }: LayoutsProps) {
  if (layouts.length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <Typography variant="subtitle2" component="p" sx={{ mb: 1 }}>
        {title}
      </Typography>
      <Box sx={TILES}>
        {layouts.map((layout) => (
          <Box key={layout.id} sx={{ position: 'relative', display: 'grid' }}>
            <Button
              variant="outlined"
              sx={{
                flexDirection: 'column',
                p: 1.5,
                whiteSpace: 'normal',
                overflowWrap: 'anywhere',
              }}
              onClick={() => onChoose(layout)}
            >
              <Sketch desks={layout.desks} />
              {layout.name}{' '}
              <Typography variant="caption" color="textSecondary">
                {plural(layout.desks.length, 'desk')}
              </Typography>
            </Button>
            {onDelete && (
              <Box sx={{ position: 'absolute', top: 0, right: 0 }}>
                <IconAction label={`Delete ${layout.name}`} onClick={() => onDelete(layout)}>
                  <DeleteOutlined />
                </IconAction>
              </Box>
            )}
          </Box>
        ))}
      </Box>
    </div>
  );
}

function Sketch({ desks }: { desks: Desk[] }) {
  if (desks.length === 0) return null;
  const { left, right, front, back } = boundsOf(desks);
  const viewBox = [left, front, right - left + 1, back - front + 1].join(' ');
  return (
    <svg aria-hidden viewBox={viewBox} width={56} height={48} fill="var(--primary)">
      {desks.map(({ id, x, y }) => (
        <rect key={id} x={x + 0.1} y={y + 0.2} width={0.8} height={0.6} rx={0.12} />
      ))}
    </svg>
  );
}
