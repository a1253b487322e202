// What the office is asked before it issues cards, and what it is told afterwards.
import type { Schemas } from '@/domain/records/records';
import { gradeText, type Difference } from '@/domain/reportCards/differences';
import { formatDay } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';
import type { ReportTerm } from '../api';
import { linesOf, type Outcome } from '../useSteps';
import type { Checked } from './checked';

interface Issue {
  term: ReportTerm;
  today: string;
  /** Such as 'Grade 4'. Without it the cards are the whole school's. */
  grade?: string;
  ready: number;
  heldBack: number;
  hasCredits: boolean;
  /** The students among the ready whose cards have nothing on them. */
  blank?: string[];
}

export function issueQuestion({
  term,
  today,
  grade,
  ready,
  heldBack,
  hasCredits,
  blank = [],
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
    lists: blank.length > 0 ? [{ heading: blankText(blank.length), lines: blank }] : [],
    confirmLabel: 'Issue',
  };
}

export function blankText(cards: number): string {
  return `${plural(cards, 'card has', 'cards have')} no grade, level or comment`;
}

type TermsCarried = Schemas['TermsCarried'];

const termNames = ({ terms }: TermsCarried) => inWords(terms.map(({ name }) => name));

/** The final grade is left out before the course's end. */
export function carriedGrades(
  className: string,
  { terms, before, after }: TermsCarried,
): Difference[] {
  const final = (before ?? after) ? [{ name: 'Final grade', before, after }] : [];
  return [...terms, ...final].map((each) => ({
    part: each.name,
    what: className,
    before: gradeText(each.before),
    after: gradeText(each.after),
  }));
}

export function carryProposal(className: string, carried: TermsCarried): string {
  const them = carried.terms.length === 1 ? 'it' : 'them';
  return `${className} will count ${termNames(carried)} as the earlier section now grades ${them}.`;
}

export function carryOutcome(student: Checked, carried: TermsCarried): string {
  const final = gradeText(carried.after);
  return linesOf(
    `Counted ${termNames(carried)} for ${student.label}.`,
    final !== null && `The final grade is ${final}.`,
    student.isIssued && 'The issued card stays as it is until you correct it.',
  ).join(' ');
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
  const { issued, heldBack, unchanged, laterCorrected, laterHeldBack, told } = answer;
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
    severity: heldBack + laterHeldBack > 0 ? 'warning' : severity,
    lines: linesOf(
      issued > 0 ? `${plural(issued, 'card')} ${verb}.` : `No card was ${verb}.`,
      heldBack > 0 && `${plural(heldBack, 'card is', 'cards are')} held back.`,
      unchanged > 0 && passedOver,
      laterCorrected > 0 &&
        `${plural(laterCorrected, 'card of a later term was', 'cards of later terms were')} corrected too.`,
      laterHeldBack > 0 &&
        `${plural(laterHeldBack, 'card of a later term is', 'cards of later terms are')} held back, and still out of date. Choose each later term, and look under Changed since issue.`,
      issued > 0 && delivery.join(' '),
    ),
  };
}
