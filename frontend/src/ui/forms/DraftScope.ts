// Whose drafts these are. The app sets the user's id, so a shared computer keeps them apart.
import { createContext } from 'react';

export const VISITOR = 'visitor';

export const DraftScope = createContext(VISITOR);
