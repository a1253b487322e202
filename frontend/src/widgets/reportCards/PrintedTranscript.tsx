// A transcript on paper. Give it to `usePrint`.
import type { Schemas } from '@/domain/records/records';
import { printedLine } from '@/domain/reportCards/cardWords';
import { dotted } from '@/lib/dotted';
import { PaperDocument, PaperSheet } from './sheet/PaperSheet';
import { TranscriptBody } from './transcript/TranscriptBody';

export function PrintedTranscript({ transcript }: { transcript: Schemas['Transcript'] }) {
  const { name, sisId } = transcript.student;
  return (
    <PaperSheet>
      <PaperDocument
        whose={dotted(name, sisId && `ID ${sisId}`, 'Transcript')}
        dated={printedLine()}
      >
        <TranscriptBody transcript={transcript} isOnPaper />
      </PaperDocument>
    </PaperSheet>
  );
}
