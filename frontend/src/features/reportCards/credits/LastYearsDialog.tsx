// Gives the classes that have no listing the one that a class of the same name had before.
import { Typography } from '@mui/material';
import { z } from 'zod';
import { FormDialog } from '@/ui/forms/FormDialog';
import { ChangeList } from './ChangeList';
import { lastYearsChanges, type CreditedClass } from './listings';
import { useSaveListings } from './useSaveListings';

interface LastYearsDialogProps {
  classes: CreditedClass[];
  onClose: () => void;
}

export function LastYearsDialog({ classes, onClose }: LastYearsDialogProps) {
  const save = useSaveListings();
  const outcomes = classes.flatMap((of) =>
    lastYearsChanges([of]).map(({ listing }) => ({ of, listing })),
  );
  return (
    <FormDialog
      title="Use Last Year’s"
      schema={z.object({})}
      defaultValues={{}}
      onSubmit={() => save(lastYearsChanges(classes))}
      onClose={onClose}
    >
      <Typography variant="body2">
        A class with nothing set takes what the class of the same name had. Each will end with the
        year, so set <strong>Ends with</strong> again for semester courses.
      </Typography>
      <ChangeList outcomes={outcomes} />
    </FormDialog>
  );
}
