// A case manager's students, and a plan's versions.
import { ownClasses } from '@/domain/ownRecord';
import type { Schemas } from '@/domain/records';
import { selectStudentPlans } from '@/domain/studentPlans';
import type { DemoAnswers } from '../answer';
import { historyOf } from '../history';
import { recordsOf, TEACHERS } from '../schoolRecords';

export default {
  'GET /api/caseload': (call): Schemas['CaseloadStudent'][] =>
    selectStudentPlans(recordsOf(call)).map(({ studentId }) => ({
      id: studentId,
      teachers: TEACHERS.slice(1),
      classes: ownClasses(recordsOf(call), studentId),
    })),
  'GET /api/sync/history/plan/:id': ({ params }) => historyOf(params.id ?? ''),
} satisfies DemoAnswers;
