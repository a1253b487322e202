// A grade's history, and an archived class.
import type { Schemas } from '@/domain/records';
import type { DemoAnswers } from '../answer';
import { historyOf } from '../history';

export default {
  'GET /api/sync/history/grade/:id': ({ params }) => historyOf(params.id ?? ''),
  // With no pulls, the demo never lets go of an archived class's records, so none need adding.
  'GET /api/sync/classes/:id': (): Schemas['WholeClass'] => ({ records: {} }),
} satisfies DemoAnswers;
