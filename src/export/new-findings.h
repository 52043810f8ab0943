/* Which findings a change has brought. */

#pragma once

#include "check/assessment.h"

/* The findings of @now, borrowed and in order, that @old did not have. @old may be NULL. A finding
 * whose numbers or whose place in a resized map moved is still the old one: @shift is where the old
 * map's corner lies in the new map. */
GPtrArray *alg_assessment_list_new (const AlgAssessment *now, const AlgAssessment *old,
                                    AlgPoint shift);
