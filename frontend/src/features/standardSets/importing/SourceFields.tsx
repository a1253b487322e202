// Where an import comes from: pasted lines, or a file that is chosen or dropped.
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import type { DragEvent } from 'react';
import type { Schemas } from '@/domain/records/records';
import { encodeFiles } from '@/lib/encodeFiles';
import { useClient } from '@/sync/hooks';
import { ChooseFileButton } from '@/ui/ChooseFileButton';
import { errorMessage } from '@/ui/forms/errorMessage';
import { TextInput } from '@/ui/forms/TextInput';

export interface Chosen {
  file?: Schemas['ImportFile'];
  /** Why the file was refused. */
  problem?: string;
}

const EXAMPLE = `Fractions
    F.1 Names a part of a whole
    F.2 Places fractions on a number line`;
const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

interface SourceFieldsProps {
  chosen: Chosen;
  onChange: (chosen: Chosen) => void;
}

export function SourceFields({ chosen: { file, problem }, onChange }: SourceFieldsProps) {
  const { isDemo } = useClient();

  function take(taken: File | undefined) {
    if (!taken) return;
    encodeFiles([taken]).then(
      ([encoded]) => onChange({ file: encoded }),
      (error: unknown) => onChange({ problem: errorMessage(error) }),
    );
  }

  function drag(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop' && !isDemo) take(event.dataTransfer.files[0]);
  }

  return (
    <Stack useFlexGap spacing={1.5} onDragOver={drag} onDrop={drag}>
      {file ? (
        <Typography variant="body2" sx={{ overflowWrap: 'anywhere' }}>
          File: <strong>{file.name}</strong>
        </Typography>
      ) : (
        <TextInput
          multiline
          maxRows={12}
          name="text"
          label="Pasted standards"
          placeholder={EXAMPLE}
          helperText="One on each line, with its code first. Indent a line to put it under the one above."
        />
      )}
      {problem && (
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          {problem}
        </Alert>
      )}
      <Box sx={ROW}>
        {!isDemo && (
          <ChooseFileButton label="File of standards" hasFile={Boolean(file)} onChoose={take} />
        )}
        {file ? (
          <Button onClick={() => onChange({})}>Paste Instead</Button>
        ) : (
          <Typography variant="caption" color="textSecondary" sx={{ flex: '1 1 14rem' }}>
            {isDemo
              ? 'The demo reads only pasted lines. With an account, you can also import a spreadsheet, a Canvas outcomes file or a CASE package.'
              : 'A spreadsheet, a Canvas outcomes file or a CASE package (.json), up to 20 MB.'}
          </Typography>
        )}
      </Box>
    </Stack>
  );
}
