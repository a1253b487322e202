// When and where one conference is.
import { Typography } from '@mui/material';
import { dayInWords, spanInWords } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { withElements } from '@/ui/withElements';
import { Place } from '../Place';

export function TimeAndPlace({ time }: { time: Schemas['ConferenceTime'] }) {
  return (
    <div>
      <Typography variant="h3" component="p">
        {dayInWords(time)}
      </Typography>
      <Typography>{spanInWords(time)}</Typography>
      {time.location && (
        <Typography>
          {withElements(t('Place: {place}'), { place: <Place text={time.location} /> })}
        </Typography>
      )}
    </div>
  );
}
