// Reads rubrics from a pasted table or a file. Nothing is saved before the preview.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import type { SavedRubric } from '@/domain/rubrics/library';
import { encodeFiles } from '@/lib/encodeFiles';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { ChooseFileButton } from '@/ui/ChooseFileButton';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { ImportPreview } from './ImportPreview';

/** Long enough for a large file on poor Wi-Fi. */
const PATIENCE_MS = 120_000;

interface ImportDialogProps {
  library: SavedRubric[];
  onClose: () => void;
}

export function ImportDialog({ library, onClose }: ImportDialogProps) {
  const client = useClient();
  const [file, setFile] = useState<File | null>(null);
  const [preview, setPreview] = useState<{
    read: Schemas['ReadRubrics'];
    onEnd: (isImported: boolean) => void;
  } | null>(null);
  const text = z
    .string()
    .refine((typed) => file ?? typed.trim(), 'Paste a table, or choose a file');

  /** Gives false when she comes back from the preview, so that her text is still here. */
  async function readAndPreview(pasted: string) {
    const [encoded] = await encodeFiles([file ?? new File([pasted], 'Pasted rubric.txt')]);
    if (!encoded) return false;
    const request = { body: { file: encoded }, timeoutMs: PATIENCE_MS };
    const read = await client.request('POST /api/rubrics/read', request);
    const isImported = await new Promise<boolean>((onEnd) => setPreview({ read, onEnd }));
    setPreview(null);
    return isImported;
  }

  return (
    <>
      <FormDialog
        title="Import Rubrics"
        submitLabel="Preview"
        draftKey="rubricImport:new"
        schema={z.object({ text })}
        defaultValues={{ text: '' }}
        onSubmit={(values) => readAndPreview(values.text)}
        onClose={onClose}
      >
        {file ? (
          <Box sx={{ overflowWrap: 'anywhere' }}>
            File: <strong>{file.name}</strong>
          </Box>
        ) : (
          <TextInput
            multiline
            maxRows={12}
            name="text"
            label="Pasted table"
            helperText="Copy it from a sheet or a document, with the levels across the top and the criteria down the side."
          />
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          <ChooseFileButton label="File of rubrics" hasFile={Boolean(file)} onChoose={setFile} />
          {file ? (
            <Button onClick={() => setFile(null)}>Paste Instead</Button>
          ) : (
            <Caption>A Canvas rubric CSV, or a spreadsheet.</Caption>
          )}
        </Box>
        {client.isDemo && <Caption>The demo cannot read yours, so it previews a sample.</Caption>}
      </FormDialog>
      {preview && <ImportPreview {...preview} library={library} />}
    </>
  );
}
