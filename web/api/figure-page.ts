// The script of a figure that has been downloaded as a page. The figure is in its element's `link`, and not in the address.
import { attach } from '../app/site/document.js';
import './element.js';

const element = document.querySelector('lattice-lab');
if (element) attach(element, {}, element.link);
