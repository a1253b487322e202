// The rule for a password that is being chosen.
import { z } from 'zod';
import { msg } from '@/lib/words';

export const PASSWORD_HINT = msg('At least 8 characters. A few words make a strong one.');

export const newPassword = z
  .string()
  .min(1, 'Password is required')
  .min(8, 'Use at least 8 characters. Short passwords are quickly guessed.')
  .max(128, 'Use at most 128 characters');
