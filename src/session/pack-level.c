#include "session/pack-level.h"

G_DEFINE_FINAL_TYPE (AlgPackLevel, alg_pack_level, G_TYPE_OBJECT)

static guint changed_signal;

void
alg_pack_level_set (AlgPackLevel *self, AlgPackFile *file, AlgAssessment *assessment)
{
  g_autoptr (AlgPackFile) old_file = self->file;
  AlgAssessment *old_assessment = self->assessment;

  self->file = alg_pack_file_ref (file);
  self->assessment = alg_assessment_ref (assessment);
  g_clear_pointer (&old_assessment, alg_assessment_unref);
  self->standing = alg_assessment_get_standing (assessment);
  self->is_stale = alg_assessment_find_numbers_mend (assessment) != NULL;
  if (old_file != NULL)
    g_signal_emit (self, changed_signal, 0);
}

void
alg_pack_level_drop_proof (AlgPackLevel *self)
{
  if (self->proof != NULL)
    g_clear_signal_handler (&self->proof_handler, self->proof);
  g_clear_object (&self->proof);
}

static void
alg_pack_level_finalize (GObject *object)
{
  AlgPackLevel *self = ALG_PACK_LEVEL (object);

  alg_pack_level_drop_proof (self);
  alg_pack_file_unref (self->file);
  alg_assessment_unref (self->assessment);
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
}
