// The list of sets, or the set that the address names.
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Button, Card } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useStandardSetsQuery } from '@/widgets/standards/libraryApi';
import { ImportDialog } from './importing/ImportDialog';
import { NewSetDialog } from './SetDialog';
import { SetList } from './SetList';
import { SetPage } from './SetPage';

interface LibraryProps {
  /** Lists only the school's sets, and makes a new set the school's. */
  ofSchool: boolean;
  tabs?: ReactNode;
}

export function Library({ ofSchool, tabs }: LibraryProps) {
  const [search] = useSearchParams();
  const setId = search.get('set');
  if (setId) return <SetPage key={setId} id={setId} />;
  return <AllSets ofSchool={ofSchool} tabs={tabs} />;
}

function AllSets({ ofSchool, tabs }: LibraryProps) {
  const navigate = useNavigate();
  const query = useStandardSetsQuery(undefined);
  const [dialog, setDialog] = useState<'import' | 'new' | null>(null);
  const sets = query.data?.filter((set) => set.ofSchool || !ofSchool);
  const isEmpty = sets?.length === 0;
  const dialogProps = {
    ofSchool,
    onSaved: (id: string) => void navigate({ search: `set=${id}` }),
    onClose: () => setDialog(null),
  };

  const importing = (
    <Button
      variant="contained"
      startIcon={<UploadFileOutlined />}
      onClick={() => setDialog('import')}
    >
      Paste or Import
    </Button>
  );
  const starting = (
    <Button variant="outlined" onClick={() => setDialog('new')}>
      New Empty Set
    </Button>
  );
  return (
    <Page
      title={ofSchool ? 'School Standards' : 'Standard Sets'}
      subtitle={
        ofSchool
          ? 'Every teacher can use these sets. Only administrators can change them.'
          : 'The standards that your classes can use, by subject and grade.'
      }
      primary={!isEmpty && importing}
      actions={!isEmpty && starting}
    >
      {tabs}
      <Loaded query={{ ...query, data: sets }}>
        {(listed) =>
          isEmpty ? (
            <Card>
              <EmptyState
                icon={<AccountTreeOutlined />}
                title="Bring in your standards"
                text="Paste a list from any document, or choose a spreadsheet, a Canvas outcomes file or a CASE package. You check a preview before anything is saved."
                action={
                  <>
                    {importing}
                    {starting}
                  </>
                }
              />
            </Card>
          ) : (
            <SetList sets={listed} showsOwner={!ofSchool} />
          )
        }
      </Loaded>
      {dialog === 'import' && <ImportDialog {...dialogProps} />}
      {dialog === 'new' && <NewSetDialog {...dialogProps} />}
    </Page>
  );
}
