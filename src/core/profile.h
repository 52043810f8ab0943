/* What each block did in a run, and how blocks and cells relate. */

#pragma once

#include "core/path.h"

/* What the designer has selected: a block (or 0) and a cell (or one outside the map). */
typedef struct {
  guint block;
  AlgPoint cell;
} AlgFocus;

typedef struct {
  guint64 runs, runs_after_win;
  guint64 cycles;         /* With all that it holds. */
  gboolean in_focus;      /* It is the focused block, or inside it. */
  gboolean touches_focus; /* It runs on the focused cell, or moves through it. */
} AlgBlockProfile;

typedef struct {
  AlgRun *run;
  AlgFocus focus;
  AlgPath *path;
  AlgPath *focus_path; /* The focused block's part of @path, or NULL. */
  GHashTable *blocks;
} AlgProfile;

AlgProfile *alg_profile_new (AlgRun *run, AlgFocus focus, GCancellable *cancellable);
void alg_profile_free (AlgProfile *profile);

/* NULL for a block that is not in the run's program. */
const AlgBlockProfile *alg_profile_get_block (const AlgProfile *profile, guint id);

/* Translated, as in “×3 · 12”. */
char *alg_block_profile_describe (const AlgBlockProfile *block, char *(*format_cycles) (guint64));

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgProfile, alg_profile_free)
