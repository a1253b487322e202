// The buttons at the end of a row, each named for its record: 'Edit Ana Ruiz'.
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { t } from '@/lib/words';
import { IconAction } from './IconAction';

interface RowActionsProps {
  name: string;
  onEdit?: () => void;
  onDelete?: () => void;
  /** Further actions, placed first. */
  children?: ReactNode;
}

export function RowActions({ name, onEdit, onDelete, children }: RowActionsProps) {
  return (
    <Box sx={{ display: 'inline-flex', alignItems: 'center', flex: 'none' }}>
      {children}
      {onEdit && (
        <IconAction label={t('Edit {name}', { name })} onClick={onEdit}>
          <EditOutlined />
        </IconAction>
      )}
      {onDelete && (
        <IconAction label={t('Delete {name}', { name })} onClick={onDelete}>
          <DeleteOutlined />
        </IconAction>
      )}
    </Box>
  );
}
