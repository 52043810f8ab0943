/* What the simulated players show against a level. */

#pragma once

#include "check/assessment.h"

/* @assessment has its level, its crowds and its review. */
void alg_players_add_findings (const AlgAssessment *assessment, GPtrArray *findings);

/* The nearest earlier level whose solution wins this one with no more blocks and no more cycles
 * than its own, or NULL. */
AlgPlayer *alg_assessment_find_forerunner (const AlgAssessment *assessment);
