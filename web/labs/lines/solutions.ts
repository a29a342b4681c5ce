import type { LabSolutions } from '../lab.js';
import java from './solutions/Solution.java?text';
import c from './solutions/solution.c?text';
import cpp from './solutions/solution.cpp?text';
import javascript from './solutions/solution.js?text';
import python from './solutions/solution.py?text';

const solutions: LabSolutions = { python, javascript, c, cpp, java };

export default solutions;
