/* The simulator. Its work depends on blocks × states, never on cycles. */

#pragma once

#include <gio/gio.h>

#include "core/board.h"
#include "core/program.h"

#define ALG_WHILE_PASS_CAP 10000
#define ALG_WHILE_VISIT_LIMIT 3
#define ALG_RUN_MEMORY_LIMIT ((gsize) 1 << 30)
#define ALG_RUN_NO_BUDGET G_MAXUINT64

/* The limit that ended an unfinished run. */
typedef enum {
  ALG_CUTOFF_NONE,
  ALG_CUTOFF_TIME,
  ALG_CUTOFF_MEMORY,
  ALG_CUTOFF_CANCELLED,
  ALG_CUTOFF_BUDGET,
} AlgCutoff;

/* All zeros limits only the memory. */
typedef struct {
  GCancellable *cancellable;
  gint64 deadline; /* On the monotonic clock. A run of a few milliseconds is let finish past it. */
  gsize memory;    /* In bytes, or 0 for ALG_RUN_MEMORY_LIMIT. */
  guint64 budget;  /* In blocks and passes. */
} AlgRunLimits;

typedef struct {
  AlgOutcome outcome;
  AlgPose end;
  guint blocks;
  guint64 steps, cycles;
  guint last_block; /* The id of the block that won or failed, or 0. */
  gboolean capped;  /* An infinite loop by the pass cap, not by the tally. */
  AlgCutoff cutoff;
} AlgResult;

/* One step of playback. */
typedef struct {
  guint64 index;
  const AlgBlock *block;
  AlgPose from, to;
  guint64 cycles; /* Charged up to and including this step. */
  /* The last question asked on the way from the step before, if @asked_by is set. */
  const AlgBlock *asked_by;
  AlgCondition condition;
  gboolean answer;
} AlgStep;

/* A block entered in one state, @times times, at @cycles each. */
typedef struct {
  const AlgBlock *block;
  AlgPose from, to;
  guint64 times, cycles;
} AlgVisit;

/* A leaf is about to take its step, a loop begins a pass, or a conditional has chosen a body. */
typedef struct {
  const AlgBlock *block;
  guint number;  /* Of the pass or the body, from 0; the number of bodies if none applies. */
  guint64 steps; /* Taken before it. */
} AlgEntry;

typedef gboolean (*AlgEntryFunc) (const AlgEntry *entry, gpointer data);
typedef gboolean (*AlgStepFunc) (const AlgStep *step, gpointer data);
typedef void (*AlgVisitFunc) (const AlgVisit *visit, gpointer data);

/* A finished run with what it remembered. Use it from one thread at a time. */
typedef struct _AlgRun AlgRun;

AlgRun *alg_run_new (const AlgBoard *board, AlgProgram *program);

/* Ends as UNFINISHED at the first of @limits that it meets. */
AlgRun *alg_run_new_limited (const AlgBoard *board, AlgProgram *program,
                             const AlgRunLimits *limits);

/* The same, with just these two limits. */
AlgRun *alg_run_new_full (const AlgBoard *board, AlgProgram *program, guint64 budget,
                          GCancellable *cancellable);
AlgRun *alg_run_ref (AlgRun *run);
void alg_run_unref (AlgRun *run);

const AlgResult *alg_run_get_result (const AlgRun *run);
const AlgBoard *alg_run_get_board (const AlgRun *run);
AlgProgram *alg_run_get_program (const AlgRun *run);
/* What it took to measure, in the units of a budget. */
guint64 alg_run_get_work (const AlgRun *run);

/* The result alone. */
AlgResult alg_run_measure (const AlgBoard *board, AlgProgram *program);

/* Seeks to step @first, and reports steps until @func returns FALSE or the run ends. */
void alg_run_replay (AlgRun *run, guint64 first, AlgStepFunc func, gpointer data);
gboolean alg_run_get_step (AlgRun *run, guint64 index, AlgStep *step);

/* Seeks to where @steps are taken, and reports entries in order until @func returns FALSE. Those on
 * the way there include the entries of all the containers around that place. From there on a pass
 * is reported only the first time that it is taken, and only if its loop is in @loops, a set of ids
 * or NULL for all. Returns FALSE if @budget ran out. */
gboolean alg_run_follow (AlgRun *run, guint64 steps, GHashTable *loops, guint64 budget,
                         AlgEntryFunc func, gpointer data);

/* Reports all that the run did, in no order, with about the work of the run itself. Returns the
 * limit that cut the reports short, if any. */
AlgCutoff alg_run_survey (AlgRun *run, AlgVisitFunc func, gpointer data,
                          const AlgRunLimits *limits);

/* Whether the run came to one of the game's five outcomes. */
static inline gboolean
alg_result_is_known (const AlgResult *result)
{
  return result->outcome < ALG_OUTCOME_OFF_MAP;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgRun, alg_run_unref)
