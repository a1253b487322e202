// A transcript on paper. Give it to `usePrint`.
import type { Schemas } from '@/domain/records/records';
import { TranscriptView } from './TranscriptView';

export function PrintedTranscript({ transcript }: { transcript: Schemas['Transcript'] }) {
  return <TranscriptView transcript={transcript} />;
}
