// Stands in for the composer while a teacher has no class.
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { ViewDialog } from '@/ui/ViewDialog';

export function NoClassYet({ onClose }: { onClose: () => void }) {
  const add = (
    <Button variant="contained" component={Link} to="/classroom-management">
      Add a class
    </Button>
  );
  return (
    <ViewDialog title="Nobody to announce to yet" maxWidth="xs" actions={add} onClose={onClose}>
      <Typography>
        An announcement goes to the families of your classes, and you have none.
      </Typography>
    </ViewDialog>
  );
}
