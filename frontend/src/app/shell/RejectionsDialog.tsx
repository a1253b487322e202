// Edits that the server refused, each with its reason and what was typed.
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Divider,
  Stack,
  Typography,
} from '@mui/material';
import { describeEdit } from '@/domain/records/describeEdit';
import type { Edit } from '@/domain/records/edits';
import { overtaken, presentOf, remainderOf } from '@/domain/records/overtaken';
import type { Records } from '@/domain/records/records';
import { unlockAdvice } from '@/domain/reportCards/refusedFinals';
import { formatMoment } from '@/lib/dates';
import { downloadFile } from '@/lib/download';
import type { Client } from '@/sync/Client';
import { useAllRecords, useClient, useReadRecords } from '@/sync/hooks';
import type { QueuedEdit, Rejection } from '@/sync/Outbox';
import { Caption } from '@/ui/Caption';
import { CoveredDialog } from '@/widgets/projector/Covered';
import { SideBySide, type Side } from './SideBySide';

const EDITS_SHOWN = 5;

interface RejectionsDialogProps {
  rejections: Rejection[];
  onClose: () => void;
}

export default function RejectionsDialog({ rejections, onClose }: RejectionsDialogProps) {
  const client = useClient();
  const records = useAllRecords();
  const readRecords = useReadRecords();
  const hasRetries = rejections.some((each) => !isOvertaken(records, each));

  function retryAll() {
    for (const rejection of rejections) {
      // Read the records again each time, since the previous retry may have set the same field.
      if (!isOvertaken(readRecords(), rejection)) retry(client, rejection);
    }
  }

  return (
    <CoveredDialog onClose={onClose}>
      <Dialog open fullWidth onClose={onClose}>
        <DialogTitle>Edits that were not saved</DialogTitle>
        <DialogContent dividers>
          <Stack spacing={2} divider={<Divider />}>
            {rejections.map((rejection) => (
              <RejectedEdits key={rejection.key} rejection={rejection} />
            ))}
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            Close
          </Button>
          {rejections.length > 1 && hasRetries && (
            <Button variant="contained" onClick={retryAll}>
              Try all again
            </Button>
          )}
        </DialogActions>
      </Dialog>
    </CoveredDialog>
  );
}

function isOvertaken(records: Records, { edits }: Rejection): boolean {
  return edits.some((edit) => overtaken(records, edit));
}

const whenTyped = ({ at, edits }: Rejection) => edits[0]?.typedAt ?? at;

/**
 * Queues the edits again with the time when they were first typed. A newer value on the server then
 * still wins, even if this tab has not pulled it yet.
 */
function retry(client: Client, rejection: Rejection, edits: Edit[] = rejection.edits) {
  client.save(edits.map((edit) => ({ ...edit, typedAt: whenTyped(rejection) })));
  client.dismissNotice(rejection.key);
}

/**
 * The fields that the teacher set, plus the related fields as she saw them. For example, saving her
 * score again also clears an Excused mark that someone has added since.
 */
const meantBy = ({ seen, set }: QueuedEdit) => set && { ...seen, ...set };

function sidesOf(edit: Edit, present: Edit | null): Side[] {
  const typed = { heading: 'What you typed', edit };
  return present ? [typed, { heading: 'Saved now', edit: present }] : [typed];
}

function RejectedEdits({ rejection }: { rejection: Rejection }) {
  const { key, reason, edits } = rejection;
  const client = useClient();
  const records = useAllRecords();
  const describe = () => edits.map((edit) => describeEdit(records, edit)).join('\n\n');
  const clashes = edits.flatMap((edit) => overtaken(records, edit) ?? []);
  const advice = edits.map((edit) => unlockAdvice(records, edit)).find(Boolean);
  const clashOf = (edit: Edit) => clashes.find((clash) => clash.edit === edit);
  const others = edits.filter((edit) => !clashOf(edit));
  const rest = edits.flatMap((edit) => {
    const clash = clashOf(edit);
    return clash ? remainderOf(clash) : edit;
  });

  function replace() {
    // She has seen both values and chosen hers. Clearing `typedAt` makes hers the newer one.
    client.save(edits.map((edit) => ({ ...edit, set: meantBy(edit), typedAt: undefined })));
    client.dismissNotice(key);
  }

  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 600 }} color="error">
        {reason}
      </Typography>
      {advice && <Typography variant="body2">{advice}</Typography>}
      <Caption>Typed {formatMoment(whenTyped(rejection))}</Caption>
      {clashes.map(({ edit, present }, place) => (
        <SideBySide key={place} sides={sidesOf(edit, present)} />
      ))}
      {others.slice(0, EDITS_SHOWN).map((edit, place) => (
        <SideBySide key={place} sides={sidesOf(edit, presentOf(records, edit))} />
      ))}
      {others.length > EDITS_SHOWN && (
        <Typography variant="body2">and {others.length - EDITS_SHOWN} more</Typography>
      )}
      {clashes.length > 0 && (
        <Typography variant="body2">Something else has been saved here since.</Typography>
      )}
      {clashes.length === 0 ? (
        <Button onClick={() => retry(client, rejection)}>Try again</Button>
      ) : (
        <Button onClick={replace}>Replace with mine</Button>
      )}
      {clashes.length > 0 && rest.length > 0 && (
        <Button onClick={() => retry(client, rejection, rest)}>Save only the rest</Button>
      )}
      <Button onClick={() => downloadFile('unsaved_edits', describe(), 'txt')}>Download</Button>
      <Button onClick={() => client.dismissNotice(key)}>Dismiss</Button>
    </Box>
  );
}
