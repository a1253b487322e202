// How the sample school takes attendance.
import type { DemoAnswers } from '../answer';
import { schoolAttendance } from '../sampleAttendanceSettings';

export default {
  'GET /api/attendance/settings': () => schoolAttendance.settings,

  'PUT /api/admin/attendance/settings': ({ body }) => {
    schoolAttendance.settings = body.settings;
    return body.settings;
  },
} satisfies DemoAnswers;
