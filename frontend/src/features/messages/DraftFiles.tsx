// The files of the message that is being written: those attached, the one on its way, and refusals.
import Close from '@mui/icons-material/Close';
import { Alert, Box, Button, LinearProgress, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { IconAction } from '@/ui/IconAction';
import type { useMessageUploads } from './useMessageUploads';

const ROW = { display: 'flex', alignItems: 'center', gap: 1, mb: 0.5 };

interface DraftFilesProps {
  files: Schemas['MessageFile'][];
  uploads: ReturnType<typeof useMessageUploads>;
  onRemove: (id: string) => void;
}

export function DraftFiles({ files, uploads, onRemove }: DraftFilesProps) {
  const { progress, problems } = uploads;
  return (
    <>
      {problems.length > 0 && (
        <Alert
          severity="error"
          closeText={t('Close')}
          onClose={uploads.dismissProblems}
          sx={{ mb: 1, overflowWrap: 'anywhere' }}
        >
          {problems.map((problem, place) => (
            <div key={place}>{t('{name} was not attached. {reason}', problem)}</div>
          ))}
        </Alert>
      )}
      {files.map(({ id, name }) => (
        <Box key={id} sx={ROW}>
          <Typography noWrap variant="body2" dir="auto">
            {name}
          </Typography>
          <IconAction label={t('Remove {name}', { name })} onClick={() => onRemove(id)}>
            <Close />
          </IconAction>
        </Box>
      ))}
      {progress && (
        <Box sx={ROW}>
          <Typography noWrap variant="body2" dir="auto" sx={{ maxWidth: '40%' }}>
            {progress.name}
          </Typography>
          <LinearProgress
            aria-label={t('Uploading {name}', progress)}
            variant="determinate"
            value={progress.percent}
            sx={{ flex: 1 }}
          />
          <Button size="small" onClick={uploads.cancel}>
            {t('Cancel')}
          </Button>
        </Box>
      )}
    </>
  );
}
