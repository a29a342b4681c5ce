#include "labs/carpet/input.h"

#include "read/reader.h"

static bool take_side(void *context, ll_row *row) {
  ll_carpet *carpet = context;
  if (row->trouble.code) return true;
  ll_fault fault = ll_carpet_of(row->values[0].top, carpet->base, carpet->hole, carpet);
  row->trouble = (ll_trouble){fault.code, row->text, {fault.values[0], fault.values[1], fault.values[2]}};
  return true;
}

static const ll_format format = {.width = 1,
                                 .symbols = "N",
                                 .columns = {"n side size length width value 크기 변 변의 길이 값 n값 입력 입력값"},
                                 .others = "k depth level order exponent iterations 깊이 단계 레벨 차수 지수",
                                 .titles = "carpet of 별 한",
                                 .max_rows = 1,
                                 .sizes = true,
                                 .take = take_side};

void ll_carpet_read(ll_carpet *carpet, ll_span input, ll_report *report) { ll_read(input, &format, carpet, report); }
