// The three things that an administrator picks from the whole school.
import { useState } from 'react';
import { matches } from '@/lib/text';
import { registrarApi } from './api';
import { ChooseDialog, type ChooserProps } from './ChooseDialog';

const hasMore = (paged?: { total: number; pageSize: number }) =>
  paged && paged.total > paged.pageSize;

export function ChooseClass(props: ChooserProps) {
  const [search, setSearch] = useState('');
  const query = registrarApi.useSchoolClassesQuery({ search, page: 0 });
  return (
    <ChooseDialog
      {...props}
      search={search}
      onSearch={setSearch}
      query={query}
      hasMore={hasMore(query.data)}
      choicesOf={({ items }) =>
        items
          .filter(({ archivedYear }) => !archivedYear)
          .map(({ id, name, teachers }) => ({ id, name, detail: teachers.join(', ') }))
      }
    />
  );
}

export function ChooseStudent(props: ChooserProps) {
  const [search, setSearch] = useState('');
  const query = registrarApi.useSchoolStudentsQuery({ search, page: 0 });
  return (
    <ChooseDialog
      {...props}
      search={search}
      onSearch={setSearch}
      query={query}
      hasMore={hasMore(query.data)}
      choicesOf={({ items }) =>
        items.map(({ id, name, sisId, email, addedBy, classes }) => ({
          id,
          name,
          detail: [sisId ?? email, addedBy && `Added by ${addedBy}`, ...classes]
            .filter(Boolean)
            .join(' · '),
        }))
      }
    />
  );
}

export function ChooseTeacher(props: ChooserProps) {
  const [search, setSearch] = useState('');
  const query = registrarApi.useAssignableTeachersQuery(undefined);
  return (
    <ChooseDialog
      {...props}
      search={search}
      onSearch={setSearch}
      query={query}
      choicesOf={(teachers) =>
        teachers
          .filter(({ name, email }) => matches(search, name, email))
          .map(({ id, name, email }) => ({ id, name, detail: email }))
      }
    />
  );
}
