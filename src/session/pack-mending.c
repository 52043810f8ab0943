#include "session/pack-mending.h"

#include "session/mend-job.h"

#define TIMEOUT 4.0

struct _AlgPackMending {
  GObject parent_instance;

  AlgWorkspace *workspace;
  AlgLivePack *pack;
  guint max_levels;
  gboolean takes_notes;

  GHashTable *found; /* AlgLevel → AlgMending */
  AlgLevel *searched;
  AlgJob *job;
};

G_DEFINE_FINAL_TYPE (AlgPackMending, alg_pack_mending, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (AlgPackMending *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
take_mending (gpointer owner, gpointer mending, gboolean is_last)
{
  AlgPackMending *self = owner;

  if (!is_last)
    return;
  g_hash_table_insert (self->found, g_steal_pointer (&self->searched), alg_mending_ref (mending));
  g_clear_pointer (&self->job, alg_job_drop);
  announce (self);
}

static void
start_search (AlgPackMending *self, const AlgAilingLevel *ailing)
{
  static const AlgJobKind kind = ALG_MEND_JOB_KIND (take_mending);

  self->searched = alg_level_ref (ailing->assessment->level);
  self->job = alg_job_start (
      &kind,
      alg_mend_request_new (ailing->assessment, alg_live_pack_get_pack (self->pack),
                            &(AlgMendOptions){ { TIMEOUT }, ailing->goal, .is_brief = TRUE }),
      self);
}

static gboolean
has_edits (AlgPackMending *self, const AlgPackFile *file)
{
  AlgDocument *document = alg_workspace_find_document (self->workspace, file);

  return document != NULL && alg_document_is_modified (document);
}

static void
clear_ailing (gpointer data)
{
  AlgAilingLevel *ailing = data;

  alg_pack_file_unref (ailing->file);
  alg_assessment_unref (ailing->assessment);
  g_clear_pointer (&ailing->mending, alg_mending_unref);
}

static void
add_level (AlgPackMending *self, GArray *list, AlgAilingLevel ailing)
{
  AlgMending *mending = g_hash_table_lookup (self->found, ailing.assessment->level);

  alg_pack_file_ref (ailing.file);
  alg_assessment_ref (ailing.assessment);
  ailing.has_edits = has_edits (self, ailing.file);
  if (mending != NULL && mending->goal == ailing.goal)
    ailing.mending = alg_mending_ref (mending);
  else if (self->job == NULL)
    start_search (self, &ailing);
  g_array_append_val (list, ailing);
}

GArray *
alg_pack_mending_list (AlgPackMending *self, guint *total, guint *n_pending)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (AlgAilingLevel));
  const AlgPackLevel *level;

  g_array_set_clear_func (list, clear_ailing);
  *total = *n_pending = 0;
  for (guint i = 0; (level = alg_live_pack_get_level (self->pack, i)) != NULL; i++) {
    AlgAilingLevel ailing = { level->file, level->assessment };

    *n_pending += level->assessment->is_provisional;
    if (level->assessment->is_provisional)
      continue;
    ailing.finding = alg_assessment_find_goal (level->assessment, &ailing.goal);
    if (ailing.finding != NULL &&
        (self->takes_notes || ailing.finding->severity != ALG_SEVERITY_NOTE) &&
        ++*total <= self->max_levels)
      add_level (self, list, ailing);
  }
  return list;
}

AlgProvenMend *
alg_ailing_level_get_best (const AlgAilingLevel *ailing)
{
  return ailing->mending != NULL && ailing->mending->mends->len > 0 && !ailing->has_edits
             ? ailing->mending->mends->pdata[0]
             : NULL;
}

void
alg_pack_mending_set_takes_notes (AlgPackMending *self, gboolean takes_notes)
{
  self->takes_notes = takes_notes;
  announce (self);
}

static void
follow_document (AlgPackMending *self, AlgDocument *document)
{
  g_signal_connect_object (document, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
}

static void
alg_pack_mending_finalize (GObject *object)
{
  AlgPackMending *self = ALG_PACK_MENDING (object);

  g_clear_pointer (&self->job, alg_job_drop);
  g_clear_pointer (&self->searched, alg_level_unref);
  g_hash_table_unref (self->found);
  g_object_unref (self->pack);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (alg_pack_mending_parent_class)->finalize (object);
}

static void
alg_pack_mending_class_init (AlgPackMendingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_pack_mending_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_PACK_MENDING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_pack_mending_init (AlgPackMending *self)
{
  self->found = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) alg_level_unref,
                                       (GDestroyNotify) alg_mending_unref);
}

AlgPackMending *
alg_pack_mending_new (AlgWorkspace *workspace, guint max_levels)
{
  AlgPackMending *self = g_object_new (ALG_TYPE_PACK_MENDING, NULL);
  const GPtrArray *documents = alg_workspace_get_documents (workspace);

  self->workspace = g_object_ref (workspace);
  self->pack = g_object_ref (alg_workspace_get_open_pack (workspace));
  self->max_levels = max_levels;
  g_signal_connect_object (self->pack, "changed", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "document-added", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "document-removed", G_CALLBACK (announce), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < documents->len; i++)
    follow_document (self, documents->pdata[i]);
  return self;
}
