// The words around every lab's problem statement, in English.

export const en = {
  problem: 'Problem',
  input: 'Input',
  output: 'Output',
  limits: 'Limits',
  sampleInput: 'Sample input',
  sampleOutput: 'Sample output',
  sampleWithheld: 'The sample could give the answer away, so it is left out until the answer is shown.',
  source: 'Retold from',
  closed: 'BOJ has closed, so the problem can no longer be read or submitted there.',
};
