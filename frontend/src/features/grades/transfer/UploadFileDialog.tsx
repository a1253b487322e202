// Makes a file for Canvas or PowerTeacher Pro, and says first what that system will not take.
import { Alert, Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import { selectAssignments, selectStandings } from '@/domain/gradebook/gradebook';
import { canvasFile, powerTeacherFile } from '@/domain/gradebook/scoreExports';
import { workInTerm } from '@/domain/gradebook/termStanding';
import { rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';
import { fileNameIn, termOptions, WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { toPlainCsv } from '@/lib/csv';
import { formatDay } from '@/lib/dates';
import { downloadFile } from '@/lib/download';
import { useAllRecords, useUser } from '@/sync/hooks';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { ViewDialog } from '@/ui/ViewDialog';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';

const SYSTEMS = {
  canvas: {
    name: 'Canvas',
    write: canvasFile,
    help: 'Upload the file with Import in the Canvas gradebook. Missing work is sent as the points it counts for.',
  },
  powerteacher: {
    name: 'PowerTeacher Pro',
    write: powerTeacherFile,
    help: 'Import the file into the same assignment in PowerTeacher Pro. Missing work is sent as MIS, and excused work as ABS.',
  },
};

interface UploadFileDialogProps {
  system: keyof typeof SYSTEMS;
  chosen?: Class;
  onClose: () => void;
}

export default function UploadFileDialog({ system, chosen, onClose }: UploadFileDialogProps) {
  const records = useAllRecords();
  const teacher = useUser()?.name ?? '';
  const classes = selectClasses(records);
  const [classId, setClassId] = useState((chosen ?? classes[0])?.id ?? '');
  const [assignmentId, setAssignmentId] = useState('');
  const [termChoice, setTermChoice] = useState('');
  const { terms, term } = useChosenTerm(
    classes.filter(({ id }) => id === classId),
    termChoice,
  );
  const [asCounted, setAsCounted] = useState(true);

  const { name, write, help } = SYSTEMS[system];
  const among = selectAssignments(records).filter((each) => each.classId === classId);
  const all = workInTerm(records.class, among, term);
  const latest = system === 'powerteacher' ? all.at(-1) : undefined;
  const only = all.find(({ id }) => id === assignmentId) ?? latest;
  const standings = selectStandings(records).filter((each) => each.class.id === classId);
  const file = write({ standings, assignments: only ? [only] : all, among, asCounted }, teacher);
  const isEmpty = all.length === 0 || standings.length === 0;
  const rules = standings[0] && rulesOf(standings[0].class);

  function save() {
    downloadFile(
      fileNameIn(`${system}_${standings[0]?.class.name ?? ''}`, term),
      toPlainCsv(file.lines),
    );
    onClose();
  }

  return (
    <ViewDialog
      title={`Export for ${name}`}
      closeLabel="Cancel"
      onClose={onClose}
      actions={
        <Button variant="contained" disabled={isEmpty || file.lines.length === 0} onClick={save}>
          Download
        </Button>
      }
    >
      <Stack spacing={2}>
        <Typography>{help}</Typography>
        <LabelledSelect
          label="Class"
          value={classId}
          onChange={setClassId}
          options={classOptions(classes)}
        />
        {terms.length > 0 && (
          <LabelledSelect
            label="Term"
            value={term?.id ?? WHOLE_YEAR}
            onChange={setTermChoice}
            options={termOptions(terms)}
          />
        )}
        {isEmpty ? (
          <Alert severity="info">
            This class has no students or no assignments{term && ` in ${term.name}`} yet.
          </Alert>
        ) : (
          <LabelledSelect
            label="Assignment"
            value={only?.id ?? ''}
            onChange={setAssignmentId}
            options={[
              ...(latest ? [] : [{ value: '', label: 'All assignments' }]),
              ...all.map(({ id, title, dueDate }) => ({
                value: id,
                label: `${title} (${formatDay(dueDate, 'MMM d')})`,
              })),
            ]}
          />
        )}
        {Boolean(rules?.late ?? rules?.floorPercent) && (
          <FormControlLabel
            label="Send scores as they count here, after the late penalty and the floor"
            control={
              <Checkbox checked={asCounted} onChange={(_, checked) => setAsCounted(checked)} />
            }
          />
        )}
        {file.warnings.map((warning) => (
          <Alert key={warning} severity="warning">
            {warning}
          </Alert>
        ))}
      </Stack>
    </ViewDialog>
  );
}
