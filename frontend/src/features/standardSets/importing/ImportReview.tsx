// The second step of an import: what it would do, with its choices. Nothing is saved before Import.
import { Alert, Box, Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import { ViewDialog } from '@/ui/ViewDialog';
import { PATIENCE_MS, useImportStandardsMutation } from '../api';
import { ScaleChange } from '../ScaleChange';
import { useCheckSent } from '../useCheckSent';
import { PreviewedOutline } from './PreviewedOutline';
import { countsInWords, FORMATS, scaleInWords } from './words';

type Choices = Schemas['StandardsImportChoices'];
type Preview = Schemas['StandardsImportPreview'];

export interface Review {
  file: Schemas['ImportFile'];
  choices: Choices;
  /** The preview of those choices. */
  first: Preview;
}

interface ImportReviewProps extends Review {
  onImported: (setId: string) => void;
  onBack: () => void;
}

export function ImportReview({ file, first, onImported, onBack, ...start }: ImportReviewProps) {
  const client = useClient();
  const notify = useNotify();
  const checkSent = useCheckSent();
  const [importStandards, { isLoading: isImporting }] = useImportStandardsMutation();
  // They change together, so Import always does what the screen shows.
  const [{ choices, preview }, setShown] = useState({ choices: start.choices, preview: first });
  const [isReading, setIsReading] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const isBusy = isReading || isImporting;

  async function show(next: Choices, problem: string | null = null) {
    setIsReading(true);
    setFailure(problem);
    try {
      const body = { file, choices: next };
      const answer = await client.request('POST /api/standards/imports/preview', {
        body,
        timeoutMs: PATIENCE_MS,
      });
      if (answer.scaleChange) checkSent();
      setShown({ choices: next, preview: answer });
    } catch (error) {
      setFailure(problem ?? errorMessage(error));
    }
    setIsReading(false);
  }

  async function carryOut() {
    try {
      const body = { file, choices, fingerprint: preview.fingerprint };
      const { set, counts } = await importStandards(body).unwrap();
      notify(`Imported into ${set.title}: ${countsInWords(counts)}.`);
      onImported(set.id);
    } catch (error) {
      // The set may have changed meanwhile, or the import may have gone through unanswered.
      await show(choices, errorMessage(error));
    }
  }

  return (
    <ViewDialog
      ignoresBackdrop
      title="Check the Import"
      maxWidth="md"
      closeLabel="Go Back"
      onClose={() => !isImporting && onBack()}
      actions={
        <Button variant="contained" loading={isBusy} onClick={() => void carryOut()}>
          Import
        </Button>
      }
    >
      <Stack spacing={1.5} aria-busy={isBusy} sx={{ overflowWrap: 'anywhere' }}>
        {failure && (
          <Alert severity="error" ref={bringIntoView}>
            {failure}
          </Alert>
        )}
        <Findings
          preview={preview}
          choices={choices}
          onChoose={(next) => !isBusy && void show(next)}
        />
        <PreviewedOutline
          key={JSON.stringify(choices)}
          outline={preview.outline}
          isNew={!choices.setId}
        />
      </Stack>
    </ViewDialog>
  );
}

interface FindingsProps {
  preview: Preview;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

function Findings({ preview, choices, onChoose }: FindingsProps) {
  const { format, details, counts, suggestedSet, warnings, fileScale, scaleChange, method } =
    preview;
  const isNew = !choices.setId;
  const hasOtherScale = fileScale && scaleInWords(fileScale) !== scaleInWords(details.scale);

  const checkbox = (choice: 'onlyAdd' | 'takeScale', label: string) => (
    <FormControlLabel
      label={label}
      checked={choices[choice] ?? false}
      onChange={(_, isOn) => onChoose({ ...choices, [choice]: isOn })}
      control={<Checkbox size="small" />}
    />
  );
  return (
    <>
      <Box role="status">
        <Typography variant="h4" component="h3">
          {isNew ? 'A new set' : 'Updates'} “{details.title}”: {countsInWords(counts)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          Read as {FORMATS[format]}. Scale: {scaleInWords(details.scale)}.
          {method &&
            ' The file’s calculation method is not imported, because each class has its own.'}
        </Typography>
      </Box>
      {suggestedSet && (
        <Alert severity="warning">
          “{suggestedSet.title}” looks like an earlier version. Update it, and its standards keep
          their evidence. A second set starts without any.
          <div>
            <Button
              size="small"
              color="inherit"
              variant="outlined"
              sx={{ mt: 1 }}
              onClick={() => onChoose({ setId: suggestedSet.id })}
            >
              Update That Set Instead
            </Button>
          </div>
        </Alert>
      )}
      {[...new Set(warnings)].map((warning) => (
        <Alert key={warning} severity="warning">
          {warning}
        </Alert>
      ))}
      {counts.retired > 0 && (
        <Alert severity="warning">
          {plural(counts.retired, 'standard is', 'standards are')} not in this list, and will be
          retired. Classes keep those that they have, with their levels.
        </Alert>
      )}
      {!isNew && checkbox('onlyAdd', 'Only add what is new. Change and retire nothing.')}
      {fileScale &&
        (hasOtherScale || choices.takeScale) &&
        checkbox('takeScale', `Take the file’s scale: ${scaleInWords(fileScale)}`)}
      {scaleChange && <ScaleChange change={scaleChange} />}
    </>
  );
}

/** She may have scrolled far down the outline before she pressed Import. */
function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}
