// A transcript on screen.
import type { Schemas } from '@/domain/records/records';
import { ScreenSheet } from './sheet/ScreenSheet';
import { TranscriptBody } from './transcript/TranscriptBody';

export function TranscriptView({ transcript }: { transcript: Schemas['Transcript'] }) {
  return (
    <ScreenSheet aria-label={`Transcript of ${transcript.student.name}`}>
      <TranscriptBody transcript={transcript} isOnPaper={false} />
    </ScreenSheet>
  );
}
