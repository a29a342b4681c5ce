// The two plain loops, over the upright squares and the tilted ones.
import java from '../solutions/sums/Main.java?text';
import c from '../solutions/sums/solution.c?text';
import cpp from '../solutions/sums/solution.cpp?text';
import javascript from '../solutions/sums/solution.js?text';
import python from '../solutions/sums/solution.py?text';

export const sums = { python, javascript, c, cpp, java };
