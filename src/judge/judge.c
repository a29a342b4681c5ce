#include "judge/judge.h"

#define JUDGE(name) {&ll_##name##_lab, &ll_##name##_checker, &ll_##name##_input_rules},
static const ll_judge judges[] = {LL_JUDGED_LABS(JUDGE)};

const ll_judge *ll_judge_of(const ll_lab *lab) {
  for (int i = 0; i < LL_COUNT(judges); i++)
    if (judges[i].lab == lab) return &judges[i];
  return NULL;
}
