// The report cards of the demo parent's children.
import { may } from '@/domain/accounts/roles';
import { studentId } from '@/domain/sample/demoRoster';
import { DEMO_CHILDREN, PERSONA_NAMES } from '@/domain/sample/personas';
import type { Demo, DemoAnswers } from '../answer';
import { cardsOf, summaryOf, type StoredCard } from '../reportCards/issuedCards';
import { conflict } from '../reportCards/refusals';
import { found } from '../schoolRecords';

function childrensCards({ store }: Demo): StoredCard[] {
  return may(store.getState().user, 'workAtSchool') ? [] : cardsOf(...DEMO_CHILDREN.map(studentId));
}

function readable(call: Demo, id: string): StoredCard {
  const stored = found(childrensCards(call).find(({ issued }) => issued.id === id));
  if (!stored.issued.isReplaced) return stored;
  const problem = 'The school has corrected this report card. Please read the new one.';
  throw conflict({ code: 'card_replaced' }, problem);
}

function acknowledgedAt({ acknowledgements }: StoredCard): string | null {
  return acknowledgements.find(({ name }) => name === PERSONA_NAMES.parent)?.at ?? null;
}

export default {
  'GET /api/family/report-cards': (call) =>
    childrensCards(call)
      .filter(({ issued }) => !issued.isReplaced)
      .map((stored) => ({
        ...summaryOf(stored),
        studentName: stored.issued.card.student.name,
        acknowledgedAt: acknowledgedAt(stored),
      })),

  'GET /api/family/report-cards/{id}': (call) => {
    const stored = readable(call, call.path.id);
    return { ...stored.issued, acknowledgedAt: acknowledgedAt(stored) };
  },

  'POST /api/family/report-cards/{id}/acknowledge': (call) => {
    const stored = readable(call, call.path.id);
    if (acknowledgedAt(stored)) return;
    stored.acknowledgements.push({ name: PERSONA_NAMES.parent, at: new Date().toISOString() });
  },
} satisfies DemoAnswers;
