#pragma once

#include "session/workspace.h"

struct _AlgWorkspace {
  GObject parent_instance;

  AlgScheduler *scheduler;
  GPtrArray *documents;
  GHashTable *packs; /* Folder → AlgLivePack */
  AlgLivePack *open_pack;

  /* arranging.c */
  GPtrArray *undo_steps, *redo_steps;
  guint n_arrangements; /* Under way, or waiting for their turn. */
};

void alg_workspace_emit_steps_changed (AlgWorkspace *self);

/* An empty array for steps, from arranging.c. */
GPtrArray *alg_arranging_steps_new (void);
