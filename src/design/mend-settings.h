/* A *setting* is a palette with a starter, under which a level keeps its solution. */

#pragma once

#include "design/proven-mend.h"

typedef struct {
  AlgActionSet palette;
  AlgProgram *starter; /* Borrowed from its AlgMendSettings. */
  guint n_edits, weight;
} AlgMendSetting;

typedef struct _AlgMendSettings AlgMendSettings;

/* Borrows @level. @kept has the ALG_MEND_BIT of each part that is to stay as it is. */
AlgMendSettings *alg_mend_settings_new (const AlgLevel *level, guint kept);
void alg_mend_settings_free (AlgMendSettings *self);

/* AlgMendSetting, for the mends of @kind with @n_edits, the smallest first. With @changes_map, a
 * mix may leave some of its edits to the map. */
GArray *alg_mend_settings_list (AlgMendSettings *self, AlgMendKind kind, guint n_edits,
                                gboolean changes_map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AlgMendSettings, alg_mend_settings_free)
