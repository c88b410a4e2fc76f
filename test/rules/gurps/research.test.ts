import { expect, test } from 'vitest';
import { manualSearchLevel } from '../../../src/rules/gurps/research.ts';

test('a manual is found at Research−5, whatever the IQ', () => expect(manualSearchLevel(18, 12)).toBe(7));

test('without Research, a manual is found at IQ−10', () => expect(manualSearchLevel(14)).toBe(4));
