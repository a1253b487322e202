// What the office is asked before it issues cards, and what it is told afterwards.
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';
import type { ReportTerm } from '../api';
import { linesOf, type Outcome } from '../useSteps';

interface Issue {
  term: ReportTerm;
  today: string;
  /** Such as 'Grade 4'. Without it the cards are the whole school's. */
  grade?: string;
  ready: number;
  heldBack: number;
  hasCredits: boolean;
}

export function issueQuestion({
  term,
  today,
  grade,
  ready,
  heldBack,
  hasCredits,
}: Issue): Question {
  const { name, end } = term.term;
  return {
    title: `Issue ${plural(ready, 'card')} for ${name}${grade ? `, ${grade}` : ''}?`,
    message: linesOf(
      'An issued card is kept for good, and families can read it at once. It cannot be taken back. A correction adds a new version, with its reason.',
      today <= end && `${name} has not ended. Its last day is ${formatDay(end)}.`,
      heldBack > 0 && `${plural(heldBack, 'card is', 'cards are')} held back, and not included.`,
      term.isLast &&
        !hasCredits &&
        'No class has credits. Transcripts come from these cards, so this year would be on none. If your school gives transcripts, first set the credits under Credits.',
    ).join('\n\n'),
    confirmLabel: 'Issue',
  };
}

export function mailedText(guardians: number): string {
  return guardians > 0
    ? `${plural(guardians, 'guardian gets', 'guardians get')} an email.`
    : 'No email was sent.';
}

export function issueOutcome(
  answer: Schemas['CardsIssued'],
  verb: 'issued' | 'corrected',
): Outcome {
  const { issued, heldBack, unchanged, told } = answer;
  const onPaper = issued - told.studentsReached;
  const passedOver =
    verb === 'issued'
      ? `${plural(unchanged, 'student')} already had a card.`
      : `Nothing differed on ${plural(unchanged, 'card')}.`;
  const delivery = linesOf(
    told.studentsReached > 0
      ? `${plural(told.studentsReached, 'family', 'families')} can read it in the app.`
      : 'No family can read it in the app.',
    mailedText(told.guardiansMailed),
    onPaper > 0 && `${plural(onPaper, 'family needs', 'families need')} it on paper.`,
  );
  const severity = issued > 0 ? 'success' : 'info';
  return {
    severity: heldBack > 0 ? 'warning' : severity,
    lines: linesOf(
      issued > 0 ? `${plural(issued, 'card')} ${verb}.` : `No card was ${verb}.`,
      heldBack > 0 && `${plural(heldBack, 'card is', 'cards are')} held back.`,
      unchanged > 0 && passedOver,
      issued > 0 && delivery.join(' '),
    ),
  };
}
