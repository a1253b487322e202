// A report card on screen.
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import type { Schemas } from '@/domain/records/records';

interface ReportCardViewProps {
  card: Schemas['ReportCard'];
  issued?: Schemas['CardSummary'];
  /** Marks the card 'Preview: not issued'. */
  isPreview?: boolean;
}

export function ReportCardView({ card, issued, isPreview }: ReportCardViewProps) {
  return (
    <article>
      <h2>{card.student.name}</h2>
      {isPreview && <p>Preview: not issued</p>}
      {issued && <p>Version {issued.version}</p>}
      {card.classes.map(({ id, name, terms, finalGrade }) => {
        const grade = terms.at(-1)?.grade ?? finalGrade;
        return (
          <p key={id}>
            {name}: {grade && ('mark' in grade ? MARK_NAMES[grade.mark] : grade.letter)}
          </p>
        );
      })}
    </article>
  );
}
