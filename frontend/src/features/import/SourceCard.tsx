// The first step of an import: files, or cells pasted from a spreadsheet.
import ContentPasteOutlined from '@mui/icons-material/ContentPasteOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { use, useRef, useState, type DragEvent } from 'react';
import { z } from 'zod';
import { encodeFiles } from '@/lib/encodeFiles';
import { useClient } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { draftStorageKey, dropDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { SectionCard } from '@/ui/SectionCard';
import type { ImportFile } from './api';

const PASTE_DRAFT = 'import';
// Not trimmed: a leading tab is an empty first cell.
const schema = z.object({ rows: z.string().regex(/\S/, 'Paste some rows') });
const DROP_ZONE = { border: '1px dashed', borderRadius: 1.5 };

export function useForgetPaste() {
  const scope = use(DraftScope);
  return () => dropDraft(draftStorageKey(scope, PASTE_DRAFT));
}

interface SourceCardProps {
  sources: string;
  onChosen: (files: ImportFile[]) => void;
}

export function SourceCard({ sources, onChosen }: SourceCardProps) {
  const { isDemo } = useClient();
  return (
    <SectionCard title="Choose what to import">
      {isDemo ? (
        <EmptyState
          icon={<UploadFileOutlined />}
          title="The demo has no server to read your files"
          text="Try the rest with a sample: answer its questions, check the changes, import it and undo it."
          action={
            <Button
              variant="contained"
              onClick={() => onChosen([{ name: 'sample.csv', content: '' }])}
            >
              Preview a sample file
            </Button>
          }
        />
      ) : (
        <DropZone onChosen={onChosen} />
      )}
      <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
        {sources}
      </Typography>
    </SectionCard>
  );
}

function DropZone({ onChosen }: Pick<SourceCardProps, 'onChosen'>) {
  const input = useRef<HTMLInputElement>(null);
  const [isPasting, setIsPasting] = useState(false);
  const [isOver, setIsOver] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);

  function take(files: File[]) {
    if (files.length === 0) return;
    encodeFiles(files).then(onChosen, (error: unknown) => setFailure(errorMessage(error)));
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  }

  /**
   * Returns false so that the rows stay as a draft, in case the user comes back from the preview.
   */
  async function takePasted({ rows }: z.infer<typeof schema>) {
    onChosen(await encodeFiles([new File([rows], 'Pasted rows')]));
    return false;
  }

  return (
    <>
      <Box
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
        sx={{ ...DROP_ZONE, borderColor: isOver ? 'primary.main' : 'divider' }}
      >
        <EmptyState
          icon={<UploadFileOutlined />}
          title="Drop a file here"
          text="CSV, text, .xlsx, .ods or zip, up to 20 MB."
          action={
            <>
              <Button variant="contained" onClick={() => input.current?.click()}>
                Choose a file
              </Button>
              <Button
                variant="outlined"
                startIcon={<ContentPasteOutlined />}
                onClick={() => setIsPasting(true)}
              >
                Paste rows
              </Button>
            </>
          }
        />
      </Box>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        aria-label="Files to import"
        onChange={({ target }) => {
          take([...(target.files ?? [])]);
          // Lets the same file be chosen again after it has been mended.
          target.value = '';
        }}
      />
      {failure && (
        <Alert severity="error" sx={{ mt: 2 }}>
          {failure}
        </Alert>
      )}
      {isPasting && (
        <FormDialog
          title="Paste rows"
          submitLabel="Preview"
          draftKey={PASTE_DRAFT}
          schema={schema}
          defaultValues={{ rows: '' }}
          onSubmit={takePasted}
          onClose={() => setIsPasting(false)}
        >
          <TextInput
            multiline
            name="rows"
            label="Pasted rows"
            helperText="Copy cells from a spreadsheet, or type one name a line."
          />
        </FormDialog>
      )}
    </>
  );
}
