// Who needs this again? The class in groups for one standard, to print or to take into a lesson.
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { resultsIn } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { groupsOf } from '@/domain/standards/groups';
import { levelName } from '@/domain/standards/scale';
import { standardTitle } from '@/domain/standards/tags';
import { today } from '@/lib/dates';
import { useRemembered } from '@/sync/useBrowserMemory';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import TableDocument from '@/ui/print/TableDocument';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { GroupList } from '@/widgets/standards/GroupList';
import { IntoLessonDialog } from './IntoLessonDialog';
import type { ShownClass } from './useShownClass';

const SIZES = [2, 3, 4, 5, 6, 8].map((size) => ({
  value: String(size),
  label: `Groups of ${size}`,
}));

interface GroupsDialogProps {
  shown: ShownClass;
  standard: ClassStandard;
  onClose: () => void;
}

export function GroupsDialog({ shown: { inClass, levels }, standard, onClose }: GroupsDialogProps) {
  const { scale, standardId } = standard;
  const [size, setSize] = useRemembered('group-size');
  const [isPlanning, setPlanning] = useState(false);
  const print = usePrint();
  const groups = groupsOf(resultsIn(levels, standardId), scale, Number(size), today());

  function printGroups() {
    const rows = groups.map(({ name, members }) => [
      name,
      members.map(({ standing }) => standing.student.label).join('\n'),
    ]);
    const title = `${inClass.name}: ${standardTitle(standard)}`;
    print(<TableDocument title={title} table={{ columns: ['Group', 'Students'], rows }} />);
  }

  if (isPlanning) {
    return (
      <IntoLessonDialog
        inClass={inClass}
        standard={standard}
        size={Number(size)}
        onClose={() => setPlanning(false)}
      />
    );
  }
  const actions = groups.length > 0 && (
    <>
      <Button variant="outlined" onClick={printGroups}>
        Print
      </Button>
      {!inClass.archived && (
        <Button variant="contained" onClick={() => setPlanning(true)}>
          Take into a Lesson
        </Button>
      )}
    </>
  );
  return (
    <ViewDialog title="Who needs this again?" maxWidth="md" actions={actions} onClose={onClose}>
      <Stack spacing={2}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <Box sx={{ flex: '1 1 16rem', minWidth: 0, overflowWrap: 'anywhere' }}>
            <Typography variant="subtitle1" component="h3">
              {standardTitle(standard)}
            </Typography>
            <Caption>Mastered means {levelName(scale, scale.mastery)} or above.</Caption>
          </Box>
          <FilterSelect
            label="Size of the groups"
            allLabel="One group a level"
            options={SIZES}
            value={size}
            onChange={setSize}
          />
        </Box>
        {groups.length === 0 && <EmptyState title="This class has no students yet" />}
        <GroupList groups={groups} scale={scale} />
      </Stack>
    </ViewDialog>
  );
}
