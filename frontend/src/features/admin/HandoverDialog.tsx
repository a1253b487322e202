// Handing one of a teacher's classes, or all of them, to another teacher.
import { z } from 'zod';
import { plural } from '@/lib/text';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { Loaded } from '@/ui/Loaded';
import { adminApi, type Account } from './adminApi';

const ALL = 'all';
const schema = z.object({ classId: requiredText('Class'), teacherId: requiredText('New teacher') });

export function HandoverDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const query = adminApi.useHandoverChoicesQuery(account.id);
  const [handOver] = adminApi.useHandOverMutation();
  const notify = useNotify();

  async function save({ classId, teacherId }: z.infer<typeof schema>) {
    const classIds = classId === ALL ? (query.data?.classes ?? []).map(({ id }) => id) : [classId];
    await handOver({ id: account.id, teacherId, classIds }).unwrap();
    notify(`${plural(classIds.length, 'class', 'classes')} handed over.`);
  }

  return (
    <FormDialog
      title={`Hand over the classes of ${account.name}`}
      submitLabel="Hand Over"
      maxWidth="xs"
      schema={schema}
      defaultValues={{ classId: '', teacherId: '' }}
      onSubmit={save}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ classes, teachers }) => (
          <>
            <SelectInput
              name="classId"
              label="Class"
              options={[
                { value: ALL, label: 'All classes' },
                ...classes.map(({ id, name }) => ({ value: id, label: name })),
              ]}
            />
            <SelectInput
              name="teacherId"
              label="New teacher"
              options={teachers.map(({ id, name, email }) => ({
                value: id,
                label: `${name} (${email})`,
              }))}
              helperText={`The roster, assignments, grades and lessons go with the class, and its families keep it. ${account.name} loses access to it.`}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
