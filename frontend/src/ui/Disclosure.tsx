// A button that shows or hides more under it. What is hidden is not drawn.
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { t } from '@/lib/words';

interface DisclosureProps {
  /** Follows 'Show' or 'Hide', as in 'Show the math'. */
  what: string;
  children: ReactNode;
}

export function Disclosure({ what, children }: DisclosureProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button
        size="small"
        aria-expanded={isOpen}
        endIcon={isOpen ? <ExpandLess /> : <ExpandMore />}
        sx={{ ml: -1.25, px: 1.25 }}
        onClick={() => setOpen(!isOpen)}
      >
        {t(isOpen ? 'Hide {what}' : 'Show {what}', { what })}
      </Button>
      {isOpen && children}
    </div>
  );
}
