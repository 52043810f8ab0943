#include "session/pack-level.h"

#include "core/score.h"
#include "formats/folder.h"

/* A heavier run waits for the search, so that one level cannot hold up the list. */
#define RUN_BUDGET 2000000

G_DEFINE_FINAL_TYPE (AlgPackLevel, alg_pack_level, G_TYPE_OBJECT)

static guint changed_signal;

AlgPackLevel *
alg_pack_level_load (const char *path, const char *etag)
{
  AlgPackLevel *self = g_object_new (ALG_TYPE_PACK_LEVEL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgRun) run = NULL;

  self->path = g_strdup (path);
  self->etag = g_strdup (etag);
  if ((self->level = alg_level_load (path, &error)) == NULL) {
    self->is_foreign = alg_folder_passes_over (path, error);
    self->searched = TRUE;
    alg_findings_add_unreadable (self->findings, error);
    return self;
  }

  alg_slug_parse (self->level->slug, &self->order);
  run = alg_run_new_full (&self->level->board, self->level->solution, RUN_BUDGET, NULL);
  self->result = *alg_run_get_result (run);
  if (self->result.outcome != ALG_OUTCOME_UNFINISHED)
    alg_audit_add_findings (self->level, &self->result, NULL, NULL, self->findings);
  return self;
}

void
alg_pack_level_set_searched (AlgPackLevel *self, const AlgResult *result, GPtrArray *findings)
{
  g_ptr_array_unref (self->findings);
  self->findings = findings;
  self->result = *result;
  self->searched = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

void
alg_pack_level_set_twins (AlgPackLevel *self, GPtrArray *findings)
{
  g_autoptr (GPtrArray) old = self->twins;

  self->twins = findings;
  if (old->len + findings->len > 0)
    g_signal_emit (self, changed_signal, 0);
}

const AlgFinding *
alg_pack_level_get_worst_finding (AlgPackLevel *self)
{
  const AlgFinding *worst = NULL;

  for (guint i = 0; i < self->twins->len + self->findings->len; i++) {
    const AlgFinding *finding =
        i < self->twins->len ? self->twins->pdata[i] : self->findings->pdata[i - self->twins->len];

    if (worst == NULL || finding->severity > worst->severity)
      worst = finding;
  }
  return worst;
}

AlgPackStatus
alg_pack_level_get_status (AlgPackLevel *self)
{
  const AlgFinding *worst = alg_pack_level_get_worst_finding (self);

  if (worst != NULL)
    return (AlgPackStatus) (ALG_PACK_STATUS_NOTE + worst->severity);
  return self->searched ? ALG_PACK_STATUS_GOOD : ALG_PACK_STATUS_SEARCHING;
}

gboolean
alg_pack_level_is_stale (AlgPackLevel *self)
{
  return self->level != NULL && alg_level_is_stale (self->level, &self->result) &&
         alg_result_is_storable (&self->result);
}

gboolean
alg_pack_level_update_numbers (AlgPackLevel *self, GError **error)
{
  g_autoptr (AlgLevel) updated = alg_level_copy (self->level);

  alg_level_store_numbers (updated, &self->result);
  return alg_level_replace (self->level, updated, self->path, error);
}

static void
alg_pack_level_finalize (GObject *object)
{
  AlgPackLevel *self = ALG_PACK_LEVEL (object);

  g_free (self->path);
  g_free (self->etag);
  g_clear_pointer (&self->level, alg_level_unref);
  g_ptr_array_unref (self->findings);
  g_ptr_array_unref (self->twins);

  G_OBJECT_CLASS (alg_pack_level_parent_class)->finalize (object);
}

static void
alg_pack_level_class_init (AlgPackLevelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_pack_level_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_PACK_LEVEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_pack_level_init (AlgPackLevel *self)
{
  self->order = G_MAXUINT64;
  self->findings = alg_findings_new ();
  self->twins = alg_findings_new ();
}
