// The plain loop over the sides of box.
import java from '../solutions/boxes/Main.java?text';
import c from '../solutions/boxes/solution.c?text';
import cpp from '../solutions/boxes/solution.cpp?text';
import javascript from '../solutions/boxes/solution.js?text';
import python from '../solutions/boxes/solution.py?text';

export const boxes = { python, javascript, c, cpp, java };
