// The labs that have a judge. A lab that is not listed here is still a whole lab, but nothing checks an output for it.
#pragma once

#include "judge/checker.h"
#include "judge/inputs.h"

#define LL_JUDGED_LABS(X) X(carpet) X(lines) X(squares)

// Each lab's folder here defines these two tables, in mistakes.c and inputs.c.
#define LL_DECLARE_JUDGE(name)                                                                                         \
  extern const ll_checker ll_##name##_checker;                                                                         \
  extern const ll_input_rules ll_##name##_input_rules;
LL_JUDGED_LABS(LL_DECLARE_JUDGE)

typedef struct ll_judge {
  const ll_lab *lab;
  const ll_checker *checker;
  const ll_input_rules *inputs;
} ll_judge;

// Returns NULL if the lab has no judge.
const ll_judge *ll_judge_of(const ll_lab *lab);
