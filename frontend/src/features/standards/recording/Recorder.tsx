// Recording one standard for the whole class: what is assessed, and then a key or a tap a student.
import UndoOutlined from '@mui/icons-material/UndoOutlined';
import { Box, Button, Card, TextField } from '@mui/material';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { isAttending, resultsIn } from '@/domain/standards/classLevels';
import type { ClassStandard } from '@/domain/standards/classStandards';
import { marksFrom, type Occasion } from '@/domain/standards/marking';
import { latestOccasion, occasionAfterSwitch } from '@/domain/standards/occasions';
import { standardTitle } from '@/domain/standards/tags';
import { today } from '@/lib/dates';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { dateProblem, TITLE_LENGTH } from '@/widgets/standards/evidenceForm';
import type { ShownClass } from '../useShownClass';
import { cellKey, type StandardsView } from '../useStandardsView';
import { MarkList, type MarkListHandle } from './MarkList';
import { OtherOccasions } from './OtherOccasions';
import type { Marking } from './useMarking';

const FIELDS = {
  display: 'grid',
  gap: 1.5,
  p: 2,
  gridTemplateColumns: { xs: '1fr 1fr', md: '3fr 2fr 11rem' },
  '& > :first-of-type': { gridColumn: { xs: '1 / -1', md: 'auto' } },
};

interface RecorderProps {
  shown: ShownClass;
  standard: ClassStandard;
  marking: Marking;
  /** The mark that she has just typed in the grid. The list opens on its occasion, at the next student. */
  typed?: { studentId: string; occasion: Occasion };
  view: StandardsView;
}

export function Recorder({ shown, standard, marking, typed, view }: RecorderProps) {
  const { inClass, records, levels } = shown;
  const { classId, standardId } = standard;
  const [when, setWhen] = useState(
    () =>
      typed?.occasion ??
      latestOccasion(records, {
        classId,
        standardId,
        date: view.date ?? shown.past?.end ?? today(),
      }),
  );
  const [shownId, setShownId] = useState(standardId);
  if (shownId !== standardId) {
    setShownId(standardId);
    if (when.standardId !== standardId) setWhen(occasionAfterSwitch(records, when, standardId));
  }
  const { date, title } = when;
  const occasion = { classId, standardId, date, title };
  const list = useRef<MarkListHandle>(null);
  const wasPointedAt = useRef(false);
  const students = resultsIn(levels, standardId).filter(({ standing }) =>
    isAttending(standing, today()),
  );
  const marks = marksFrom(records, occasion);
  const problem = dateProblem(inClass, date);

  // A colleague may add a standard that sorts first, which must not change the one being recorded.
  const { recording, setRecording } = view;
  useEffect(() => {
    if (recording !== standardId) setRecording(standardId);
  }, [recording, setRecording, standardId]);

  function show(other: Occasion) {
    setWhen(other);
    setRecording(other.standardId);
  }

  /** After a choice by pointer, her next key is a level. By keyboard, she may still be choosing. */
  function choose(id: string) {
    setRecording(id);
    if (wasPointedAt.current) list.current?.goTo();
  }

  function undo() {
    marking.undo((step) => {
      show(step.occasion);
      list.current?.goTo(step.studentId);
    });
  }

  function startOnEnter(event: KeyboardEvent) {
    wasPointedAt.current = false;
    if (event.key !== 'Enter') return;
    event.preventDefault();
    list.current?.goTo();
  }

  const buttons = (
    <>
      <Button startIcon={<UndoOutlined />} disabled={!marking.last} onClick={undo}>
        Undo
      </Button>
      <Button variant="outlined" onClick={() => view.setGroups(standardId)}>
        Groups
      </Button>
      <Button variant="contained" onClick={() => view.stopRecording()}>
        Done
      </Button>
    </>
  );
  return (
    <Card
      component="section"
      aria-label="Record levels"
      sx={{ maxWidth: '60rem', overflow: 'clip' }}
    >
      <Box sx={FIELDS} onKeyDown={startOnEnter} onPointerDown={() => (wasPointedAt.current = true)}>
        <LabelledSelect
          label="Standard"
          value={standardId}
          options={levels.standards.map((it) => ({
            value: it.standardId,
            label: standardTitle(it),
          }))}
          onChange={choose}
        />
        <TextField
          label="Title"
          placeholder="Optional"
          autoComplete="off"
          helperText="Such as Exit ticket. Families see it."
          value={title}
          onChange={(event) => setWhen({ ...occasion, title: event.target.value })}
          slotProps={{ htmlInput: { maxLength: TITLE_LENGTH } }}
        />
        <TextField
          label="Date"
          type="date"
          value={date}
          error={problem !== null}
          helperText={problem}
          onChange={(event) => setWhen({ ...occasion, date: event.target.value })}
          slotProps={{ htmlInput: { min: '1900-01-01', max: today() } }}
        />
      </Box>
      <OtherOccasions shown={shown} occasion={occasion} marking={marking} onShow={show} />
      <MarkList
        ref={list}
        students={students}
        scale={standard.scale}
        marks={marks}
        date={problem ? null : date}
        after={typed?.studentId ?? ''}
        buttons={buttons}
        onMark={(studentId, level) => marking.mark(occasion, studentId, level)}
        onClear={(studentId) => marking.clear(occasion, studentId)}
        onExplain={(studentId) => view.setCell(cellKey(studentId, standardId))}
        onUndo={undo}
      />
    </Card>
  );
}
