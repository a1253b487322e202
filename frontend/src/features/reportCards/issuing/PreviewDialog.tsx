// One student's card as it would be issued now.
import { Alert, Button } from '@mui/material';
import { Loaded } from '@/ui/Loaded';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { PrintedCards } from '@/widgets/reportCards/PrintedCards';
import { ReportCardView } from '@/widgets/reportCards/ReportCardView';
import type { ReportTerm } from '../api';
import { CAUSES, type Checked } from './checked';
import { CountTermsButton } from './CountTermsButton';
import { usePreview } from './usePreview';

interface PreviewDialogProps {
  term: ReportTerm;
  student: Checked;
  onClose: () => void;
}

export function PreviewDialog({ term, student, onClose }: PreviewDialogProps) {
  const preview = usePreview(term, student.studentId);
  const print = usePrint();
  const obstacles = preview.data?.obstacles ?? student.obstacles;
  const card = preview.data?.card;
  return (
    <ViewDialog
      title={`Preview for ${student.label}`}
      maxWidth="md"
      onClose={onClose}
      actions={
        card && (
          <Button
            variant="outlined"
            onClick={() => print(<PrintedCards cards={[{ card }]} isPreview />)}
          >
            Print Preview
          </Button>
        )
      }
    >
      {obstacles.length > 0 && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {obstacles.map(({ kind, classId, className }) => (
            <div key={`${kind} ${classId}`}>
              {className}: {CAUSES[kind].title}.
              {kind === 'earlierSection' && (
                <>
                  {` ${CAUSES[kind].remedy} `}
                  <CountTermsButton
                    term={term}
                    student={student}
                    inClass={{ id: classId, name: className }}
                  />
                </>
              )}
            </div>
          ))}
        </Alert>
      )}
      {preview.waitsForLock ? (
        'The office can read this card once the term is locked in all of the student’s classes.'
      ) : (
        <Loaded query={preview}>{(data) => <ReportCardView card={data.card} isPreview />}</Loaded>
      )}
    </ViewDialog>
  );
}
