// The demo's issued cards, kept until the page is closed. It starts with those of the finished term.
import type { Schemas } from '@/domain/records/records';
import type { Draft } from '@/domain/reportCards/drafts';
import { studentId as sampleId } from '@/domain/sample/demoRoster';
import { chance, demoId, schoolDay } from '@/domain/sample/invent';
import { DEMO_CHILDREN, PERSONA_NAMES } from '@/domain/sample/personas';
import { firstDay } from '../history';
import { guardiansOf } from '../sampleGuardians';
import { found } from '../schoolRecords';
import { SAMPLE_LISTINGS, SAMPLE_SETTINGS } from './cardSettings';
import { SAMPLE_TERMS } from './reportTerms';
import { schoolDrafts } from './schoolDrafts';

export interface StoredCard {
  termId: string;
  issued: Schemas['IssuedCard'];
  isSigned: boolean;
  acknowledgements: Schemas['CardReceipt'][];
}

/** The demo parent has yet to acknowledge this child's card. */
const WAITING = 'Liam Novak';

let stored: StoredCard[] | undefined;

export const readersOf = (studentId: string) =>
  guardiansOf(studentId).filter(({ confirmed }) => confirmed);

type Issue = Pick<Schemas['CardSummary'], 'version' | 'reason' | 'issuedAt'>;

export function newCard(termId: string, { student, card }: Draft, issue: Issue): StoredCard {
  const issued = {
    id: demoId(`${termId} ${student.id} ${issue.version}`),
    studentId: student.id,
    year: card.year,
    term: card.terms.at(-1)?.name ?? '',
    isReplaced: false,
    ...issue,
    card,
  };
  return { termId, issued, isSigned: false, acknowledgements: [] };
}

function sampleCard(termId: string, draft: Draft): StoredCard {
  const { id, name } = draft.student;
  const issuedAt = `${schoolDay(-15)}T15:00:00.000Z`;
  const card = newCard(termId, draft, { version: 1, reason: null, issuedAt });
  const isReturned = DEMO_CHILDREN.includes(name) ? id !== sampleId(WAITING) : chance(id) < 0.7;
  if (!isReturned) return card;
  const reader = DEMO_CHILDREN.includes(name) ? PERSONA_NAMES.parent : readersOf(id)[0]?.name;
  if (!reader) return { ...card, isSigned: true };
  return { ...card, acknowledgements: [{ name: reader, at: `${schoolDay(-14)}T18:00:00.000Z` }] };
}

/** In order of issue. The samples are worked out when first needed, from the untouched records. */
export function storedCards(): StoredCard[] {
  if (!stored) {
    const report = found(SAMPLE_TERMS[0]);
    const school = { name: 'Sample School', logoId: null };
    const rules = { school, settings: SAMPLE_SETTINGS, listings: SAMPLE_LISTINGS };
    const drafts = schoolDrafts(found(firstDay.records), report, null, rules);
    stored = drafts.map((draft) => sampleCard(report.id, draft));
  }
  return stored;
}

export function storedCard(id: string): StoredCard {
  return found(storedCards().find(({ issued }) => issued.id === id));
}

/** A term's cards, without replaced versions. */
export function standingCards(termId: string): StoredCard[] {
  return storedCards().filter((each) => each.termId === termId && !each.issued.isReplaced);
}

export function standingCard(termId: string, studentId: string): StoredCard | undefined {
  return standingCards(termId).find(({ issued }) => issued.studentId === studentId);
}

/** Every version of these students' cards: the latest term first, and in it the latest version. */
export function cardsOf(...studentIds: string[]): StoredCard[] {
  const startOf = ({ issued }: StoredCard) => issued.card.terms.at(-1)?.start ?? '';
  return storedCards()
    .filter(({ issued }) => studentIds.includes(issued.studentId))
    .reverse()
    .sort((a, b) => startOf(b).localeCompare(startOf(a)));
}

export function summaryOf({ issued }: StoredCard): Schemas['CardSummary'] {
  const { id, studentId, year, term, version, reason, issuedAt, isReplaced } = issued;
  return { id, studentId, year, term, version, reason, issuedAt, isReplaced };
}

/** The demo sends no mail. */
export function familiesTold(studentIds: string[]): Schemas['FamiliesTold'] {
  const reached = studentIds.filter((id) => readersOf(id).length > 0);
  return { studentsReached: reached.length, guardiansMailed: 0 };
}
