// Whether an issued card has reached home, in words for the list and for its export.
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import { dayAt } from '@/lib/dates';
import type { Table } from '@/lib/table';
import type { DeliveredCard } from '../api';
import type { Labelled } from '../students';

export type Delivered = Labelled<DeliveredCard>;

export const isAnswered = (card: DeliveredCard) =>
  card.acknowledgements.length > 0 || card.isSigned;
export const needsPaper = (card: DeliveredCard) => card.reach !== 'online';
export const canRemind = (card: DeliveredCard) => !isAnswered(card) && !needsPaper(card);

export const STATUSES = [
  {
    value: 'answered',
    label: 'Answered',
    caption: 'Acknowledged, or signed on paper',
    has: isAnswered,
  },
  {
    value: 'waiting',
    label: 'Not answered',
    caption: 'Neither acknowledged nor signed',
    has: (card: DeliveredCard) => !isAnswered(card),
  },
  { value: 'paper', label: 'Needs paper', caption: 'Cannot read it in the app', has: needsPaper },
  {
    value: 'corrected',
    label: 'Corrected',
    caption: 'Version 2 or later',
    has: (card: DeliveredCard) => card.version > 1,
  },
];

export const REACH_NAMES: Record<DeliveredCard['reach'], string> = {
  online: 'Can read it in the app',
  unconfirmed: 'Guardian not confirmed by an administrator',
  noAccount: 'No guardian has an account',
};

export function deliveryTable(cards: DeliveredCard[]): Table {
  return {
    columns: [
      'Student',
      'School ID',
      'Grade level',
      'Version',
      'Issued on',
      'Family',
      'Acknowledged by',
      'Signed on paper',
    ],
    rows: cards.map((card) => [
      card.name,
      card.sisId,
      card.gradeLevel && gradeLevelName(card.gradeLevel),
      card.version,
      dayAt(card.issuedAt),
      REACH_NAMES[card.reach],
      card.acknowledgements.map(({ name, at }) => `${name} (${dayAt(at)})`).join('; '),
      card.isSigned ? 'Yes' : 'No',
    ]),
  };
}
