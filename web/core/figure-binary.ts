// figure.wasm: what showing a figure needs, and no more.
import glue from 'lattice-lab:figure-glue';
import { compileFigure } from 'lattice-lab:wasm';
import type { FigureExports } from '../generated/exports.js';
import { starter } from './binary.js';

export const startFigure = starter<FigureExports>(() => glue, compileFigure);
