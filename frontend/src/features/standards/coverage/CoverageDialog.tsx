// The lessons, the work and the recorded levels behind one standard's coverage, each as a link.
import { Button, Link, Stack, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { remove } from '@/domain/records/edits';
import type { Assignment, Row } from '@/domain/records/records';
import { addToClass } from '@/domain/standards/classStandards';
import type { Coverage } from '@/domain/standards/coverage';
import { shortLabel } from '@/domain/standards/groups';
import { occasionsOf } from '@/domain/standards/marking';
import { evidenceTitle } from '@/domain/standards/working';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { ViewDialog } from '@/ui/ViewDialog';
import { StandardText } from '@/widgets/standards/StandardText';
import type { ShownClass } from '../useShownClass';

interface Entry {
  title: string;
  date: string;
  kind: string;
  to?: string;
}

interface CoverageDialogProps {
  shown: ShownClass;
  coverage: Coverage;
  onClose: () => void;
}

export function CoverageDialog({
  shown: { inClass, records },
  coverage,
  onClose,
}: CoverageDialogProps) {
  const { standard, isInClass, taught, planned, scored, unscored } = coverage;
  const saveWithUndo = useSaveWithUndo();

  // The planner does not show an archived class's lessons.
  const ofLesson = ({ id, title, date }: Row<'lesson'>): Entry => {
    const to = inClass.archived ? undefined : `/lesson-planner?lesson=${id}`;
    return { title, date, kind: 'Lesson', to };
  };
  const ofWork = ({ id, title, dueDate }: Assignment): Entry => {
    const to = `/grade-tracker?tab=grid&class=${inClass.id}&assignment=${id}`;
    return { title, date: dueDate, kind: 'Assignment', to };
  };
  const recorded = (isInClass ? occasionsOf(records, inClass.id, standard.standardId) : []).map(
    ({ title, date, count }): Entry => ({
      title: evidenceTitle({ title: title || null }),
      date,
      kind: plural(count, 'mark'),
      to: `/standards?class=${inClass.id}&record=${standard.standardId}&date=${date}`,
    }),
  );

  function add() {
    const edits = addToClass(records, inClass.id, [standard]);
    const undo = edits.map(({ id }) => remove('classStandard', id));
    saveWithUndo({ edits, undo }, `${shortLabel(standard)} added to ${inClass.name}`);
  }

  const addButton = !isInClass && !inClass.archived && (
    <Button variant="contained" onClick={add}>
      Add to Class
    </Button>
  );
  return (
    <ViewDialog title={`Coverage in ${inClass.name}`} actions={addButton} onClose={onClose}>
      <Stack spacing={2}>
        <StandardText standard={standard} note={standard.description} />
        <Entries title="Taught" entries={taught.map(ofLesson)} />
        <Entries title="Planned" entries={[...planned.map(ofLesson), ...unscored.map(ofWork)]} />
        <Entries title="Assessed" entries={[...scored.map(ofWork), ...recorded]} />
      </Stack>
    </ViewDialog>
  );
}

function Entries({ title, entries }: { title: string; entries: Entry[] }) {
  const byDate = entries.toSorted((a, b) => a.date.localeCompare(b.date));
  return (
    <Stack component="section" spacing={0.5} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
      <Typography variant="subtitle2" component="h3">
        {title}
      </Typography>
      {entries.length === 0 && <Caption>Nothing yet</Caption>}
      {byDate.map((entry, place) => (
        <div key={place}>
          {entry.to ? (
            <Link component={RouterLink} to={entry.to}>
              {entry.title}
            </Link>
          ) : (
            entry.title
          )}
          <Caption>
            {entry.kind} · {formatDay(entry.date)}
          </Caption>
        </div>
      ))}
    </Stack>
  );
}
