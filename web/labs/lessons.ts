// Each lab's walkthrough and solutions. A first picture must not import this.
import table from '../generated/labs/lesson.js';
import type { LabName } from '../generated/names.js';
import type { Lesson } from './lab.js';

export const lessons: Record<LabName, Lesson> = table;
