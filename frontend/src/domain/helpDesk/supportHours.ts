// The support hours that show until an administrator sets the school's own.
import { msg } from '@/lib/words';

export const DEFAULT_SUPPORT_HOURS = msg(
  'Monday to Friday: 9:00 AM – 5:00 PM ET\nSaturday: 10:00 AM – 2:00 PM ET\nSunday: Closed',
);
