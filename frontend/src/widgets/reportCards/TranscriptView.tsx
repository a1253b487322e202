// A transcript on screen.
import type { Schemas } from '@/domain/records/records';
import { GpaExplanation } from './GpaExplanation';

export function TranscriptView({ transcript }: { transcript: Schemas['Transcript'] }) {
  return (
    <article>
      <h2>{transcript.student.name}</h2>
      <GpaExplanation gpa={transcript.gpa} />
    </article>
  );
}
