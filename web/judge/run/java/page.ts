// Java in the page, which has no runtime for it: the learner runs the program elsewhere, in a round trip.
export { javaLanguage as syntax } from '@codemirror/lang-java';
export { writeTrip } from './trip/write.js';
