/* One thing that is wrong with a level, or worth knowing, with its place and perhaps its mend. */

#pragma once

#include "check/mend.h"
#include "core/profile.h"

typedef enum {
  ALG_SEVERITY_NOTE,
  ALG_SEVERITY_WARNING,
  ALG_SEVERITY_ERROR,
} AlgSeverity;

typedef enum {
  ALG_RULE_UNREADABLE,
  ALG_RULE_FORMAT,
  ALG_RULE_ID,
  ALG_RULE_TITLE,
  ALG_RULE_SLUG,
  ALG_RULE_OFF_MAP,
  ALG_RULE_PALETTE,
  ALG_RULE_BLOCK,
  ALG_RULE_OUTCOME,
  ALG_RULE_BLOCK_COUNT,
  ALG_RULE_CYCLE_COUNT,
  ALG_RULE_DUPLICATE_ID,
  ALG_RULE_DUPLICATE_SLUG,
  /* The game has no quarrel with the rest. */
  ALG_RULE_UNLISTED,
  ALG_RULE_MISSING_TITLE,
  ALG_RULE_IGNORED_KEY,
  ALG_RULE_MISPLACED,
  ALG_RULE_SLOW,
  ALG_RULE_UNBUILDABLE,
  ALG_RULE_BEATEN,
  ALG_RULE_SHORTER_EXISTS,
  ALG_RULE_UNSOLVED,
  ALG_RULE_UNWINNABLE,
  ALG_RULE_TRAP_COUNT,
  ALG_RULE_ON_SOLUTION_PATH,
  ALG_RULE_UNREACHABLE,
  ALG_RULE_DEAD_END,
  ALG_RULE_UNTEMPTING,
  ALG_RULE_IDLE_TRAPS,
  ALG_RULE_CONTRIVED,
  ALG_RULE_NOTHING_NEW,
  ALG_RULE_LEFT_OUT,
  ALG_RULE_AVOIDABLE,
  ALG_RULE_UNDECIDED,
  ALG_N_RULES,
} AlgRule;

/* Indexed by value and ended by NULL. */
extern const char *const alg_severity_names[];
extern const char *const alg_rule_names[];

#define ALG_MAX_MENDS 2

typedef struct {
  AlgRule rule;
  AlgSeverity severity;
  char *message;

  char *pointer; /* A JSON Pointer, or NULL. */
  AlgPoint cell; /* Or ALG_NO_CELL. */
  guint block;   /* An id in the solution or the starter, or 0. */

  AlgMend *mends[ALG_MAX_MENDS]; /* The best first; NULL where there is none. */
} AlgFinding;

GPtrArray *alg_findings_new (void);

/* Returns the new finding, for the caller to give it a place. @pointer may be NULL. */
AlgFinding *alg_findings_add (GPtrArray *findings, AlgRule rule, AlgSeverity severity,
                              const char *pointer, const char *format, ...) G_GNUC_PRINTF (5, 6);
void alg_findings_add_unreadable (GPtrArray *findings, const GError *error);
guint alg_findings_count (const GPtrArray *findings, AlgSeverity severity);

void alg_finding_place_on_map (AlgFinding *finding, AlgPoint cell);

/* Takes over @mend. */
void alg_finding_add_mend (AlgFinding *finding, AlgMend *mend);

/* The same for a mend of one edit. */
void alg_finding_offer (AlgFinding *finding, const char *label, const AlgEdit *edit);

/* Whether the game's own tests would fail for it. */
static inline gboolean
alg_finding_is_refusal (const AlgFinding *finding)
{
  return finding->severity == ALG_SEVERITY_ERROR && finding->rule <= ALG_RULE_DUPLICATE_SLUG;
}

static inline gboolean
alg_finding_has_cell (const AlgFinding *finding)
{
  return finding->cell.x >= 0;
}

const char *alg_severity_label (AlgSeverity severity);
