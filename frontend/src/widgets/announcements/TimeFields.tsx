// The composer's fields for when it goes.
import { useWatch } from 'react-hook-form';
import { zoneName } from '@/lib/schoolMoments';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { TextInput } from '@/ui/forms/TextInput';
import type { AnnouncementValues } from './announcementForm';

export function TimeFields() {
  const isLater = useWatch<AnnouncementValues, 'isLater'>({ name: 'isLater' });
  return (
    <>
      <CheckboxInput name="isLater" label="Send later, at a set time" />
      {isLater && (
        <FieldRow>
          <DateInput name="day" label="Day" />
          <TextInput type="time" name="time" label={`Time (${zoneName()})`} />
        </FieldRow>
      )}
    </>
  );
}
