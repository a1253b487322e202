// The words on a report card. They come only from the card's own data, which never changes.
import { dayAt, formatDay, today } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { inWords } from '@/lib/list';
import { isolated } from '@/lib/numbers';
import { msg, t, tn } from '@/lib/words';
import type { FinalMark } from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import { pointsOf } from '../grading/attemptWords';
import type { Schemas } from '../records/records';

type ReportCard = Schemas['ReportCard'];
type CardClass = Schemas['CardClass'];

/** A card, and how it stands. */
export interface CardCopy {
  card: ReportCard;
  issued?: Schemas['CardSummary'];
  /** Marks the card 'Preview: not issued'. */
  isPreview?: boolean;
}

/** For narrow columns. None is a single letter, which could be taken for a grade. */
export const SHORT_MARKS: Record<FinalMark, string> = {
  incomplete: 'INC',
  pass: 'PS',
  noPass: 'NP',
  withdrawn: 'WD',
  noGrade: 'NG',
};

export const NOT_ASSESSED = msg('Not yet assessed');
export const CARRIED_SIGN = '*';

/** Such as 'Quarter 2 · 2026–27'. */
export function periodOf({ terms, year }: ReportCard): string {
  return dotted(terms.at(-1)?.name, year);
}

export function printedLine(): string {
  return t('Printed {day}', { day: formatDay(today()) });
}

export function dateLine({ issued }: CardCopy): string {
  if (!issued) return printedLine();
  const version = issued.version > 1 && t('Version {version}', { version: issued.version });
  return dotted(t('Issued {day}', { day: formatDay(dayAt(issued.issuedAt)) }), version);
}

/** Why nobody should take this copy for the card that counts. */
export function warningOf({ issued, isPreview }: CardCopy): string | null {
  if (isPreview) return t('Preview: not issued');
  return issued?.isReplaced ? t('Replaced: a later version of this card has been issued') : null;
}

export function correctionOf({ issued }: CardCopy): string | null {
  if (!issued || issued.version === 1) return null;
  const { version, reason } = issued;
  return reason
    ? t('Corrected card, version {version}: {reason}', { version, reason })
    : t('Corrected card, version {version}', { version });
}

/** Such as 'Absent 2 of 45 days (1 excused), tardy once'. */
export function daysInWords(days: Schemas['CardDays']): string {
  const presence = presenceInWords(days);
  if (days.tardy === 0) return presence;
  return tn(days.tardy, '{presence}, tardy once', '{presence}, tardy {count} times', { presence });
}

function presenceInWords({ recorded, absent, excused }: Schemas['CardDays']): string {
  if (absent === 0)
    return tn(recorded, 'Present {count} of {count} day', 'Present {count} of {count} days');
  const absence = tn(
    recorded,
    'Absent {absent} of {count} day',
    'Absent {absent} of {count} days',
    { absent },
  );
  return excused > 0 ? `${absence} ${excusedInWords(excused)}` : absence;
}

/** It follows a number of absences. */
export function excusedInWords(excused: number): string {
  return tn(excused, '({count} excused)', '({count} excused)');
}

/** What stands under a class's name: its teachers, when she left it, and her days in it. */
export function classDetails(cardClass: CardClass, { sections }: ReportCard): string {
  const { teachers, leftOn, attendance } = cardClass;
  return dotted(
    teachers.join(teachers.some((name) => name.includes(',')) ? '; ' : ', '),
    leftOn && t('until {day}', { day: formatDay(leftOn, 'MMM d') }),
    sections.attendance && attendance && attendance.recorded > 0 && daysInWords(attendance),
  );
}

/** A course's credits, or '0 of 1' once it has ended without earning them. */
export function creditsInWords(credits: number, isLost: boolean): string {
  return isLost && credits > 0 ? pointsOf(0, credits) : String(credits);
}

export interface CardComment {
  /** Only where it could be taken for the term's comment. */
  label: string | null;
  text: string;
}

export function commentsOf(cardClass: CardClass, { sections, terms }: ReportCard): CardComment[] {
  if (!sections.comments) return [];
  const { comment, finalComment } = cardClass;
  const comments: CardComment[] = [];
  if (comment) comments.push({ label: null, text: comment });
  if (finalComment && finalComment !== comment) {
    comments.push({ label: terms.length > 0 ? t('Final comment') : null, text: finalComment });
  }
  return comments;
}

export type RatingKind = 'conduct' | 'effort';

/** Those that the school shows, and that a teacher has given. */
export function ratingKinds({ sections, classes }: ReportCard): RatingKind[] {
  const terms = classes.flatMap((each) => each.terms);
  const kinds = ['conduct', 'effort'] as const;
  return kinds.filter((kind) => sections[kind] && terms.some((term) => term[kind]));
}

const RATING_NAMES = { conduct: msg('Conduct'), effort: msg('Effort') };
const SHORT_RATING_NAMES = { conduct: msg('Cond.'), effort: msg('Eff.') };

/** Such as 'Conduct E' and 'Effort S'. A bare letter would read as a second grade. */
export function ratingsInWords(
  term: Schemas['CardTerm'],
  kinds: RatingKind[],
  isShort = false,
): string[] {
  const names = isShort ? SHORT_RATING_NAMES : RATING_NAMES;
  return kinds.flatMap((kind) => {
    const code = term[kind];
    return code ? `${t(names[kind])} ${isolated(code)}` : [];
  });
}

/** The marks that stand on the card in place of a grade, each once. */
export function marksOn({ classes }: ReportCard): FinalMark[] {
  const grades = classes.flatMap((each) => [
    ...each.terms.map(({ grade }) => grade),
    each.finalGrade,
  ]);
  return [...new Set(grades.flatMap((grade) => (grade && 'mark' in grade ? grade.mark : [])))];
}

/** What the grades need explained, even on a card without a key. */
export function gradeNotes(card: ReportCard, hasShortMarks: boolean): string[] {
  const terms = card.classes.flatMap((each) => each.terms);
  const notes: string[] = [];
  const ownTerm = card.terms.at(-1);
  const hasDays =
    card.sections.attendance && card.classes.some((each) => each.attendance?.recorded);
  if (hasDays && ownTerm && card.terms.length > 1) {
    notes.push(t('Days in each class are for {term}.', { term: ownTerm.name }));
  }
  if (terms.some((term) => term.isCarried && term.grade)) {
    notes.push(
      `${CARRIED_SIGN} ${t('This grade came from the student’s earlier section. Other grades may also count work done there.')}`,
    );
  }
  const pooled = card.classes.filter((each) => each.finalIgnoresOverrides && each.finalGrade);
  if (pooled.length > 0) {
    const names = inWords([...new Set(pooled.map(({ name }) => name))]);
    notes.push(
      t(
        'In {names}, the final grade comes from all of the course’s scores, not from the term grades.',
        { names },
      ),
    );
  }
  if (hasShortMarks) {
    for (const mark of marksOn(card)) {
      notes.push(
        t('{sign}: {meaning}.', { sign: SHORT_MARKS[mark], meaning: t(MARK_NAMES[mark]) }),
      );
    }
  }
  return notes;
}
