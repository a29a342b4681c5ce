// A reason makes an error's code more exact. Where an error has one, the shell shows the reason's sentence.
#pragma once

#include "base/names.h"

// These go with LL_UNEXPECTED, and say what was expected instead.
#define LL_WANTS_NUMBER LL_NAME(reason, "number")
#define LL_WANTS_SEPARATOR LL_NAME(reason, "separator")
#define LL_WANTS_ROW_END LL_NAME(reason, "rowEnd")
#define LL_WANTS_ROWS LL_NAME(reason, "rows") // the first value is the number of columns
#define LL_WANTS_TUPLE LL_NAME(reason, "tuple")
#define LL_WANTS_CLOSER LL_NAME(reason, "closer")
#define LL_WANTS_LIST_END LL_NAME(reason, "listEnd")
#define LL_WANTS_TERM LL_NAME(reason, "term")
#define LL_WANTS_OPERATOR LL_NAME(reason, "operator")
#define LL_WANTS_FUNCTION_OF_X LL_NAME(reason, "functionOfX")

// These go with LL_UNEXPECTED too, and say what the text is taken to be.
#define LL_IS_OTHER_NAME LL_NAME(reason, "otherName") // the first value is the letter of the first column
#define LL_IS_SHORTENED LL_NAME(reason, "shortened")
#define LL_IS_TOTAL LL_NAME(reason, "total")
#define LL_IS_LONE_VARIABLE LL_NAME(reason, "loneVariable")
#define LL_IS_BETWEEN_ROWS LL_NAME(reason, "betweenRows")

// This goes with LL_BAD_HEADER. The first value is the letter of the column.
#define LL_LACKS_COLUMN LL_NAME(reason, "missingColumn")

// This goes with LL_MAKES_ROWS. The text is the name of a function that receives rows.
#define LL_IS_UNKNOWN_CALL LL_NAME(reason, "unknownCall")

// These name the second reading of an input: the first two go with LL_AMBIGUOUS_MARKER, and the last with
// LL_AMBIGUOUS_FORM.
#define LL_MAY_BE_NUMBERED LL_NAME(reason, "numbered")
#define LL_MAY_BE_BULLETED LL_NAME(reason, "bulleted")
#define LL_MAY_BE_RIGHT_SIDE LL_NAME(reason, "rightSide")
