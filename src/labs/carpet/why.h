// What the maths says of a wrong carpet.
#pragma once

#include "labs/carpet/model.h"
#include "labs/checker.h"

ll_phrase ll_carpet_explain_size(const void *model, ll_text *json);
ll_phrase ll_carpet_explain_slip(const void *model, const ll_slip *slip, ll_text *json);

// Link keys for the call that decides a slip's cell.
ll_phrase ll_carpet_see_cell(const ll_carpet_model *model, const ll_slip *slip);
