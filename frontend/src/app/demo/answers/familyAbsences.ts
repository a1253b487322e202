// The demo parent reports an absence, or takes her report back.
import { RequestError } from '@/api/http';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { addDaysTo, daysBetween, today } from '@/lib/dates';
import type { DemoAnswers, DemoCall } from '../answer';
import { schoolDaysOf } from '../attendance';
import { absenceReports } from '../sampleAbsenceReports';
import { found, recordsOf } from '../schoolRecords';

const MAX_DAYS_BACK = 30;
const MAX_DAYS = 60;

function refuse(field: string, message: string): never {
  const fields = { [field]: message };
  throw new RequestError(message, 400, { code: 'invalid_input', error: message, fields });
}

function check(call: DemoCall<'PUT /api/family/absence-reports/{id}'>) {
  const { studentId, firstDay: from, lastDay: to } = call.body;
  if (from < addDaysTo(today(), -MAX_DAYS_BACK)) {
    refuse('firstDay', `This is over ${MAX_DAYS_BACK} days ago. Please contact the office.`);
  }
  if (daysBetween(from, to) >= MAX_DAYS) {
    refuse('lastDay', `For more than ${MAX_DAYS} days, please contact the office.`);
  }
  if (schoolDaysOf(recordsOf(call), studentId, { from, to }).length === 0) {
    refuse('firstDay', 'Your child has no school then.');
  }
}

export default {
  'PUT /api/family/absence-reports/{id}'(call) {
    const { id } = call.path;
    if (absenceReports.some(({ report }) => report.id === id)) return;
    check(call);
    const { studentId, ...told } = call.body;
    const sentAt = new Date().toISOString();
    absenceReports.push({
      studentId,
      guardian: PERSONA_NAMES.parent,
      report: { id, ...told, status: 'waiting', reply: null, sentAt },
    });
  },
  'DELETE /api/family/absence-reports/{id}'({ path }) {
    const hers = found(absenceReports.find(({ report }) => report.id === path.id));
    if (hers.report.status !== 'waiting') {
      throw new RequestError('The office has already answered this report.', 409);
    }
    absenceReports.splice(absenceReports.indexOf(hers), 1);
  },
} satisfies DemoAnswers;
