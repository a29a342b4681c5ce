import panels from '../generated/labs/panel.js';
import type { LabName } from '../generated/names.js';
import type { LabPanel } from './panel.js';

export const labPanels: Record<LabName, LabPanel> = panels;
