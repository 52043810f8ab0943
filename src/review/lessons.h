/* What a level teaches: whether it needs each container of its solution, and its ice. A solution
 * that loses, or that no player can build, teaches nothing. */

#pragma once

#include "core/run.h"
#include "solver/optimum.h"

typedef enum {
  ALG_CONCEPT_UNDECIDED,
  ALG_CONCEPT_NEEDED,
  ALG_CONCEPT_AVOIDABLE, /* A program no longer than the solution wins without it. */
} AlgConceptVerdict;

extern const char *const alg_concept_verdict_names[];

/* A kind of container that the solution uses. */
typedef struct {
  AlgAction action;
  AlgConceptVerdict verdict;

  /* Of an avoidable one. *Par* is no more blocks and no more cycles than the solution. */
  AlgProgram *witness;
  AlgConceptVerdict for_par;
  AlgWinner cheapest;   /* Without it, so far. If it is needed for par, none is cheaper. */
  guint64 extra_cycles; /* Of that, over the solution's. */
} AlgConcept;

/* An array of AlgConcept that owns their programs. */
GArray *alg_concepts_new (void);
void alg_concepts_append (GArray *concepts, const GArray *others);

/* Translated: a word for a badge, and a sentence without its full stop. */
const char *alg_concept_verdict_label (AlgConceptVerdict verdict);
char *alg_concept_describe (const AlgConcept *taught);

/* By what the solution does with ground in the place of all ice. */
typedef enum {
  ALG_ICE_UNKNOWN, /* Also if there is none. */
  ALG_ICE_DECIDES,
  ALG_ICE_CHANGES_CYCLES,
  ALG_ICE_IDLE,
} AlgIceVerdict;

extern const char *const alg_ice_verdict_names[];

typedef struct {
  AlgIceVerdict verdict;
  guint64 cycles, cycles_on_ground;
} AlgIceLesson;

/* @run is the solution's, and wins. */
AlgIceLesson alg_run_judge_ice (const AlgRun *run, const AlgRunningLimits *limits);
/* NULL for UNKNOWN. */
char *alg_ice_lesson_describe (const AlgIceLesson *ice);
